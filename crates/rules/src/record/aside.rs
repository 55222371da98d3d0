//! What annotators write round the moves, other than comments in braces.

use super::{
    dialect::{self, Dialect},
    encoding::plain,
    one_line,
};

/// The length of the evaluation glyph that `text` begins with: PGN's `$1`, or a sign such as `+/-`.
pub(super) fn glyph(text: &str) -> Option<usize> {
    let is_digit = |c| plain(c).is_ascii_digit();
    let after = if let Some(number) = text.strip_prefix('$') {
        number.starts_with(is_digit).then(|| number.trim_start_matches(is_digit))?
    } else {
        let signs = text.strip_prefix(|c| "+=#".contains(plain(c)))?;
        let after = signs.trim_start_matches(|c| "+=#-/".contains(plain(c)));
        // The 5 of `4+5` is a count of seeds, and must not be sown.
        (!after.starts_with(is_digit)).then_some(after)?
    };
    Some(text.len() - after.len())
}

/// The length of the parentheses that `text` begins with, with all that they nest.
pub(super) fn variation(text: &str) -> Option<usize> {
    let (mut depth, mut in_comment) = (0_usize, false);
    for (index, character) in text.char_indices() {
        match plain(character) {
            '{' | '}' => in_comment = plain(character) == '{',
            '(' if !in_comment => depth += 1,
            ')' if !in_comment && depth == 1 => return Some(index + character.len_utf8()),
            ')' if !in_comment => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Whether some parentheses hold pits and nothing else.
pub(super) fn holds_only_pits(variation: &str) -> bool {
    let mut characters = variation.chars().map(plain);
    characters.clone().any(|c| c.is_ascii_digit())
        && characters.all(|c| matches!(c, '1'..='8' | '(' | ')' | ' ' | ',' | '\n'))
}

/// The comment to the end of the line that `text` begins with, if it does. A semicolon also
/// parts moves, so it begins a comment only before words, on a line with no later turn.
pub(super) fn line_comment(text: &str, fresh_line: bool, dialect: Dialect) -> Option<&str> {
    let marks = [';', '%', '#', '/'];
    let is_marked = text.starts_with([';', '%']) || text.starts_with("//");
    let after = text.strip_prefix(marks).filter(|_| is_marked || fresh_line)?;
    let words = after.trim_start_matches(['#', '/']).trim_start_matches([' ', '\t']);
    let is_move = |text: &str| dialect.has_letters() && dialect::begins_with_letter_move(text);
    let is_prose = words.starts_with(char::is_alphabetic) && !is_move(words);
    let line = is_prose.then(|| words.split('\n').next())??;
    let numbers_turn = |pair: &[&str]| {
        pair[0].strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok())
            && (pair[1].starts_with(|c: char| c.is_ascii_digit()) || is_move(pair[1]))
    };
    let goes_on = line.split_whitespace().collect::<Vec<_>>().windows(2).any(numbers_turn);
    (fresh_line || !goes_on).then_some(&text[..text.len() - words.len() + line.len()])
}

/// `text` as it can stand between a comment's braces.
pub(super) fn as_comment(text: &str) -> String {
    one_line(&text.replace(['{', '}'], " "))
}
