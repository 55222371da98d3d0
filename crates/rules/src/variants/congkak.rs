//! Congkak, which is also the traditional Sungka: one round of it, played in turns.

use crate::{Ending, Pit, Place, Position, Side, hand::Hand, ruleset::Ruleset};

pub(super) struct Congkak;

impl Ruleset for Congkak {
    fn name(&self) -> &'static str {
        "congkak"
    }

    fn usual_row(&self) -> &'static [u8] {
        &[7; 7]
    }

    fn sow(&self, hand: &mut Hand, pit: Pit) -> Place {
        let landing = hand.sow_with_relays(pit);
        if let Some(across) = hand.across_from_lone_seed(landing)
            && hand.seeds(across) > 0
        {
            hand.capture(&[landing, across]);
        }
        landing
    }

    fn ending(&self, position: &Position, _: Side) -> Option<Ending> {
        (position.seeds_in_play() == 0).then_some(Ending::BoardEmpty)
    }
}
