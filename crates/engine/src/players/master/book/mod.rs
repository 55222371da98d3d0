//! Master's opening book: the positions that she could not prove in time.

#[cfg(feature = "tools")]
mod make;
mod start;
#[cfg(feature = "tools")]
mod verify;
#[cfg(feature = "tools")]
mod walk;

use std::{collections::HashMap, fmt, str::FromStr, sync::OnceLock};

use mancala_rules::{Outcome, Pit, Position, Side, UnknownName, Variant};
pub use start::PerfectStart;
#[cfg(feature = "tools")]
pub use walk::Walked;

use crate::Solvable;

/// By version. The second adds the games outside the Kalah family.
const HEADERS: [&str; 2] = ["mancala-book 1", "mancala-book 2"];

#[cfg(all(target_family = "wasm", feature = "supplied-weights"))]
static SUPPLIED: OnceLock<String> = OnceLock::new();

/// Proved results, and the pits that Master may play. As text it is a header, then a line for
/// each position: the rules, the position with South to move, the outcome and the pits.
///
/// ```text
/// mancala-book 1
/// kalah 4,4,4,4,4,4/4,4,4,4,4,4 0 0 s win 36
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(HashMap<(Solvable, Position), Entry>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub outcome: Outcome,
    /// Legal, and at least one.
    pits: Vec<Pit>,
}

/// Why a book cannot be read, or fails its verification.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BookError {
    #[error("a book must begin with the line {:?} or {:?}", HEADERS[0], HEADERS[1])]
    Header,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("{position} is given as a {given}, but is a {proved}")]
    WrongOutcome { position: Position, given: Outcome, proved: Outcome },
    #[error("pit {pit} of {position} spoils the result")]
    WrongPit { position: Position, pit: Pit },
    #[error("{0} can be reached, but is neither in the book nor within her live search")]
    Missing(Position),
    #[error("{0} is in the book, but no game reaches it")]
    Unreached(Position),
    #[error("the walk was interrupted")]
    Interrupted,
}

impl Entry {
    pub fn pits(&self) -> impl Iterator<Item = Pit> {
        self.pits.iter().copied()
    }
}

impl Book {
    /// The book that Master plays from. It is read when first needed.
    pub fn shipped() -> &'static Book {
        static BOOK: OnceLock<Book> = OnceLock::new();
        #[cfg(all(target_family = "wasm", feature = "supplied-weights"))]
        let text = SUPPLIED.get().expect("the book is supplied before it is needed");
        #[cfg(not(all(target_family = "wasm", feature = "supplied-weights")))]
        let text = include_str!("book.txt");
        BOOK.get_or_init(|| text.parse().expect("a test reads this book"))
    }

    /// Keeps `text` as `book.txt`, which this build leaves out, unless that is held already.
    /// Master's moves and hints read it, in every game that the solver knows.
    #[cfg(all(target_family = "wasm", feature = "supplied-weights"))]
    pub fn supply(text: String) {
        SUPPLIED.get_or_init(|| text);
    }

    pub(crate) fn get(&self, rules: Solvable, position: &Position) -> Option<&Entry> {
        let from_south =
            if position.turn()? == Side::South { *position } else { position.mirrored() };
        self.0.get(&(rules, from_south))
    }
}

fn parse_line(line: &str) -> Result<((Solvable, Position), Entry), Box<dyn std::error::Error>> {
    let [rules, position @ .., outcome, pits] = &line.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return Err("expected the rules, a position, an outcome and the pits".into());
    };
    let rules = Solvable::try_from(rules.parse::<Variant>()?)?;
    let position = rules.variant().parse(&position.join(" "))?;
    if position.turn() != Some(Side::South) {
        return Err("South must be the mover".into());
    }
    let outcome =
        UnknownName::find("outcome", outcome, &[Outcome::Win, Outcome::Tie, Outcome::Loss])?;
    let legal: Vec<Pit> = rules.variant().legal_pits(&position).collect();
    let pits = pits.chars().map(|digit| UnknownName::find("pit", &digit.to_string(), &legal));
    Ok(((rules, position), Entry { outcome, pits: pits.collect::<Result<_, _>>()? }))
}

impl FromStr for Book {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Book, BookError> {
        let mut lines = text.lines();
        if lines.next().is_none_or(|line| !HEADERS.contains(&line)) {
            return Err(BookError::Header);
        }
        let entries = (2..).zip(lines).map(|(line, text)| {
            parse_line(text).map_err(|cause| BookError::Line { line, cause: cause.to_string() })
        });
        entries.collect::<Result<_, _>>().map(Book)
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |((rules, position), entry): (&(Solvable, Position), &Entry)| {
            let pits: String = entry.pits().map(|pit| pit.to_string()).collect();
            format!("{rules} {position} {} {pits}", entry.outcome)
        };
        let mut lines: Vec<String> = self.0.iter().map(line).collect();
        lines.sort();
        let is_beyond_kalah = self.0.keys().any(|(rules, _)| rules.variant().kalah().is_none());
        writeln!(f, "{}", HEADERS[usize::from(is_beyond_kalah)])?;
        lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
