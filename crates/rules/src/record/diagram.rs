//! Lines that are meant as a position, rightly written or not.

use super::{PositionFault, RecordFault, encoding::plain};
use crate::{MAX_SEEDS, Position, Side};

/// Whether `line` has two rows of counts around one slash, right or wrong as a position.
pub(super) fn is_position(line: &str) -> bool {
    let line: String = line.split('{').next().unwrap_or_default().chars().map(plain).collect();
    let Some((south, rest)) = line.split_once('/') else { return false };
    let counts = |c: char| c.is_ascii_digit() || " ,\"`xX".contains(c);
    let whole = rest.split_whitespace().count() == 4 && !south.trim().is_empty();
    south.chars().all(counts) && !rest.contains('/') && (whole || south.contains(','))
}

/// Whether `line` lists a board's seeds as other programs do, and so cannot be moves. They
/// disagree on the order of pits and stores, so such a list is never read.
pub(super) fn is_list_of_counts(line: &str) -> bool {
    let line: String = line.chars().map(plain).collect();
    let line = line.trim().trim_end_matches(['s', 'n', 'S', 'N']);
    // Among spaces, a dash belongs to a result.
    let parts = |c: char| " ,;|/[]()".contains(c) || (c == '-' && !line.contains(' '));
    let counts = line.split(parts).filter(|count| !count.is_empty()).map(str::parse::<u8>);
    counts.collect::<Result<Vec<u8>, _>>().is_ok_and(|counts| {
        let seeds: usize = counts.iter().copied().map(usize::from).sum();
        // Toguz Kumalak's moves and stores have these digits too, but always two of them.
        let may_be_toguz = line.starts_with("1)") || counts.iter().all(|&count| count >= 10);
        counts.len() >= 4 && seeds <= MAX_SEEDS.into() && line.contains(['0', '9']) && !may_be_toguz
    }) && !line.contains("/2-")
}

/// Whether a title holds a position, among words or as a list.
pub(super) fn lies_in(title: &str) -> bool {
    let text: String = title.chars().map(plain).filter(|&c| c != ' ').collect();
    let is_row = |row: Option<&str>| row.is_some_and(|row| row.trim_matches(',').contains(','));
    let other = |c: char| !c.is_ascii_digit() && c != ',';
    let rows =
        |pair: &[&str]| is_row(pair[0].rsplit(other).next()) && is_row(pair[1].split(other).next());
    let after_words = title.trim_start_matches(|c: char| !c.is_numeric());
    let is_long =
        after_words.split(|c: char| !c.is_numeric()).filter(|n| !n.is_empty()).count() >= 8;
    is_list_of_counts(if is_long { after_words } else { title })
        || text.split('/').collect::<Vec<_>>().windows(2).any(rows)
}

/// Says how a position is written.
pub(super) fn refusal() -> RecordFault {
    let detail = "a position is written as two rows, two stores and the mover, as in \
                  \"4,4,0,5,5,5/4,4,4,4,4,4 1 0 s\", on a line of its own or in a Start tag";
    RecordFault::Position { fault: PositionFault::Form, detail: detail.to_owned() }
}

/// `text` without quotes, or spaces around its commas and slash.
pub(super) fn tidy_position(text: &str) -> String {
    let text: String = text.chars().map(plain).filter(|c| !matches!(c, '"' | '`')).collect();
    let row = |row: &str| row.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    text.split('/').map(row).collect::<Vec<_>>().join("/")
}

/// The usual form of a position that OGN gives as twelve pits, two stores and the mover.
pub(super) fn from_fen(text: &str) -> Option<String> {
    let text: String = text.chars().map(plain).filter(|&c| c != ' ').collect();
    let parts: Vec<&str> = text.split('-').collect();
    let [ref pits @ .., south, north, mover] = parts[..] else { return None };
    let rows = || format!("{}/{}", pits[..6].join(","), pits[6..].join(","));
    (pits.len() == 12).then(|| format!("{} {south} {north} {mover}", rows()))
}

/// `position` as OGN gives it. Its form has a mover even when the game is over.
pub(super) fn to_fen(position: &Position) -> String {
    let stores = Side::BOTH.map(|side| position.store(side));
    let counts = Side::BOTH.into_iter().flat_map(|side| position.row(side)).chain(&stores);
    let mover = position.turn().unwrap_or(Side::South).letter().to_ascii_uppercase();
    counts.map(|count| format!("{count}-")).chain([mover.into()]).collect()
}
