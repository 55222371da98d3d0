//! Mangala, as it is played in Turkey.

use crate::{Ending, Pit, Place, Position, Side, hand::Hand, ruleset::Ruleset};

pub(super) struct Mangala;

impl Ruleset for Mangala {
    fn name(&self) -> &'static str {
        "mangala"
    }

    fn usual_row(&self) -> &'static [u8] {
        &[4; 6]
    }

    fn sow(&self, hand: &mut Hand, pit: Pit) -> Place {
        let held = hand.seeds(Place::Pit(hand.side(), pit));
        // One seed stays behind, unless it is the only one.
        let landing = hand.sow(pit, (held - 1).max(1));
        if landing.owner() != hand.side() && hand.seeds(landing).is_multiple_of(2) {
            hand.capture(&[landing]);
        } else if let Some(across) = hand.across_from_lone_seed(landing)
            && hand.seeds(across) > 0
        {
            hand.capture(&[landing, across]);
        }
        landing
    }

    fn ending(&self, position: &Position, mover: Side) -> Option<Ending> {
        position.empty_row(mover).map(|side| Ending::RowEmpty { side })
    }

    /// The owner of the empty row takes the other row, even if the rival's capture emptied it.
    fn finish(&self, hand: &mut Hand, _: Ending) {
        for side in Side::BOTH {
            hand.sweep(side, !side);
        }
    }
}
