use encoding::{
    DecoderTrap, EncodingRef,
    all::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252},
};

/// The text of a file, whichever way an editor saved it.
pub(super) fn decode(bytes: &[u8]) -> String {
    // A byte-order mark overrules the guess.
    encoding::decode(bytes, DecoderTrap::Replace, guess(bytes)).0.expect("bad bytes are replaced")
}

fn guess(bytes: &[u8]) -> EncodingRef {
    // Tags and moves are ASCII, so in UTF-16 one byte of most pairs is zero.
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.abs_diff(odd) > bytes.len() / 8 + usize::from(bytes.len() % 2 == 1) {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// `text` with every kind of line ending as `\n`.
pub(super) fn unify_lines(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// The ASCII character that a keyboard or a word processor replaced with `typed`.
pub(super) fn plain(typed: char) -> char {
    match typed {
        '\n' => '\n',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{2018}'..='\u{201b}' => '\'',
        '\u{201c}'..='\u{201f}' | '«' | '»' => '"',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(typed) - 0xfee0).unwrap_or(typed),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\0' | '\u{1a}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}
