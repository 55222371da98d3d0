//! Toguz Kumalak, as it is played in Kazakhstan and Kyrgyzstan.

use crate::{Ending, Limits, Pit, Place, Position, Side, hand::Hand, ruleset::Ruleset};

pub(super) struct Toguz;

impl Ruleset for Toguz {
    fn name(&self) -> &'static str {
        "toguz"
    }

    fn limits(&self) -> Limits {
        Limits { pits: 9, seeds: 162 }
    }

    fn usual_row(&self) -> &'static [u8] {
        &[9; 9]
    }

    fn target(&self, position: &Position) -> Option<u8> {
        Some(position.majority())
    }

    /// A player has one tuzdyk at most. It is not the last pit, nor has it the number of the other.
    fn may_claim(&self, position: &Position, row: Side, pit: Pit) -> bool {
        position.claimed(row).is_none()
            && pit.index() + 1 < position.pits()
            && position.claimed(!row) != Some(pit)
    }

    fn sow(&self, hand: &mut Hand, pit: Pit) -> Place {
        let held = hand.seeds(Place::Pit(hand.side(), pit));
        // The first seed goes back into its pit, unless it is the only one.
        let landing = hand.sow_pits(pit, (held - 1).max(1), |_| false);
        if let Place::Pit(row, last) = landing
            && row != hand.side()
        {
            match hand.seeds(landing) {
                // It fell in the mover's tuzdyk.
                0 => {}
                3 if self.may_claim(&hand.position, row, last) => {
                    hand.capture(&[landing]);
                    hand.claim(last);
                }
                seeds if seeds.is_multiple_of(2) => hand.capture(&[landing]),
                _ => {}
            }
        }
        landing
    }

    /// An empty row ends the game only on its owner's turn (atsyrau), since it may be fed first.
    fn ending(&self, position: &Position, _: Side) -> Option<Ending> {
        position.majority_held().or_else(|| {
            let side = position.due().find(|&side| position.row_is_empty(side))?;
            Some(Ending::RowEmpty { side })
        })
    }

    fn ends_on_repetition(&self) -> bool {
        true
    }
}
