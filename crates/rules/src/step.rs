use serde::Serialize;

use crate::{Place, Side};

/// One visible part of a move. Replaying a move's steps in order gives the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Step {
    /// `side` takes all `seeds` of the pit `from` into the hand.
    Lift { side: Side, from: Place, seeds: u8 },
    /// One seed falls from the hand.
    Drop { to: Place },
    /// The seed in `landing` and all in `across`, `seeds` together, go to `side`'s store.
    Capture { side: Side, landing: Place, across: Place, seeds: u8 },
    /// `side` ended in the store and moves again.
    FreeTurn { side: Side },
    /// `side` would move, but has nothing to sow.
    Skip { side: Side },
    /// The `seeds` left in `side`'s row go to `side`'s store.
    Sweep { side: Side, seeds: u8 },
    /// The game is over.
    End { reason: EndReason },
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum EndReason {
    /// Classic: `side`'s row is empty. If a move empties both rows, this is the mover's.
    RowEmpty { side: Side },
    /// Rivals: `side`'s store holds the target.
    TargetReached { side: Side },
    /// Rivals: every pearl is banked and the stores are equal.
    BoardEmpty,
}
