use std::{fmt, str::FromStr};

use super::Game;
use crate::{RecordError, Side, VariantRecord, record::Scope};

/// A game under [`Rules`](crate::Rules) with its tags and comments. `Display` writes it, and
/// reading that gives it back. [`VariantRecord`] serves every game, and larger files.
///
/// ```
/// use mancala_rules::{Record, Side};
///
/// let record: Record = "[south “Ada”]\r\n1.3 6, 21".parse()?;
/// assert_eq!(record.name(Side::South), Some("Ada"));
/// assert!(record.to_string().ends_with("1. 36 21\n"));
/// # Ok::<(), mancala_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    whole: VariantRecord,
}

impl Record {
    /// A record of `game` with no names.
    pub fn new(game: Game) -> Record {
        Record { whole: VariantRecord::new(game.clone().into()), game }
    }

    fn of(whole: VariantRecord) -> Record {
        Record { game: whole.game().to_kalah().expect("only Kalah is in this scope"), whole }
    }

    /// Reads a file's bytes: UTF-8, UTF-16 or Windows-1252. A bare position is a game that
    /// starts there. A file of several games is refused: see [`VariantRecord::read_all`].
    pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
        Scope::Kalah.read(bytes).map(Record::of)
    }

    /// The moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who played `side`.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.whole.name(side)
    }

    /// Names the player of `side`.
    #[must_use]
    pub fn with_name(self, side: Side, name: &str) -> Record {
        Record { whole: self.whole.with_name(side, name), ..self }
    }

    /// Says when the game was played, by custom as `2026.12.25`.
    #[must_use]
    pub fn with_date(self, date: &str) -> Record {
        Record { whole: self.whole.with_date(date), ..self }
    }

    /// The value of the tag `name`, in any letter case. `Rules` and `Start` belong to the game.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.whole.tag(name)
    }

    /// The comments that follow the first `moves` sowings.
    pub fn comments_after(&self, moves: usize) -> impl Iterator<Item = &str> {
        self.whole.comments_after(moves)
    }
}

impl From<Record> for VariantRecord {
    fn from(record: Record) -> VariantRecord {
        record.whole
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Scope::Kalah.parse(text).map(Record::of)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.whole.fmt(f)
    }
}
