//! The text of a game: `.mancala`, Oware's OGN and Toguz notation, which one reader reads.

mod aside;
mod closing;
mod diagram;
mod dialect;
mod encoding;
mod error;
mod file;
mod format;
mod header;
mod marks;
mod moves;
mod naming;
mod opening;
mod read;
mod result;
mod tag;
mod title;
mod tokens;
mod write;

pub use closing::Forfeit;
pub use error::{PositionFault, RecordError, RecordFault};
pub(crate) use file::Scope;
pub use format::RecordFormat;
use serde::{Deserialize, Serialize};

use crate::{Side, Variant, VariantGame};

/// The longest text of one game that is read, in bytes.
pub const MAX_RECORD_BYTES: usize = 1_000_000;

/// The longest file that is read, in bytes.
pub const MAX_RECORD_FILE_BYTES: usize = 16_000_000;

/// The most games that are read from one file.
pub const MAX_RECORD_GAMES: usize = 20_000;

/// The most moves that are read from one file. Each is held with its position, so this bounds the
/// memory.
const MAX_MOVES: usize = 4_000_000;

/// The most moves that are read of one game. Each is compared with all since the last capture, so
/// this bounds the time.
const MAX_GAME_MOVES: usize = 20_000;

/// The `Version` that a game is written with: the lowest that has it, so that older programs
/// read all that they can, and say of the rest that it needs a newer one.
fn version(variant: Variant) -> u32 {
    if variant.kalah().is_some() { 1 } else { 2 }
}

/// A game of any variant with its tags and comments. `Display` writes it as `.mancala`, and
/// reading that gives it back.
///
/// ```
/// use mancala_rules::{RecordFormat, Side, Variant, VariantRecord};
///
/// let record: VariantRecord = "[White \"Ada\"]\n1. 76(10) 98".parse()?;
/// assert_eq!(record.game().variant(), Variant::Toguz);
/// assert_eq!(record.name(Side::South), Some("Ada"));
/// assert!(record.to_string().ends_with("1. 7 9\n"));
/// assert_eq!(record.to_text(RecordFormat::Ogn), None);
/// # Ok::<(), mancala_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantRecord {
    game: VariantGame,
    tags: Vec<(String, String)>,
    comments: Vec<(usize, String)>,
}

impl VariantRecord {
    /// A record of `game` with no names.
    pub fn new(game: VariantGame) -> VariantRecord {
        VariantRecord { game, tags: Vec::new(), comments: Vec::new() }
    }

    /// Reads a file's bytes, in any [`RecordFormat`]: UTF-8, UTF-16 or Windows-1252. A bare
    /// position is a game that starts there. A file of several games is refused: see
    /// [`VariantRecord::read_all`].
    pub fn read(bytes: &[u8]) -> Result<VariantRecord, RecordError> {
        Scope::Any.read(bytes)
    }

    /// Reads every game of a file, of which there is at least one.
    ///
    /// ```
    /// # use mancala_rules::{Variant, VariantRecord};
    /// let games = VariantRecord::read_all(b"[South Ada] 1. 36 21\n\n[South Bo] 1. E c")?;
    /// assert_eq!((games[1].tag("South"), games[1].game().variant()), (Some("Bo"), Variant::Oware));
    /// # Ok::<(), mancala_rules::RecordError>(())
    /// ```
    pub fn read_all(bytes: &[u8]) -> Result<Vec<VariantRecord>, RecordError> {
        file::read_all(bytes)
    }

    /// The moves.
    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// Who played `side`.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.tag(&side.to_string())
    }

    /// Names the player of `side`.
    #[must_use]
    pub fn with_name(self, side: Side, name: &str) -> VariantRecord {
        self.set(&side.to_string(), name)
    }

    /// The side of the player who saved the record, if it is of their own game.
    pub fn reader(&self) -> Option<Side> {
        tag::side(self.tag("Reader")?)
    }

    /// Says whose own game this is, in the tag `Reader`. A name such as "You" would say it in only
    /// one language.
    #[must_use]
    pub fn with_reader(self, side: Side) -> VariantRecord {
        self.set("Reader", &side.letter().to_string())
    }

    /// Says when the game was played, by custom as `2026.12.25`.
    #[must_use]
    pub fn with_date(self, date: &str) -> VariantRecord {
        self.set("Date", date)
    }

    /// The value of the tag `name`, in any letter case. `Rules` and `Start` belong to the game.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// The comments that follow the first `moves` moves.
    pub fn comments_after(&self, moves: usize) -> impl Iterator<Item = &str> {
        let first = self.comments.partition_point(|(at, _)| *at < moves);
        let following = self.comments[first..].iter().take_while(move |(at, _)| *at == moves);
        following.map(|(_, text)| text.as_str())
    }

    fn set(mut self, name: &str, value: &str) -> VariantRecord {
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
        let value = one_line(value);
        if !value.is_empty() {
            self.tags.push((name.to_owned(), value));
        }
        self
    }
}

impl std::str::FromStr for VariantRecord {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<VariantRecord, RecordError> {
        Scope::Any.parse(text)
    }
}

/// Names and comments end up in terminals and one-line tags, so they hold no control character and
/// no mark of direction.
fn one_line(text: &str) -> String {
    let text = text.replace(encoding::is_direction_mark, "");
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
