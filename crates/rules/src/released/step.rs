use serde::Serialize;

use crate::{Ending, Motion, Place, Side};

/// One visible part of a move. Replaying a move's steps in order gives the position after it.
///
/// It covers the Kalah family. [`Motion`] serves every game.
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

/// Why a game of the Kalah family is over. [`Ending`] serves every game.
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

impl Step {
    /// `motion` must be from a game of the Kalah family.
    pub(super) fn of(motion: Motion) -> Step {
        match motion {
            Motion::Lift { side, from, seeds } => Step::Lift { side, from, seeds },
            Motion::Drop { to } => Step::Drop { to },
            Motion::Capture { side, places, seeds } => {
                Step::Capture { side, landing: places[0], across: places[1], seeds }
            }
            Motion::FreeTurn { side } => Step::FreeTurn { side },
            Motion::Skip { side } => Step::Skip { side },
            Motion::Sweep { side, seeds, .. } => Step::Sweep { side, seeds },
            Motion::End { reason } => Step::End { reason: EndReason::of(reason) },
            other => unreachable!("Kalah has no {other:?}"),
        }
    }
}

impl EndReason {
    /// `ending` must be from a game of the Kalah family.
    #[inline]
    pub(super) fn of(ending: Ending) -> EndReason {
        match ending {
            Ending::RowEmpty { side } => EndReason::RowEmpty { side },
            Ending::TargetReached { side } => EndReason::TargetReached { side },
            Ending::BoardEmpty => EndReason::BoardEmpty,
            other => unreachable!("Kalah has no {other:?}"),
        }
    }
}
