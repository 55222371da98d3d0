use std::hint::select_unpredictable;

use super::Processor;
use crate::solver::{
    ordering::{Estimate, Network, UNIT},
    question::Question,
};

/// Among moves of about one price, always preferring the pit nearer the store makes more lines
/// run together, which the network cannot see.
const NEARNESS: i32 = UNIT / 5;
/// Above any price, so that a move's merit is positive.
const DEAREST: i32 = 1 << 21;
/// The merit of a move that another thread is searching.
const PUT_OFF: i32 = 1;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub question: Question,
    /// The player who moved here moves again.
    pub again: bool,
}

/// The moves of one position that are still open, by pit.
#[derive(Default)]
pub struct Moves {
    /// The question after each move.
    questions: [Question; 8],
    /// Whether the same player asks it.
    again: [bool; 8],
    /// The moves have estimates.
    pub is_ordered: bool,
    /// For the player who makes the move.
    pub estimates: [Estimate; 8],
    /// Eight times the merit plus the pit, so that the largest names its pit. Zero without one.
    merits: [i32; 8],
    /// A bit for each pit.
    pub open: u32,
    /// A bit for each pit whose estimate comes from looking ahead.
    pub refined: u32,
}

#[inline(always)]
pub fn pits_of(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pit = (bits != 0).then_some(bits.trailing_zeros() as usize % 8)?;
        bits &= bits - 1;
        Some(pit)
    })
}

impl Moves {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.open == 0
    }

    #[inline(always)]
    pub fn is_forced(&self) -> bool {
        self.open & self.open.wrapping_sub(1) == 0
    }

    #[inline(always)]
    pub fn node(&self, pit: usize) -> Node {
        Node { question: self.questions[pit % 8], again: self.again[pit % 8] }
    }

    #[inline(always)]
    pub fn set_node(&mut self, pit: usize, node: Node) {
        (self.questions[pit % 8], self.again[pit % 8]) = (node.question, node.again);
    }

    #[inline(always)]
    pub fn pits(&self) -> impl Iterator<Item = usize> + use<> {
        pits_of(self.open)
    }

    /// The pit to try next: without estimates, the one nearest the store.
    #[inline(always)]
    pub fn best<const PITS: usize>(&self) -> usize {
        // Volatile, so that they are read one by one: a wide read would wait for the narrow writes.
        // SAFETY: the pointer comes from a reference.
        let merit = |pit: usize| unsafe { (&raw const self.merits[pit]).read_volatile() };
        let top = (0..PITS).map(merit).fold(0, i32::max) as u32;
        select_unpredictable(top == 0, (self.open | 1).ilog2(), top) as usize % 8
    }

    #[inline(always)]
    pub fn remove(&mut self, pit: usize) {
        self.merits[pit] = 0;
        self.open &= !(1 << pit);
    }

    /// Moves `pit` behind all the others, unless it is there already.
    pub fn put_off(&mut self, pit: usize) -> bool {
        for other in self.pits() {
            if self.merits[other] == 0 {
                self.merits[other] = 8 * (PUT_OFF + 1) + other as i32;
            }
        }
        let last = 8 * PUT_OFF + pit as i32;
        std::mem::replace(&mut self.merits[pit], last) != last
    }

    /// Estimates the moves, nearest the store first, until one has a price below `enough`.
    #[inline(always)]
    pub fn estimate<P: Processor, const PITS: usize>(&mut self, network: &Network, enough: i32) {
        self.is_ordered = true;
        let mut left = self.open;
        while let Some(pit) = left.checked_ilog2() {
            left ^= 1 << pit;
            let pit = pit as usize % 8;
            self.set_estimate(pit, P::estimate::<PITS>(network, &self.questions[pit]));
            if self.estimates[pit].price() < enough {
                break;
            }
        }
    }

    /// `estimate` is for the player who moves after `pit`.
    #[inline(always)]
    pub fn set_estimate(&mut self, pit: usize, estimate: Estimate) {
        let estimate = estimate.for_last_mover(self.again[pit]);
        self.estimates[pit] = estimate;
        self.merits[pit] = 8 * (DEAREST - estimate.price() + NEARNESS * pit as i32) + pit as i32;
    }
}
