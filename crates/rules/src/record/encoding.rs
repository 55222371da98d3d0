//! The three encodings are read here, since a library's tables for all the others would be a
//! quarter of what a browser downloads.

use std::borrow::Cow;

/// The bytes 0x80 to 0x9f. Every other byte of Windows-1252 is its own code point.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text of a file, whichever way an editor saved it.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xef, 0xbb, 0xbf, text @ ..] => String::from_utf8_lossy(text),
        [0xff, 0xfe, text @ ..] => utf_16(text, u16::from_le_bytes).into(),
        [0xfe, 0xff, text @ ..] => utf_16(text, u16::from_be_bytes).into(),
        _ => without_byte_order_mark(bytes),
    }
}

fn without_byte_order_mark(bytes: &[u8]) -> Cow<'_, str> {
    // Tags and moves are ASCII, so in UTF-16 one byte of most pairs is zero.
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.abs_diff(odd) > bytes.len() / 8 + usize::from(bytes.len() % 2 == 1) {
        utf_16(bytes, if odd > even { u16::from_le_bytes } else { u16::from_be_bytes }).into()
    } else {
        str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes).into(), Cow::from)
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, half) = bytes.as_chunks();
    let units = pairs.iter().copied().map(unit).chain(half.iter().map(|_| 0xfffd));
    char::decode_utf16(units).map(|read| read.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let own = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|&byte| own(byte).unwrap_or(byte.into())).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_is_read_as_a_browser_reads_it() {
        let every_byte: Vec<u8> = (1..=255).collect();
        for bytes in [
            &every_byte[..],
            b"\xef\xbb\xbfa\xc3\xa9\xff",
            b"\xff\xfea\0\x3d\xd8\x00\xde\x3d\xd8b\0c",
            b"\xfe\xff\0a\xd8\x3d\xde\x00\xde\x00",
        ] {
            assert_eq!(decode(bytes), encoding_rs::WINDOWS_1252.decode(bytes).0);
        }
    }
}
