use crate::{Ending, Limits, MAX_PITS, MAX_SEEDS, Pit, Place, Position, Side, hand::Hand};

/// What is particular to one game. `turn` has what all of them share.
pub(crate) trait Ruleset {
    /// The flat name, in lower case.
    fn name(&self) -> &'static str;

    /// The largest position. It must fit in [`crate::position::ROW_ROOM`] pits a side.
    fn limits(&self) -> Limits {
        Limits { pits: MAX_PITS, seeds: MAX_SEEDS }
    }

    /// Each player's row at the usual start.
    fn usual_row(&self) -> &'static [u8];

    /// The store that ends the game at once, if any does.
    fn target(&self, _: &Position) -> Option<u8> {
        None
    }

    /// May this side, the mover, sow this pit, which holds seeds? While the game goes on, some pit
    /// of a row with seeds must be allowed.
    fn allows(&self, _: &Position, _: Side, _: Pit) -> bool {
        true
    }

    /// May the rival of `row`'s owner make this pit of it their own?
    fn may_claim(&self, _: &Position, _row: Side, _: Pit) -> bool {
        false
    }

    /// Sows a legal pit, captures what that earns, and returns where the last seed fell.
    fn sow(&self, hand: &mut Hand, pit: Pit) -> Place;

    /// Why the game is over after a move by `mover`, if it is. The position's turn is whose it
    /// would be next, or `None` in a position that was written as finished.
    fn ending(&self, position: &Position, mover: Side) -> Option<Ending>;

    /// Does the game end when a position comes back with the same player to move?
    fn ends_on_repetition(&self) -> bool {
        false
    }

    /// Shares out the seeds that are left when the game ends. Unless a game says otherwise, they
    /// stay where they lie if a target was reached, and else go to the owner of their row.
    #[inline]
    fn finish(&self, hand: &mut Hand, ending: Ending) {
        if !matches!(ending, Ending::TargetReached { .. }) {
            for side in Side::BOTH {
                hand.sweep(side, side);
            }
        }
    }
}
