use crate::{Ending, Pit, Place, Places, Position, Side};

/// One move, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who moved.
    pub side: Side,
    /// The pit chosen.
    pub pit: Pit,
    /// Where the last seed fell.
    pub landing: Place,
    /// The last seed fell in the store, and the mover moves again.
    pub free_turn: bool,
    /// The seeds captured, the landing seed included; 0 without a capture. A sweep is no capture.
    pub captured: u8,
    /// The places that the capture takes seeds from, the landing place first; none without a capture.
    pub takes: Places,
    /// Why this move ended the game, if it did.
    pub end: Option<Ending>,
    /// The position afterwards.
    pub position: Position,
}

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("there is no pit {pit} on a board of {pits} pits a side")]
    NoSuchPit { pit: Pit, pits: usize },
    #[error("{side}'s pit {pit} is empty")]
    EmptyPit { side: Side, pit: Pit },
    #[error("the rules do not let {side} sow pit {pit} in this position")]
    Forbidden { side: Side, pit: Pit },
}
