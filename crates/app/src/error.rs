use mancala_rules::IllegalMove;
use serde::{Serialize, Serializer, ser::SerializeMap};

/// Why a command was refused. A refused command changes nothing.
///
/// It reaches the page as `{code, message}`.
#[derive(Debug, thiserror::Error)]
pub enum AppError {
    #[error("it is not your turn")]
    NotYourTurn,
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    #[error("that mode has no game yet")]
    NoGame,
    #[error("there is no review until your online game is over")]
    PlayingOnline,
    #[error("{0}")]
    BadInput(String),
    #[error("{0}")]
    Storage(String),
}

impl AppError {
    /// A fixed name for the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            AppError::NotYourTurn => "notYourTurn",
            AppError::IllegalMove(_) => "illegalMove",
            AppError::NoGame => "noGame",
            AppError::PlayingOnline => "playingOnline",
            AppError::BadInput(_) => "badInput",
            AppError::Storage(_) => "storage",
        }
    }
}

impl Serialize for AppError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("code", self.code())?;
        map.serialize_entry("message", &self.to_string())?;
        map.end()
    }
}
