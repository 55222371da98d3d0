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
        // In both sets of Arabic digits, the last four bits are the value.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => {
            char::from_digit(u32::from(typed) & 15, 10).unwrap_or(typed)
        }
        '\u{60c}' => ',',
        _ if typed.is_whitespace() || is_direction_mark(typed) => ' ',
        _ => typed,
    }
}

/// These are invisible, and come with text that is copied from a right-to-left page.
pub(super) fn is_direction_mark(typed: char) -> bool {
    matches!(typed, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
