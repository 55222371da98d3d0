//! How Oware and Toguz Kumalak write a move, where others write only its pit.

use super::encoding::plain;
use crate::Variant;

/// The ways of writing a move that are known, besides pits.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    /// None.
    Pits,
    /// OGN's `c+5`.
    Oware,
    /// `76(10)` and `68X`.
    Toguz,
    /// Both, while the rules are still to be found.
    Any,
}

impl Dialect {
    pub fn of(variant: Variant) -> Dialect {
        match variant {
            Variant::Oware => Dialect::Oware,
            Variant::Toguz => Dialect::Toguz,
            _ => Dialect::Pits,
        }
    }

    pub fn has_letters(self) -> bool {
        matches!(self, Dialect::Oware | Dialect::Any)
    }

    pub fn has_marks(self) -> bool {
        matches!(self, Dialect::Toguz | Dialect::Any)
    }
}

/// What Toguz notation says after a move's digits.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Marks {
    /// The move makes a tuzdyk.
    pub claims: bool,
    /// The mover's whole store afterwards.
    pub store: Option<u32>,
}

/// The Oware moves that `text` begins with, and what follows them. Engines write a line of moves
/// as one word, as in `EcAb`.
pub(super) fn letters(text: &str) -> Option<(String, &str)> {
    let rest = text.trim_start_matches(|c| matches!(plain(c), 'a'..='f' | 'A'..='F'));
    let word: String = text[..text.len() - rest.len()].chars().map(plain).collect();
    let alternates = |pair: &[u8]| pair[0].is_ascii_uppercase() != pair[1].is_ascii_uppercase();
    let is_whole = !word.is_empty() && !rest.starts_with(char::is_alphanumeric);
    (is_whole && word.as_bytes().windows(2).all(alternates)).then_some((word, rest))
}

/// Whether `text` begins with an Oware move, and not with words such as "A good game".
pub(super) fn begins_with_letter_move(text: &str) -> bool {
    letters(text).is_some_and(|(_, rest)| {
        let next = rest.trim_start_matches(|c| plain(c) == ' ');
        !next.starts_with(char::is_alphabetic) || letters(next).is_some()
    })
}

/// The gain `+5` that `text` begins with, and what follows it.
pub(super) fn gain(text: &str) -> Option<(u32, &str)> {
    number(past_spaces(text).strip_prefix(|c| plain(c) == '+')?)
}

/// The marks that `text` begins with, in either order, and what follows them.
pub(super) fn marks(text: &str) -> (Marks, &str) {
    let (mut marks, mut rest) = (Marks::default(), text);
    loop {
        let next = past_spaces(rest);
        if let Some(after) = claim(next).filter(|_| !marks.claims) {
            (marks.claims, rest) = (true, after);
        } else if let Some((seeds, after)) = store(next).filter(|_| marks.store.is_none()) {
            (marks.store, rest) = (Some(seeds), after);
        } else {
            return (marks, rest);
        }
    }
}

/// A Kazakh or Russian keyboard gives the Cyrillic letter.
fn claim(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(|c| matches!(plain(c), 'x' | 'X' | 'х' | 'Х' | '×'))?;
    (!rest.starts_with(char::is_alphabetic)).then_some(rest)
}

fn store(text: &str) -> Option<(u32, &str)> {
    let (seeds, rest) = number(past_spaces(text.strip_prefix(|c| plain(c) == '(')?))?;
    Some((seeds, past_spaces(rest).strip_prefix(|c| plain(c) == ')')?))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = digits(text);
    Some((digits.parse().ok()?, rest))
}

/// The digits that `text` begins with, and what follows them.
pub(super) fn digits(text: &str) -> (String, &str) {
    let rest = text.trim_start_matches(|c| plain(c).is_ascii_digit());
    (text[..text.len() - rest.len()].chars().map(plain).collect(), rest)
}

/// A line may break between a move and its marks, but a blank line parts them.
fn past_spaces(text: &str) -> &str {
    let is_space = |c| plain(c) == ' ';
    let rest = text.trim_start_matches(is_space);
    rest.strip_prefix('\n').map_or(rest, |below| below.trim_start_matches(is_space))
}
