//! The proof search: depth first, with a yes-or-no question in place of a window.

mod look_ahead;
mod moves;
mod processor;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use moves::{Moves, Node};
use processor::Processor;
pub use processor::answer;

use super::{
    Limit, Progress,
    ordering::{Network, UNIT},
    question::Question,
    ranking::Ranking,
    transposition_table::{Bounds, Buckets},
};
use crate::packed::Sower;

/// The nodes between two looks at the limit.
const POLL: u64 = 512;
/// Stands for the rank of a position that has none, and is never in the table.
const UNRANKED: u64 = u64::MAX;
/// Threads share out the moves of positions at least so many seeds above the endgame table.
const SHARED_HEIGHT: i32 = 6;
/// With worse odds than these every move will have to be refuted, so their order hardly matters.
const HOPELESS: i32 = -3 * UNIT;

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
    /// The ranks that some thread is searching, by remainder. Empty with one thread.
    pub busy: &'a [AtomicU64],
}

/// One thread's search.
struct Search<'a> {
    shared: Shared<'a>,
    nodes: u64,
    next_poll: u64,
    abandoned: bool,
}

impl<'a> Search<'a> {
    fn run<P: Processor, const PITS: usize>(shared: Shared<'a>, question: Question) -> Option<i32> {
        let mut search = Search { shared, nodes: 0, next_poll: POLL, abandoned: false };
        let node = Node { question, rank: search.rank::<PITS>(&question), again: true };
        let share = match search.range(&node, question.seeds) {
            (least, _) if least >= question.need => least,
            (_, most) if most < question.need => most,
            _ => P::prove::<PITS>(&mut search, &node, 0),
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

    #[inline(always)]
    fn record(&self, node: &Node, share: i32, nodes: u64) {
        if !self.abandoned && node.rank != UNRANKED {
            let bounds = match share >= node.question.need {
                true => Bounds { own: share, rival: 0 },
                false => Bounds { own: 0, rival: node.question.seeds - share },
            };
            self.shared.table.record(node.rank, bounds, nodes);
        }
    }

    /// A lower bound on the mover's share if it meets the need, or else an upper bound. `odds` are
    /// those guessed for it.
    #[inline(always)]
    fn prove<P: Processor, const PITS: usize>(&mut self, node: &Node, odds: i32) -> i32 {
        let first_node = self.nodes;
        let mut moves = Moves::default();
        let mut share = self.generate::<PITS>(&node.question, &mut moves);
        if !moves.is_empty() {
            if odds >= HOPELESS && !moves.is_forced() {
                moves.estimate::<P, PITS>(self.shared.network);
            } else if !moves.is_forced() {
                self.fetch_ahead::<PITS>(&moves);
            }
            share = share.max(self.try_moves::<P, PITS>(node, odds, &mut moves));
        }
        self.record(node, share, self.nodes - first_node);
        share
    }

    #[inline(always)]
    fn try_moves<P: Processor, const PITS: usize>(
        &mut self,
        node: &Node,
        odds: i32,
        moves: &mut Moves,
    ) -> i32 {
        let Question { seeds, need, .. } = node.question;
        let busy = self.shared.busy;
        let shares_out = !busy.is_empty() && seeds >= self.shared.endgame_seeds + SHARED_HEIGHT;
        let ordered = moves.is_ordered();
        let (mut best, mut tried_one) = (0, false);
        while !moves.is_empty() {
            let pit = moves.best();
            let child = &moves.nodes[pit];
            // A move tried before this one may have reached the same position.
            let (least, most) = self.range(child, seeds);
            let share = if least >= need {
                least
            } else if most < need {
                most
            } else if let Some(depth) = moves.look_ahead_due(pit) {
                self.refine::<P, PITS>(moves, pit, depth);
                continue;
            } else {
                let odds = if ordered { moves.estimates[pit].odds } else { odds };
                let claim = shares_out.then(|| &busy[child.rank as usize % busy.len()]);
                if let Some(claim) = claim {
                    // A first try is often the only one needed, so threads go into it together.
                    let all_needed = tried_one || !ordered;
                    if all_needed && claim.load(Relaxed) == child.rank && moves.put_off(pit) {
                        continue;
                    }
                    claim.store(moves.nodes[pit].rank, Relaxed);
                }
                let child = &moves.nodes[pit];
                let share = P::prove::<PITS>(self, child, if child.again { odds } else { -odds });
                claim.inspect(|claim| claim.store(0, Relaxed));
                if child.again { seeds - child.question.seeds + share } else { seeds - share }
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
