//! The proof search: depth first, with a yes-or-no question in place of a window.

mod known;
mod look_ahead;
mod moves;
mod processor;

use std::{
    hint::select_unpredictable,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use known::Range;
use moves::{Moves, Node};
use processor::Processor;
pub use processor::answer;

use super::{
    Limit, Progress,
    ordering::{Estimate, Network, UNIT},
    question::Question,
    ranking::Ranking,
    recent::{self, Recent},
    transposition_table::Buckets,
};
use crate::packed::Sower;

/// The nodes between two looks at the limit.
const POLL: u64 = 512;
/// With worse odds than these every move will have to be refuted, so their order hardly matters.
const HOPELESS: i32 = -3 * UNIT / 2;
/// A move at a lower price than this is tried without a look at the others.
const BARGAIN: i32 = 2 * UNIT;
/// A question of so many nodes is worth a wait for the transposition table, and sharing out.
const COSTLY_NODES: u64 = 32;
const COSTLY: i32 = COSTLY_NODES.ilog2() as i32 * UNIT;

/// What the threads of one search share.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub sower: Sower,
    pub ranking: &'a Ranking,
    pub network: &'a Network,
    pub endgame: &'a [u8],
    pub endgame_seeds: i32,
    pub table: Buckets<'a>,
    pub limit: &'a Limit,
    pub progress: &'a Progress,
    /// The search ends when the solver's nodes reach this.
    pub last_node: u64,
    pub finished: &'a AtomicBool,
    /// The hashes of the positions that some thread is searching. Empty with one thread.
    pub busy: &'a [AtomicU64],
}

/// One thread's search.
struct Search<'a> {
    shared: Shared<'a>,
    recent: &'a mut Recent,
    nodes: u64,
    next_poll: u64,
    abandoned: bool,
}

/// What is expected of a question before it is searched.
#[derive(Clone, Copy)]
struct Guess {
    /// As in an [`Estimate`].
    odds: i32,
    /// The binary logarithm of the nodes that the likelier answer takes.
    work: i32,
}

impl From<Estimate> for Guess {
    #[inline(always)]
    fn from(Estimate { odds, proof, refutation }: Estimate) -> Guess {
        Guess { odds, work: select_unpredictable(odds > 0, proof, refutation) }
    }
}

impl Guess {
    #[inline(always)]
    fn is_costly(self) -> bool {
        self.work >= COSTLY
    }
}

impl<'a> Search<'a> {
    fn run<P: Processor, const PITS: usize>(
        shared: Shared<'a>,
        recent: &'a mut Recent,
        question: Question,
    ) -> Option<i32> {
        let mut search = Search { shared, recent, nodes: 0, next_poll: POLL, abandoned: false };
        let root = Node { question, again: true };
        let share = match search.range::<PITS>(&root, question.seeds, true) {
            Range { least, .. } if least >= question.need => least,
            Range { most, .. } if most < question.need => most,
            _ => P::prove::<PITS>(&mut search, &question, Guess { odds: 0, work: 32 * UNIT }),
        };
        shared.finished.store(true, Relaxed);
        shared.progress.add_nodes(search.nodes + POLL - search.next_poll);
        (!search.abandoned).then_some(share)
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        let shared = &self.shared;
        self.next_poll += POLL;
        self.abandoned |= shared.progress.add_nodes(POLL) >= shared.last_node
            || shared.finished.load(Relaxed)
            || shared.limit.is_interrupted();
    }

    /// A lower bound on the mover's share if it meets the need, or else an upper bound.
    #[inline(always)]
    fn prove<P: Processor, const PITS: usize>(&mut self, question: &Question, guess: Guess) -> i32 {
        let first_node = self.nodes;
        let mut moves = Moves::default();
        let mut share = self.generate::<PITS>(question, guess.is_costly(), &mut moves);
        if !moves.is_empty() {
            if guess.odds >= HOPELESS && !moves.is_forced() {
                moves.estimate::<P, PITS>(self.shared.network, BARGAIN);
            }
            share = share.max(self.try_moves::<P, PITS>(question, guess, &mut moves));
        }
        self.record::<PITS>(question, share, self.nodes - first_node);
        share
    }

    #[inline(always)]
    fn try_moves<P: Processor, const PITS: usize>(
        &mut self,
        &Question { seeds, need, .. }: &Question,
        guess: Guess,
        moves: &mut Moves,
    ) -> i32 {
        let (busy, first_node) = (self.shared.busy, self.nodes);
        let ordered = moves.is_ordered;
        let (mut best, mut tried_one) = (0, false);
        while !moves.is_empty() {
            let pit = moves.best::<PITS>();
            let mut guess = match ordered {
                true => Guess::from(moves.estimates[pit]),
                false => Guess { work: guess.work - UNIT, ..guess },
            };
            // Once the work has begun to mount, a small guess is not trusted.
            if self.nodes - first_node >= COSTLY_NODES {
                guess.work = guess.work.max(COSTLY);
            }
            // A move tried before this one may have reached the same position.
            let Range { least, most } =
                self.range::<PITS>(&moves.node(pit), seeds, guess.is_costly());
            let share = if least >= need {
                least
            } else if most < need {
                most
            } else if let Some(depth) = moves.look_ahead_due(pit) {
                self.refine::<P, PITS>(moves, pit, depth);
                continue;
            } else {
                let claim = (!busy.is_empty() && guess.is_costly()).then(|| {
                    let hash = recent::hash(moves.node(pit).question.rows);
                    (&busy[(hash >> 32) as usize % busy.len()], hash)
                });
                if let Some((claim, hash)) = claim {
                    // A first try is often the only one needed, so threads go into it together.
                    let all_needed = tried_one || !ordered;
                    if all_needed && claim.load(Relaxed) == hash && moves.put_off(pit) {
                        continue;
                    }
                    claim.store(hash, Relaxed);
                }
                let Node { question, again } = &moves.node(pit);
                let odds = select_unpredictable(*again, guess.odds, -guess.odds);
                let share = P::prove::<PITS>(self, question, Guess { odds, ..guess });
                claim.inspect(|(claim, _)| claim.store(0, Relaxed));
                select_unpredictable(*again, seeds - question.seeds + share, seeds - share)
            };
            if share >= need || self.abandoned {
                return share;
            }
            best = best.max(share);
            tried_one = true;
            moves.remove(pit);
        }
        best
    }
}
