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
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

/// An error, and for a refusal any cause that its code cannot give.
pub struct Explained<E = Error> {
    pub error: E,
    pub cause: Option<RefusalCause>,
}

impl<E: Into<Error>> From<E> for Explained {
    fn from(error: E) -> Explained {
        Explained { error: error.into(), cause: None }
    }
}

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Refuses unless `holds`.
pub fn require(holds: bool, otherwise: Refusal) -> Result {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
