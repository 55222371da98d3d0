use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The zero of each script whose keyboards type digits of their own: ASCII, Arabic, Persian,
/// Devanagari, Bengali, Gurmukhi, Gujarati, Odia, Tamil, Telugu, Kannada, Malayalam, Thai, Lao,
/// Tibetan, Burmese, Khmer and full-width.
const ZEROS: &str = "0٠۰०০੦૦୦௦౦೦൦๐໐༠၀០０";
const GROUP: usize = 4;

/// Names an invitation, and lets whoever knows it join. It is twelve digits, which can be said in
/// any language and spell nothing. It is shown and sent in three groups.
///
/// ```
/// use mancala_protocol::InviteCode;
///
/// let code: InviteCode = " 482l 773O–９１５４.".parse()?;
/// assert_eq!(code.to_string(), "4821-7730-9154");
/// # Ok::<(), mancala_protocol::InvalidCode>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "string"))]
pub struct InviteCode(u64);

/// Why some text is no [`InviteCode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidCode {
    /// It has something that is no digit, look-alike or separator.
    #[error("a code has only digits, and {0:?} is not one")]
    Character(char),
    /// It has this many digits.
    #[error("a code has {all} digits, not {0}", all = InviteCode::DIGITS)]
    Length(usize),
}

impl InviteCode {
    /// The length of a code.
    pub const DIGITS: usize = 12;
    /// How many codes there are.
    pub const COUNT: u64 = 10u64.pow(InviteCode::DIGITS as u32);

    /// The code with the last twelve digits of `number`.
    pub const fn from_number(number: u64) -> InviteCode {
        InviteCode(number % InviteCode::COUNT)
    }

    /// Its digits as one number.
    pub const fn number(self) -> u64 {
        self.0
    }
}

fn digit(typed: char) -> Option<u64> {
    let in_script = |zero: char| (typed as u64).checked_sub(zero as u64).filter(|&it| it < 10);
    match typed {
        // With Greek, Cyrillic and full-width letters.
        'O' | 'o' | 'Ο' | 'ο' | 'О' | 'о' | 'Ｏ' | 'ｏ' | '〇' => Some(0),
        'I' | 'i' | 'L' | 'l' | 'Ｉ' | 'ｉ' | 'Ｌ' | 'ｌ' => Some(1),
        _ => ZEROS.chars().find_map(in_script),
    }
}

/// What people and their keyboards put between and round the groups.
fn is_separator(typed: char) -> bool {
    let is_dash = matches!(typed, '-' | '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－' | 'ー' | 'ｰ');
    let is_invisible = matches!(
        typed,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}'
    );
    typed.is_whitespace() || is_dash || is_invisible || "_.,·・。、．，،\"'“”‘’«»".contains(typed)
}

impl FromStr for InviteCode {
    type Err = InvalidCode;

    fn from_str(text: &str) -> Result<InviteCode, InvalidCode> {
        let typed = text.chars().filter(|&it| !is_separator(it));
        let digits: Vec<u64> = typed
            .map(|it| digit(it).ok_or(InvalidCode::Character(it)))
            .collect::<Result<_, _>>()?;
        match digits.len() {
            InviteCode::DIGITS => Ok(InviteCode(digits.iter().fold(0, |sum, it| sum * 10 + it))),
            length => Err(InvalidCode::Length(length)),
        }
    }
}

impl fmt::Display for InviteCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{:01$}", self.0, InviteCode::DIGITS);
        let (first, rest) = digits.split_at(GROUP);
        let (second, third) = rest.split_at(GROUP);
        write!(f, "{first}-{second}-{third}")
    }
}

impl fmt::Debug for InviteCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "InviteCode({self})")
    }
}

impl TryFrom<String> for InviteCode {
    type Error = InvalidCode;

    fn try_from(text: String) -> Result<InviteCode, InvalidCode> {
        text.parse()
    }
}

impl From<InviteCode> for String {
    fn from(code: InviteCode) -> String {
        code.to_string()
    }
}
