//! Avalanche: Kalah's board and ending, with relays in place of captures.

use crate::{Ending, Pit, Place, Position, Side, hand::Hand, ruleset::Ruleset};

pub(super) struct Avalanche;

impl Ruleset for Avalanche {
    fn name(&self) -> &'static str {
        "avalanche"
    }

    fn usual_row(&self) -> &'static [u8] {
        &[4; 6]
    }

    fn sow(&self, hand: &mut Hand, pit: Pit) -> Place {
        hand.sow_with_relays(pit)
    }

    fn ending(&self, position: &Position, mover: Side) -> Option<Ending> {
        position.empty_row(mover).map(|side| Ending::RowEmpty { side })
    }
}
