//! Classic and Rivals, which sow alike and differ in what they capture and when they end.

use crate::{Board, Ending, Pit, Place, Position, Rules, Side, hand::Hand, ruleset::Ruleset};

impl Ruleset for Rules {
    fn name(&self) -> &'static str {
        Rules::name(*self)
    }

    fn usual_row(&self) -> &'static [u8] {
        if self.is_race() { Board::Sungka.row() } else { &[4; 6] }
    }

    fn target(&self, position: &Position) -> Option<u8> {
        self.is_race().then(|| position.majority())
    }

    #[inline(always)]
    fn sow(&self, hand: &mut Hand, pit: Pit) -> Place {
        let landing = hand.sow(pit, hand.seeds(Place::Pit(hand.side(), pit)));
        if let Some(across) = hand.across_from_lone_seed(landing)
            && (hand.seeds(across) > 0 || self.captures_empty())
        {
            hand.capture(&[landing, across]);
        }
        landing
    }

    #[inline]
    fn ending(&self, position: &Position, mover: Side) -> Option<Ending> {
        if !self.is_race() {
            return position.empty_row(mover).map(|side| Ending::RowEmpty { side });
        }
        let is_empty = || (position.seeds_in_play() == 0).then_some(Ending::BoardEmpty);
        position.majority_held().or_else(is_empty)
    }
}
