//! Toguz Kumalak on nine pits, a byte each.

use std::sync::OnceLock;

use mancala_rules::{Pit, Position, Side, Variant};

use super::{
    board::{Board, Pits, hash, pit_inputs},
    network::Network,
};
use crate::Weights;

const PITS: usize = 9;
const LAP: usize = 2 * PITS;
const SEEDS: usize = 162;
const ONES: u128 = 0x01_0101_0101_0101_0101;
/// In place of a tuzdyk's index: a byte beyond the pits, which is as empty as a tuzdyk.
const NONE: u8 = 15;
/// The numbers of seeds in a pit that the network tells apart, and a tuzdyk.
const KINDS: usize = 3 * LAP + 1;
/// The sizes of a capture that the network tells apart, and the making of a tuzdyk.
const CAPTURES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toguz {
    /// The mover's first.
    rows: [u128; 2],
    /// The index of the tuzdyk that lies in each row.
    tuzdyks: [u8; 2],
    margin: i32,
}

/// `BEFORE[n]` has a seed in each of the first `n` pits sown from the mover's first, over two laps.
static BEFORE: [[u128; 2]; 2 * LAP] = {
    let (mut before, mut pit) = ([[0; 2]; 2 * LAP], 0);
    while pit + 1 < before.len() {
        before[pit + 1] = before[pit];
        before[pit + 1][pit / PITS % 2] += 1 << (8 * (pit % PITS));
        pit += 1;
    }
    before
};

#[inline(always)]
fn mask(index: usize) -> u128 {
    0xff << (8 * index)
}

#[inline(always)]
fn seeds(row: u128) -> i32 {
    ((row as u64).wrapping_mul(ONES as u64) >> 56) as i32 + (row >> 64) as i32
}

impl Toguz {
    /// Whether the player whose rival has `row` may make a tuzdyk of its pit at `index`.
    #[inline(always)]
    fn may_claim(&self, row: usize, index: usize) -> bool {
        self.tuzdyks[row] == NONE
            && index != PITS - 1
            && usize::from(self.tuzdyks[1 - row]) != index
    }

    /// The best that the owner of `row` could capture in one move: half the seeds, or for a tuzdyk
    /// the last of the [`CAPTURES`].
    #[inline(always)]
    fn threat(&self, pits: &[[u8; 16]; 2], row: usize) -> u16 {
        /// For each count of pits from the mover's first, the rival's pit there and its laps.
        static LANDING: [[u8; 2]; 256 + PITS] = {
            let (mut landing, mut reach) = ([[NONE, 0]; 256 + PITS], 0);
            while reach < landing.len() {
                if reach % LAP >= PITS {
                    landing[reach] = [(reach % LAP - PITS) as u8, (reach / LAP + 1) as u8];
                }
                reach += 1;
            }
            landing
        };
        let (mut most, mut threes) = (0, 0_u32);
        for (index, &seeds) in pits[row][..PITS].iter().enumerate() {
            let [last, added] = LANDING[index + usize::from(seeds) - usize::from(seeds > 1)];
            let held = pits[1 - row][usize::from(last & 15)] + added;
            most = most.max(if held.is_multiple_of(2) { held } else { 0 });
            threes |= u32::from(held == 3) << last;
        }
        let claims = Pits(threes).iter().any(|index| self.may_claim(1 - row, index));
        if claims { CAPTURES as u16 - 1 } else { u16::from(most / 2).min(CAPTURES as u16 - 2) }
    }
}

impl Board for Toguz {
    const VARIANT: Variant = Variant::Toguz;
    const PITS: usize = PITS;
    const SEEDS: u8 = SEEDS as u8;
    const INPUTS: usize = LAP * KINDS + 2 * CAPTURES + 3 * (SEEDS / 2 + 1);

    fn network() -> &'static Network {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Network::new::<Toguz>(Weights::TOGUZ.bytes()))
    }

    fn new(position: &Position, seat: Side) -> Toguz {
        let row = |side| position.row(side).iter().rfold(0, |row, &it| row << 8 | u128::from(it));
        let tuzdyk = |side| position.claimed(side).map_or(NONE, |pit: Pit| pit.index() as u8);
        let sides = [seat, !seat];
        Toguz { rows: sides.map(row), tuzdyks: sides.map(tuzdyk), margin: position.margin(seat) }
    }

    #[inline(always)]
    fn margin(&self) -> i32 {
        self.margin
    }

    #[cfg(feature = "tools")]
    fn with_margin(self, margin: i32) -> Toguz {
        Toguz { margin, ..self }
    }

    #[inline(always)]
    fn row_seeds(&self) -> [i32; 2] {
        [seeds(self.rows[0]), seeds(self.rows[1])]
    }

    #[inline(always)]
    fn legal(&self) -> Pits {
        const LOW_BITS: u64 = 0x7f * ONES as u64;
        let (first_eight, ninth) = (self.rows[0] as u64, self.rows[0] >> 64);
        let filled = Pits::flagged(((first_eight & LOW_BITS) + LOW_BITS) | first_eight);
        Pits(filled.0 | u32::from(ninth != 0) << 8)
    }

    #[inline(always)]
    fn play(&self, index: usize) -> Toguz {
        let lifted = usize::from(self.rows[0].to_le_bytes()[index]);
        let first = index + usize::from(lifted == 1);
        let (laps, end) = (ONES * (lifted / LAP) as u128, first + lifted % LAP);
        let sown = |row: usize| laps + BEFORE[end][row] - BEFORE[first][row];
        let (own, rival) = ((self.rows[0] & !mask(index)) + sown(0), self.rows[1] + sown(1));

        let [own_tuzdyk, mut rival_tuzdyk] = self.tuzdyks;
        let mut taken = 0;
        if let Some(last) = ((end + LAP - 1) % LAP).checked_sub(PITS) {
            let held = rival.to_le_bytes()[last];
            if held == 3 && self.may_claim(1, last) {
                rival_tuzdyk = last as u8;
            }
            taken = if held.is_multiple_of(2) { mask(last) } else { 0 };
        }
        let gained = rival & (taken | mask(rival_tuzdyk.into()));
        let lost = own & mask(own_tuzdyk.into());
        Toguz {
            rows: [rival - gained, own - lost],
            tuzdyks: [rival_tuzdyk, own_tuzdyk],
            margin: seeds(lost) - seeds(gained) - self.margin,
        }
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let [own, rival] = self.rows;
        let ninths = [(own >> 64) as u8, (rival >> 64) as u8];
        let rest = u32::from_le_bytes([ninths[0], ninths[1], self.tuzdyks[0], self.tuzdyks[1]]);
        hash([own as u64, rival as u64, u64::from(rest) | (self.margin as u64) << 32])
    }

    /// What each pit holds, each player's best capture, and the pairs in each row and in play.
    #[inline(always)]
    fn inputs(&self) -> impl AsRef<[u16]> {
        static KIND: [u8; 256] = pit_inputs(KINDS - 1, LAP);
        let pits = [self.rows[0].to_le_bytes(), self.rows[1].to_le_bytes()];
        let mut inputs = [0; LAP + 5];
        for (pit, input) in inputs[..LAP].iter_mut().enumerate() {
            let seeds = pits[pit / PITS][pit % PITS];
            *input = (pit * KINDS) as u16 + u16::from(KIND[usize::from(seeds)]);
        }
        for row in 0..2 {
            if self.tuzdyks[row] != NONE {
                inputs[row * PITS + usize::from(self.tuzdyks[row])] += KINDS as u16 - 1;
            }
            inputs[LAP + row] = (LAP * KINDS + row * CAPTURES) as u16 + self.threat(&pits, row);
        }
        let [own, rival] = self.row_seeds();
        for (sum, seeds) in [own, rival, own + rival].into_iter().enumerate() {
            let first = LAP * KINDS + 2 * CAPTURES + sum * (SEEDS / 2 + 1);
            inputs[LAP + 2 + sum] = first as u16 + seeds as u16 / 2;
        }
        inputs
    }
}
