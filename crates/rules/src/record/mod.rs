//! The `.mancala` text of a game.

mod aside;
mod closing;
mod diagram;
mod encoding;
mod error;
mod header;
mod moves;
mod naming;
mod read;
mod tag;
mod title;
mod tokens;
mod write;

pub use closing::Forfeit;
pub use error::{PositionFault, RecordError, RecordFault};
use serde::{Deserialize, Serialize};

use crate::{Game, Side};

/// The longest record that is read, in bytes.
pub const MAX_RECORD_BYTES: usize = 1_000_000;

/// The most games that are read from one file.
pub const MAX_RECORD_GAMES: usize = 1000;

/// The newest `Version` tag that is read, and the one that is written.
const VERSION: u32 = 1;

/// A game with its tags and comments. `Display` writes it, and reading that gives it back.
///
/// ```
/// use mancala_rules::{Record, Side};
///
/// let record: Record = "[south “Ada”]\r\n1.3 6, 21".parse()?;
/// assert_eq!(record.name(Side::South), Some("Ada"));
/// assert!(record.to_string().ends_with("1. 36 21\n"));
/// # Ok::<(), mancala_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    game: Game,
    tags: Vec<(String, String)>,
    comments: Vec<(usize, String)>,
}

impl Record {
    /// A record of `game` with no names.
    pub fn new(game: Game) -> Record {
        Record { game, tags: Vec::new(), comments: Vec::new() }
    }

    /// Reads a file's bytes: UTF-8, UTF-16 or Windows-1252. A bare position is a game that
    /// starts there. A file of several games is refused: see [`Record::read_all`].
    pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
        within_limit(bytes)?;
        read::one(&encoding::decode(bytes))
    }

    /// Reads every game of a file, of which there is at least one.
    ///
    /// ```
    /// # use mancala_rules::Record;
    /// let games = Record::read_all(b"[South Ada] 1. 36 21\n\n[South Bo] 1. 4")?;
    /// assert_eq!(games[1].tag("South"), Some("Bo"));
    /// # Ok::<(), mancala_rules::RecordError>(())
    /// ```
    pub fn read_all(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
        within_limit(bytes)?;
        read::all(&encoding::decode(bytes))
    }

    /// The moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who played `side`.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.tag(&side.to_string())
    }

    /// Names the player of `side`.
    #[must_use]
    pub fn with_name(self, side: Side, name: &str) -> Record {
        self.with_tag(&side.to_string(), name)
    }

    /// The side of the player who saved the record, if it is of their own game.
    pub fn reader(&self) -> Option<Side> {
        tag::side(self.tag("Reader")?)
    }

    /// Says whose own game this is, in the tag `Reader`. A name such as "You" would say it in only
    /// one language.
    #[must_use]
    pub fn with_reader(self, side: Side) -> Record {
        self.with_tag("Reader", &side.letter().to_string())
    }

    /// Says when the game was played, by custom as `2026.12.25`.
    #[must_use]
    pub fn with_date(self, date: &str) -> Record {
        self.with_tag("Date", date)
    }

    /// How the game was lost, if the `Result` tag decides a game that the seeds have not ended.
    pub fn forfeit(&self) -> Option<Forfeit> {
        self.game.position().turn()?;
        let result = self.tag("Result")?;
        let reason = self.tag("Termination").unwrap_or(result);
        Some(Forfeit::explained(closing::loser(result)?, reason))
    }

    /// Says that the game was lost early, in the tags `Result` and `Termination`.
    #[must_use]
    pub fn with_forfeit(self, forfeit: Forfeit) -> Record {
        match forfeit.tags() {
            (result, "") => self.with_tag("Result", result),
            (result, why) => self.with_tag("Result", result).with_tag("Termination", why),
        }
    }

    /// The value of the tag `name`, in any letter case. `Rules` and `Start` belong to the game.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// The comments that follow the first `moves` sowings.
    pub fn comments_after(&self, moves: usize) -> impl Iterator<Item = &str> {
        let first = self.comments.partition_point(|(at, _)| *at < moves);
        let following = self.comments[first..].iter().take_while(move |(at, _)| *at == moves);
        following.map(|(_, text)| text.as_str())
    }

    /// An empty value removes the tag.
    fn with_tag(mut self, name: &str, value: &str) -> Record {
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
        let value = one_line(value);
        if !value.is_empty() {
            self.tags.push((name.to_owned(), value));
        }
        self
    }
}

impl std::str::FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        within_limit(text.as_bytes())?;
        read::one(text)
    }
}

fn within_limit(bytes: &[u8]) -> Result<(), RecordError> {
    if bytes.len() > MAX_RECORD_BYTES { Err(RecordFault::TooLarge.into()) } else { Ok(()) }
}

/// Names and comments end up in terminals and one-line tags, so they hold no control character.
fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
