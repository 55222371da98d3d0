use serde::Serialize;

use crate::{Place, Places, Side};

/// One visible part of a move. Replaying a move's motions in order gives the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Motion {
    /// A move begins: `side` takes `seeds` from the pit `from` into the hand. Some may stay.
    Lift { side: Side, from: Place, seeds: u8 },
    /// One seed falls from the hand.
    Drop { to: Place },
    /// One seed falls from the hand into `pit`, which `side` has claimed, and on into their store.
    DropThrough { pit: Place, side: Side },
    /// The move goes on: `side` takes up the `seeds` of `from`, where the last seed fell.
    Relay { side: Side, from: Place, seeds: u8 },
    /// All that lies in `places`, `seeds` together, goes to `side`'s store. The landing place is
    /// first. In the Kalah family the second is the pit across, even if that is empty.
    Capture {
        side: Side,
        #[cfg_attr(feature = "ts", ts(as = "Vec<Place>"))]
        places: Places,
        seeds: u8,
    },
    /// `side` would capture `places`, but takes nothing, since the rival has no other seeds: a
    /// grand slam.
    Spare {
        side: Side,
        #[cfg_attr(feature = "ts", ts(as = "Vec<Place>"))]
        places: Places,
    },
    /// `pit` belongs to `side` from now on.
    Claim { side: Side, pit: Place },
    /// `side` ended in the store and moves again.
    FreeTurn { side: Side },
    /// `side` would move, but has nothing to sow.
    Skip { side: Side },
    /// The `seeds` left in `side`'s row go to the store of `to`.
    Sweep { side: Side, to: Side, seeds: u8 },
    /// The game is over.
    End { reason: Ending },
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Ending {
    /// `side`'s row is empty, and in Oware cannot be fed. If a move empties both rows, this is the
    /// mover's.
    RowEmpty { side: Side },
    /// `side`'s store holds the target.
    TargetReached { side: Side },
    /// Every seed is in a store, and neither store holds a target.
    BoardEmpty,
    /// A position came back with the same player to move.
    Repetition,
}
