//! What a position of the Kalah family is worth without looking ahead.

use mancala_rules::{Position, Rules};

use super::Packed;
use crate::{packed::Row, search::score};

/// What a row is worth to its owner, in 64ths of a seed in store.
#[derive(Clone, Copy)]
struct Weights {
    /// Each seed: most of those hoarded end in their owner's store.
    seed: i32,
    /// Each pit that holds seeds, and so offers a move.
    filled: i32,
    /// Each pit that has grown past the store, and must one day feed the rival.
    spilling: i32,
    /// Each pit that reaches the store exactly, for the mover alone.
    free_turn: i32,
}

const CLASSIC: Weights = Weights { seed: 44, filled: 62, spilling: -350, free_turn: 16 };
/// A race has no final sweep to reward a hoard.
const RACE: Weights = Weights { seed: 22, filled: 62, spilling: -285, free_turn: 60 };

const ONES: u64 = u64::from_le_bytes([1; 8]);

pub(super) struct Evaluation {
    weights: Weights,
    /// Each pit's distance from the store, a byte a pit, and 1 where the board has no pit.
    distances: u64,
    half: u8,
}

impl Evaluation {
    pub fn new(rules: Rules, position: &Position) -> Evaluation {
        let distance = |index| position.pits().saturating_sub(index).max(1) as u8;
        Evaluation {
            weights: if rules.is_race() { RACE } else { CLASSIC },
            distances: u64::from_le_bytes(std::array::from_fn(distance)),
            half: position.total_seeds() / 2,
        }
    }

    #[inline(always)]
    pub fn estimate(&self, position: &Packed) -> i32 {
        let Weights { seed, filled, spilling, free_turn } = self.weights;
        let (own, rival) = (position.rows.own, position.rows.rival);
        let own_spilling = pits_holding(own, self.distances + ONES);
        score::of_stores([position.own_store, position.rival_store], self.half)
            + seed * (i32::from(own.seeds()) - i32::from(rival.seeds()))
            + filled * (pits_holding(own, ONES) - pits_holding(rival, ONES))
            + spilling * (own_spilling - pits_holding(rival, self.distances + ONES))
            + free_turn * (pits_holding(own, self.distances) - own_spilling)
    }
}

/// How many pits of `row` hold at least their byte of `least`.
#[inline(always)]
fn pits_holding(row: Row, least: u64) -> i32 {
    Row((((row.0 | (0x80 * ONES)) - least) >> 7) & ONES).seeds().into()
}
