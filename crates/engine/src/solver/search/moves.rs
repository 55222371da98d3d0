use std::hint::select_unpredictable;

use super::{Processor, Search, UNRANKED};
use crate::{
    solver::{
        ordering::{Estimate, Network, UNIT},
        question::{Question, Sequel},
        transposition_table::Bounds,
    },
    system,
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
    pub rank: u64,
    /// The player who moved here moves again.
    pub again: bool,
}

/// The moves of one position that are still open, by pit.
#[derive(Default)]
pub struct Moves {
    pub nodes: [Node; 8],
    /// For the player who makes the move.
    pub estimates: [Estimate; 8],
    /// Eight times the merit plus the pit, so that the largest names its pit. Zero without one.
    merits: [i32; 8],
    /// A bit for each pit.
    open: u32,
    /// A bit for each pit whose estimate comes from looking ahead.
    pub refined: u32,
}

fn pits_of(mut bits: u32) -> impl Iterator<Item = usize> {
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
    pub fn is_ordered(&self) -> bool {
        self.merits != [0; 8]
    }

    #[inline(always)]
    pub fn pits(&self) -> impl Iterator<Item = usize> + use<> {
        pits_of(self.open)
    }

    /// The pit to try next: without estimates, the one nearest the store.
    #[inline(always)]
    pub fn best(&self) -> usize {
        let top = self.merits.into_iter().fold(0, i32::max) as u32;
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

    #[inline(always)]
    pub fn estimate<P: Processor, const PITS: usize>(&mut self, network: &Network) {
        for pit in self.pits() {
            self.set_estimate(pit, P::estimate::<PITS>(network, &self.nodes[pit].question));
        }
    }

    /// `estimate` is for the player who moves after `pit`.
    #[inline(always)]
    pub fn set_estimate(&mut self, pit: usize, estimate: Estimate) {
        let estimate = estimate.for_last_mover(self.nodes[pit].again);
        self.estimates[pit] = estimate;
        self.merits[pit] = 8 * (DEAREST - estimate.price() + NEARNESS * pit as i32) + pit as i32;
    }
}

impl Search<'_> {
    #[inline(always)]
    pub(super) fn rank<const PITS: usize>(&self, question: &Question) -> u64 {
        match question.seeds <= i32::from(self.shared.ranking.most_seeds) {
            true => self.shared.ranking.rank(question.rows, PITS),
            false => UNRANKED,
        }
    }

    #[inline(always)]
    fn fetch(&self, rank: u64, seeds: i32) {
        system::prefetch(select_unpredictable(
            seeds <= self.shared.endgame_seeds,
            self.shared.endgame.as_ptr().wrapping_add(rank as usize),
            self.shared.table.address(rank),
        ));
    }

    /// Asks early for what the children of every open move will need from memory.
    #[inline(always)]
    pub(super) fn fetch_ahead<const PITS: usize>(&self, moves: &Moves) {
        for pit in moves.pits() {
            let question = &moves.nodes[pit].question;
            for reply in question.rows.own.legal() {
                if let Sequel::Open { question, .. } = question.after(&self.shared.sower, reply) {
                    self.fetch(self.rank::<PITS>(&question), question.seeds);
                }
            }
        }
    }

    /// The least and the most that the player who moved to `node` is known to get of `seeds`.
    #[inline(always)]
    pub(super) fn range(&self, node: &Node, seeds: i32) -> (i32, i32) {
        let left = node.question.seeds;
        let Bounds { own, rival } = if left <= self.shared.endgame_seeds {
            let own = i32::from(self.shared.endgame[node.rank as usize]);
            Bounds { own, rival: left - own }
        } else {
            self.shared.table.bounds(node.rank)
        };
        let (mover, other) = select_unpredictable(node.again, (own, rival), (rival, own));
        (seeds - left + mover, seeds - other)
    }

    /// Fills `moves` with those that the rules and the tables leave open, and returns the best
    /// share of the others. If that meets the need, none is left open.
    #[inline(always)]
    pub(super) fn generate<const PITS: usize>(
        &mut self,
        question: &Question,
        moves: &mut Moves,
    ) -> i32 {
        self.count_node();
        let shared = &self.shared;
        let (mut best, mut sown) = (0, 0_u32);
        // Every child is asked for before any is read, so that the cache misses overlap.
        for pit in question.rows.own.legal() {
            match question.after(&shared.sower, pit) {
                Sequel::Share(share) if share >= question.need => return share,
                Sequel::Share(share) => best = best.max(share),
                Sequel::Open { question, again } => {
                    let rank = self.rank::<PITS>(&question);
                    self.fetch(rank, question.seeds);
                    moves.nodes[pit % 8] = Node { question, rank, again };
                    sown |= 1 << pit;
                }
            }
        }
        let mut open = 0;
        for pit in pits_of(sown) {
            let (least, most) = self.range(&moves.nodes[pit], question.seeds);
            if least >= question.need {
                return least;
            }
            best = best.max(select_unpredictable(most < question.need, most, 0));
            open |= u32::from(most >= question.need) << pit;
        }
        moves.open = open;
        best
    }
}
