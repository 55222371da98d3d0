//! Oware, by the Abapa rules of tournaments.

use crate::{Ending, Pit, Place, Places, Position, Side, hand::Hand, ruleset::Ruleset};

pub(super) struct Oware;

impl Ruleset for Oware {
    fn name(&self) -> &'static str {
        "oware"
    }

    fn usual_row(&self) -> &'static [u8] {
        &[4; 6]
    }

    fn target(&self, position: &Position) -> Option<u8> {
        Some(position.majority())
    }

    /// A rival with no seeds must be fed.
    fn allows(&self, position: &Position, side: Side, pit: Pit) -> bool {
        !position.row_is_empty(!side) || reaches_rival(position, side, pit)
    }

    fn sow(&self, hand: &mut Hand, pit: Pit) -> Place {
        let origin = Place::Pit(hand.side(), pit);
        let seeds = hand.seeds(origin);
        let landing = hand.sow_pits(pit, seeds, |place| place == origin);

        let (rival, position) = (!hand.side(), hand.position);
        let behind = match landing {
            Place::Pit(owner, last) if owner == rival => 0..last.index() + 1,
            _ => 0..0,
        };
        let behind = behind.rev().map(|index| Place::Pit(rival, Pit::at(index)));
        let chain = Places::new(behind.take_while(|&it| matches!(position.seeds(it), 2 | 3)));
        let seeds: u8 = chain.iter().map(|&place| position.seeds(place)).sum();
        match seeds {
            0 => {}
            _ if seeds == position.row_seeds(rival) => hand.spare(chain),
            _ => hand.capture(&chain),
        }
        landing
    }

    fn ending(&self, position: &Position, _: Side) -> Option<Ending> {
        let is_stuck = |side| {
            let mut pits = (0..position.pits()).map(Pit::at);
            !pits.any(|pit| {
                position.seeds(Place::Pit(side, pit)) > 0 && self.allows(position, side, pit)
            })
        };
        position.majority_held().or_else(|| {
            let due = position.due().find(|&side| is_stuck(side))?;
            position.empty_row(!due).map(|side| Ending::RowEmpty { side })
        })
    }

    fn ends_on_repetition(&self) -> bool {
        true
    }
}

fn reaches_rival(position: &Position, side: Side, pit: Pit) -> bool {
    usize::from(position.seeds(Place::Pit(side, pit))) >= position.pits() - pit.index()
}
