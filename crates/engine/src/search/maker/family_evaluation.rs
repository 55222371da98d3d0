//! What a position of a game beyond Kalah is worth without looking ahead.

use mancala_rules::{Position, Side, Variant};

use crate::{
    search::score,
    sowing_style::{leaves_a_seed, sows_store},
};

/// What each feature is worth, in 64ths of a seed in store. Unless it is the mover's alone, a
/// feature counts for the mover's row and against the rival's.
#[derive(Clone, Copy)]
struct Weights {
    /// Each seed in the row.
    seed: i32,
    /// Each seed again, times the share of all seeds that is banked: the final sweep draws near.
    late_seed: i32,
    /// Each pit that holds seeds.
    filled: i32,
    /// Each pit whose seeds would stay in the row: a waiting move.
    waiting: i32,
    /// Each pit of one or two seeds, which the rival can make two or three.
    thin: i32,
    /// Each pit that would lap the board: a kroo, in Oware.
    lapping: i32,
    /// A tuzdyk, for every 16 seeds in play.
    tuzdyk: i32,
    /// Each seed of the mover's largest capture.
    threat: i32,
    /// Each seed of the rival's largest capture, were it the rival's turn.
    danger: i32,
    /// Each of the mover's pits that reaches the store exactly.
    free_turn: i32,
    /// Having the move, for every 16 seeds in play. A turn of relays banks a share of the board.
    initiative: i32,
}

const STORES_ALONE: Weights = Weights {
    seed: 0,
    late_seed: 0,
    filled: 0,
    waiting: 0,
    thin: 0,
    lapping: 0,
    tuzdyk: 0,
    threat: 0,
    danger: 0,
    free_turn: 0,
    initiative: 0,
};

// From logistic regressions on the results of self-play. `docs/pepper.md` has the method.
const OWARE: Weights = Weights {
    seed: 2,
    late_seed: -9,
    filled: 51,
    waiting: 30,
    thin: -6,
    lapping: 91,
    threat: 42,
    danger: -19,
    ..STORES_ALONE
};
const TOGUZ: Weights = Weights {
    seed: -41,
    late_seed: 114,
    filled: 270,
    waiting: 89,
    tuzdyk: 206,
    threat: 52,
    danger: -13,
    ..STORES_ALONE
};
const MANGALA: Weights = Weights {
    seed: 2,
    late_seed: -12,
    filled: 100,
    waiting: -172,
    threat: 31,
    danger: -5,
    free_turn: 44,
    ..STORES_ALONE
};
const AVALANCHE: Weights = Weights {
    seed: 7,
    late_seed: 14,
    filled: -30,
    waiting: 91,
    free_turn: 94,
    initiative: 67,
    ..STORES_ALONE
};
const CONGKAK: Weights = Weights {
    seed: 24,
    late_seed: -37,
    filled: -108,
    waiting: 219,
    free_turn: 265,
    initiative: 248,
    ..STORES_ALONE
};

pub(super) struct Evaluation {
    variant: Variant,
    weights: Weights,
    total: u8,
}

/// The features of one row.
#[derive(Default)]
struct Row {
    seeds: i32,
    filled: i32,
    waiting: i32,
    thin: i32,
    lapping: i32,
    tuzdyk: i32,
    largest_capture: i32,
    free_turns: i32,
}

impl Evaluation {
    pub fn new(variant: Variant, position: &Position) -> Evaluation {
        let weights = match variant {
            Variant::Oware => OWARE,
            Variant::Toguz => TOGUZ,
            Variant::Mangala => MANGALA,
            Variant::Avalanche => AVALANCHE,
            Variant::Congkak => CONGKAK,
            _ => STORES_ALONE,
        };
        Evaluation { variant, weights, total: position.total_seeds() }
    }

    pub fn estimate(&self, position: &Position, mover: Side) -> i32 {
        let (own, rival) = (self.row(position, mover), self.row(position, !mover));
        let (weights, total, in_play) =
            (&self.weights, i32::from(self.total), own.seeds + rival.seeds);
        let per_pit = weights.filled * (own.filled - rival.filled)
            + weights.waiting * (own.waiting - rival.waiting)
            + weights.thin * (own.thin - rival.thin)
            + weights.lapping * (own.lapping - rival.lapping)
            + weights.free_turn * own.free_turns;
        let per_seed = weights.seed * total + weights.late_seed * (total - in_play);
        let lasting = weights.tuzdyk * (own.tuzdyk - rival.tuzdyk) + weights.initiative;
        score::of_stores([mover, !mover].map(|side| position.store(side)), self.total / 2)
            + per_pit
            + per_seed * (own.seeds - rival.seeds) / total
            + lasting * in_play / 16
            + weights.threat * own.largest_capture
            + weights.danger * rival.largest_capture
    }

    /// A glance, not the rules: it follows a pit's first sowing only, and sees only a capture of
    /// the one rival's pit where that ends.
    #[inline(always)]
    fn row(&self, position: &Position, side: Side) -> Row {
        let (own, rival) = (position.row(side), position.row(!side));
        let leaves_one = leaves_a_seed(self.variant);
        let store = usize::from(sows_store(self.variant));
        let (pits, lap) = (own.len(), 2 * own.len() + store);
        let mut row = Row { tuzdyk: position.claimed(!side).is_some().into(), ..Row::default() };
        for (index, &seeds) in own.iter().enumerate() {
            let sown = usize::from(seeds) - usize::from(leaves_one && seeds > 1);
            let (is_filled, reach) = (seeds > 0, index + sown);
            row.seeds += i32::from(seeds);
            row.filled += i32::from(is_filled);
            row.waiting += i32::from(is_filled && reach < pits);
            row.thin += i32::from(is_filled && seeds <= 2);
            row.lapping += i32::from(sown >= lap);
            row.free_turns += i32::from(store == 1 && reach == pits);
            let (landing, added) = if reach < lap { (reach, 1) } else { (reach - lap, 2) };
            if let Some(&there) = rival.get(landing.wrapping_sub(pits + store)) {
                let seeds = i32::from(there) + added;
                let is_taken = match self.variant {
                    Variant::Oware => added == 1 && matches!(seeds, 2 | 3),
                    _ => seeds % 2 == 0,
                };
                row.largest_capture = row.largest_capture.max(seeds * i32::from(is_taken));
            }
        }
        row
    }
}
