use mancala_protocol::{Refusal, RefusalCause};

/// Why the server could not start, or a command or request could not be carried out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An answer for the player, not a fault.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// The database failed.
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    /// Anything else, in words for the operator.
    #[error("{0}")]
    Other(String),
    /// An answer for the player, with a cause that its code cannot give.
    #[error("refused: {0:?}, because {1:?}")]
    RefusedFor(Refusal, RefusalCause),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Refuses unless `holds`.
pub fn require(holds: bool, otherwise: Refusal) -> Result {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
