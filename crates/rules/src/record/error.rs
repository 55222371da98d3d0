use std::fmt;

use serde::Serialize;

use super::{MAX_GAME_MOVES, MAX_MOVES, MAX_RECORD_FILE_BYTES, MAX_RECORD_GAMES};
use crate::{IllegalMove, InvalidPosition, NotationError, Pit, Side};

/// Why some text is not a record, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RecordError {
    /// The line, from 1. `None` when the fault is the whole text's.
    pub line: Option<usize>,
    /// The number of the sowing at fault, from 1.
    pub sowing: Option<usize>,
    /// The beginning of what is written there.
    pub text: String,
    /// What is wrong.
    pub cause: RecordFault,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RecordFault {
    #[error("a record may be 1 MB at most")]
    TooLarge,
    #[error("there is no game here: no tag, position or move")]
    Empty,
    #[error("this record's version needs a newer program")]
    NewerVersion,
    #[error("a tag is a name and a value on one line, as in [South \"Ada\"]")]
    BadTag,
    #[error("a record may have 100 tags at most")]
    TooManyTags,
    #[error("this was already given, with another value")]
    Contradiction,
    #[error("tags and the position come before their moves, and a record holds one game")]
    AfterMoves,
    #[error(
        "the rules must be kalah, kalah-empty or rivals, as in [Rules \"kalah\"], or one that \
         version 2 adds: oware, toguz, mangala, avalanche or congkak"
    )]
    UnknownRules,
    #[error("{detail}")]
    Position { fault: PositionFault, detail: String },
    #[error("this comment has no closing brace")]
    OpenComment,
    #[error("this is not a pit or a turn number; comments go in braces")]
    NotAMove,
    #[error("this reads as a turn number, but turn {expected} is next; a pit takes no full stop")]
    TurnNumber { expected: usize },
    #[error("this could be a turn number or a pit; remove the full stop, or all of it")]
    NumberOrPit,
    #[error("there is no pit {pit} on a board of {pits} pits a side")]
    NoSuchPit { pit: u8, pits: usize },
    #[error("{side}'s pit {pit} is empty")]
    EmptyPit { side: Side, pit: Pit },
    #[error("{side}'s turn ended with pit {pit}, but the run goes on")]
    TurnEnded { side: Side, pit: Pit },
    #[error("the game is already over")]
    GameOver,
    #[error("a file may hold {MAX_RECORD_GAMES} games at most")]
    TooManyGames,
    #[error("this variation has no closing parenthesis")]
    OpenVariation,
    #[error(
        "this could be a variation or moves that were made; put it in braces, or remove the parentheses"
    )]
    VariationOrMoves,
    #[error("this could be the score or two more runs; put it in braces, or remove the dash")]
    ScoreOrMoves,
    #[error("the moves give a score of {south}-{north}")]
    Score { south: u8, north: u8 },
    #[error("a file may be {} MB at most", MAX_RECORD_FILE_BYTES / 1_000_000)]
    FileTooLarge,
    #[error("a game may have {MAX_GAME_MOVES} moves at most, and a file {MAX_MOVES}")]
    TooManyMoves,
    #[error("{side} must give the rival seeds, and pit {pit} does not reach")]
    MustFeed { side: Side, pit: u8 },
    #[error("it is {side}'s move; South's pits are A to F, and North's a to f")]
    WrongRow { side: Side },
    #[error("this move captures {seeds}")]
    Gain { seeds: u8 },
    #[error("the check digit is wrong: the last ball from pit {pit} falls in pit {landing}")]
    Landing { pit: u8, landing: u8 },
    #[error(
        "in Toguz Kumalak every move is two digits, its pit and its landing, or every move is one"
    )]
    ToguzDigits,
    #[error("after this move the mover's store holds {seeds}")]
    Store { seeds: u8 },
    #[error("this move makes no tuzdyk")]
    NoTuzdyk,
    #[error("this move makes a tuzdyk, but has no X")]
    UnmarkedTuzdyk,
    #[error(
        "a row has one tuzdyk at most, not in its last pit, and the two have different numbers"
    )]
    Claim,
}

/// The part of a position that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum PositionFault {
    /// It is not two rows, two stores and a mover.
    Form,
    /// The rows are unequal or too long.
    Pits,
    /// A count is no number, or there are too many seeds.
    Seeds,
    /// The rules allow no such mover there.
    Mover,
}

impl RecordFault {
    pub(super) fn at(self, line: usize, text: &str) -> RecordError {
        let text = super::one_line(&text.chars().take(40).collect::<String>());
        RecordError { line: Some(line), sowing: None, text, cause: self }
    }
}

impl From<RecordFault> for RecordError {
    fn from(cause: RecordFault) -> RecordError {
        RecordError { line: None, sowing: None, text: String::new(), cause }
    }
}

impl From<IllegalMove> for RecordFault {
    fn from(illegal: IllegalMove) -> RecordFault {
        match illegal {
            IllegalMove::GameOver => RecordFault::GameOver,
            IllegalMove::NoSuchPit { pit, pits } => {
                RecordFault::NoSuchPit { pit: pit.number(), pits }
            }
            IllegalMove::EmptyPit { side, pit } => RecordFault::EmptyPit { side, pit },
            IllegalMove::Forbidden { side, pit } => {
                RecordFault::MustFeed { side, pit: pit.number() }
            }
        }
    }
}

impl From<NotationError> for RecordFault {
    fn from(error: NotationError) -> RecordFault {
        use InvalidPosition::{PitCount, PitLimit, SeedLimit, TooManySeeds, UnequalRows};
        let fault = match error {
            NotationError::Parts(_) | NotationError::Rows => PositionFault::Form,
            NotationError::Invalid(PitCount(_) | PitLimit { .. } | UnequalRows(..)) => {
                PositionFault::Pits
            }
            NotationError::Seeds(_)
            | NotationError::SeedCount { .. }
            | NotationError::Invalid(TooManySeeds(_) | SeedLimit { .. }) => PositionFault::Seeds,
            NotationError::Invalid(InvalidPosition::Claim { .. }) => return RecordFault::Claim,
            NotationError::Mover(_) | NotationError::Invalid(_) => PositionFault::Mover,
        };
        RecordFault::Position { fault, detail: error.to_string() }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}")?;
            if let Some(sowing) = self.sowing {
                write!(f, ", move {sowing}")?;
            }
            write!(f, ", at `{}`: ", self.text)?;
        }
        self.cause.fmt(f)
    }
}
