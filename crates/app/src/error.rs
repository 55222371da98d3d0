use std::io;

use mancala_engine::Boss;
use mancala_rules::IllegalMove;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::{BadLink, HouseholdFault};

/// Why a command was refused. A refused command changes nothing, but for a restore that the
/// disk cuts short.
#[derive(Debug, thiserror::Error, TS)]
#[ts(as = "Sent")]
pub enum AppError {
    #[error("it is not your turn")]
    NotYourTurn,
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    #[error("that mode has no game yet")]
    NoGame,
    #[error("there is no review until your online game is over")]
    PlayingOnline,
    #[error(transparent)]
    BadInput(#[from] BadInput),
    #[error(transparent)]
    BadLink(#[from] BadLink),
    #[error("{0}")]
    Storage(String),
}

/// What is wrong with what a command carried.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum BadInput {
    #[error("{boss} is locked until {before} is beaten")]
    BossLocked { boss: Boss, before: Boss },
    #[error("a name is 1 to {limit} characters on one line")]
    Name { limit: usize },
    #[error("bad setting: {cause}")]
    Setting {
        #[serde(skip)]
        cause: String,
    },
    #[error("that move has no line")]
    NoLine,
    #[error("that move was no mistake")]
    NoMistake,
    #[error("{fault}")]
    Household { fault: HouseholdFault },
}

/// A fixed name for a kind of [`AppError`].
#[derive(Clone, Copy, strum::IntoStaticStr, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
enum ErrorCode {
    NotYourTurn,
    IllegalMove,
    NoGame,
    PlayingOnline,
    BadInput,
    NotALink,
    DamagedLink,
    NewerLink,
    Storage,
}

#[derive(Serialize, TS)]
struct Sent {
    code: ErrorCode,
    /// With `badInput`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    cause: Option<BadInput>,
    /// In English, for programs and their writers. The page has its own words for each code.
    message: String,
}

impl AppError {
    /// A fixed name for the kind of error.
    pub fn code(&self) -> &'static str {
        self.kind().into()
    }

    fn kind(&self) -> ErrorCode {
        match self {
            AppError::NotYourTurn => ErrorCode::NotYourTurn,
            AppError::IllegalMove(_) => ErrorCode::IllegalMove,
            AppError::NoGame => ErrorCode::NoGame,
            AppError::PlayingOnline => ErrorCode::PlayingOnline,
            AppError::BadInput(_) => ErrorCode::BadInput,
            AppError::BadLink(BadLink::NotALink) => ErrorCode::NotALink,
            AppError::BadLink(BadLink::Damaged) => ErrorCode::DamagedLink,
            AppError::BadLink(BadLink::Newer) => ErrorCode::NewerLink,
            AppError::Storage(_) => ErrorCode::Storage,
        }
    }
}

impl From<HouseholdFault> for AppError {
    fn from(fault: HouseholdFault) -> AppError {
        BadInput::Household { fault }.into()
    }
}

impl From<io::Error> for AppError {
    fn from(cause: io::Error) -> AppError {
        AppError::Storage(cause.to_string())
    }
}

impl Serialize for AppError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cause = if let AppError::BadInput(cause) = self { Some(cause.clone()) } else { None };
        Sent { code: self.kind(), cause, message: self.to_string() }.serialize(serializer)
    }
}
