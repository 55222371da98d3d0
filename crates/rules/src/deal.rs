//! Uneven starts of Avalanche that the first player cannot win before the rival has moved.

use crate::{Position, Setup, Side, Variant};

const PITS: usize = 6;
const FULLEST: u8 = 5;
const SEEDS: u8 = 48;

impl Setup {
    /// A fair deal of Avalanche: 1 to 5 seeds a pit and 48 in all, in rows of unequal size. Every
    /// first turn is tried, and none banks even half of the seeds.
    ///
    /// A seed always gives the same deal, seen from the seat of `first`.
    pub fn deal(seed: u64, first: Side) -> Setup {
        let mut state = seed;
        loop {
            let rows = [(); 2].map(|()| [(); PITS].map(|()| roll(&mut state)));
            let [own, rival] = rows.map(|row| row.iter().sum::<u8>());
            if own + rival != SEEDS || own == rival {
                continue;
            }
            let start = Variant::Avalanche
                .position([&rows[0], &rows[1]], [0, 0], Some(Side::South))
                .expect("a deal is within the limits");
            if !can_bank(&start, SEEDS / 2) {
                let start = if first == Side::South { start } else { start.mirrored() };
                return Setup { variant: Variant::Avalanche, start, board: None };
            }
        }
    }

    /// Is this a fair deal of Avalanche? It has 1 to 5 seeds a pit and 48 in all, in rows that
    /// differ, and no first turn wins it.
    pub fn is_deal(&self) -> bool {
        let (start, rows) = (&self.start, Side::BOTH.map(|side| self.start.row(side)));
        self.variant == Variant::Avalanche
            && (start.pits(), start.seeds_in_play(), start.total_seeds()) == (PITS, SEEDS, SEEDS)
            && rows.into_iter().flatten().all(|seeds| (1..=FULLEST).contains(seeds))
            && rows[0] != rows[1]
            && !can_bank(start, SEEDS / 2 + 1)
    }
}

/// Can the mover fill their store to `goal` before the rival moves?
fn can_bank(position: &Position, goal: u8) -> bool {
    Variant::Avalanche.legal_moves(position).any(|made| {
        made.position.store(made.side) >= goal || (made.free_turn && can_bank(&made.position, goal))
    })
}

/// One pit's seeds, by SplitMix64. A library's sampling may change between its versions.
fn roll(state: &mut u64) -> u8 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    1 + ((mixed ^ (mixed >> 31)) % u64::from(FULLEST)) as u8
}
