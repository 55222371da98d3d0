//! What the rules and the tables say of a position's moves, before any is searched.

use std::hint::select_unpredictable;

use super::{Moves, Node, Search, moves::pits_of};
use crate::{
    solver::{
        question::{Question, Sequel},
        transposition_table::Bounds,
    },
    system,
};

/// Stands for the rank of a position that has none, and is never in the table.
const UNRANKED: u64 = u64::MAX;

/// A proof of fewer nodes is kept only by the thread that made it.
const WORTH_SHARING: u64 = 8;

/// The least and the most that the player who made a move is known to get.
#[derive(Clone, Copy)]
pub struct Range {
    pub least: i32,
    pub most: i32,
}

impl Node {
    /// `seeds` were in play before the move.
    #[inline(always)]
    fn range(&self, Bounds { own, rival }: Bounds, seeds: i32) -> Range {
        let (mover, other) = select_unpredictable(self.again, (own, rival), (rival, own));
        Range { least: seeds - self.question.seeds + mover, most: seeds - other }
    }
}

impl Search<'_> {
    #[inline(always)]
    fn rank<const PITS: usize>(&self, question: &Question) -> u64 {
        match question.seeds <= i32::from(self.shared.ranking.most_seeds) {
            true => self.shared.ranking.rank(question.rows, PITS),
            false => UNRANKED,
        }
    }

    /// What the endgame table or the transposition table holds at `rank`.
    #[inline(always)]
    fn shared_bounds(&self, rank: u64, seeds: i32) -> Bounds {
        if seeds > self.shared.endgame_seeds {
            return self.shared.table.bounds(rank);
        }
        let own = i32::from(self.shared.endgame[rank as usize]);
        Bounds { own, rival: seeds - own }
    }

    /// What is known of the move to `node` from a position of `seeds`. Only for a `costly` one is
    /// it worth waiting for the large tables.
    #[inline(always)]
    pub(super) fn range<const PITS: usize>(&self, node: &Node, seeds: i32, costly: bool) -> Range {
        let question = &node.question;
        let mut bounds = self.recent.bounds(question.rows).unwrap_or_default();
        if costly {
            bounds = bounds.and(self.shared_bounds(self.rank::<PITS>(question), question.seeds));
        }
        node.range(bounds, seeds)
    }

    /// Keeps `share`, which took `nodes` to prove, as the answer to `question`.
    #[inline(always)]
    pub(super) fn record<const PITS: usize>(
        &mut self,
        question: &Question,
        share: i32,
        nodes: u64,
    ) {
        if self.abandoned {
            return;
        }
        let bounds = select_unpredictable(
            share >= question.need,
            Bounds { own: share, rival: 0 },
            Bounds { own: 0, rival: question.seeds - share },
        );
        self.recent.record(question.rows, bounds);
        if nodes >= WORTH_SHARING && question.seeds <= i32::from(self.shared.ranking.most_seeds) {
            let rank = self.shared.ranking.rank(question.rows, PITS);
            self.shared.table.record(rank, bounds, nodes);
        }
    }

    /// Fills `moves` with those that the rules and the tables leave open, and returns the best
    /// share of the others. If that meets the need, none is left open. The transposition table is
    /// read only for a `costly` question.
    #[inline(always)]
    pub(super) fn generate<const PITS: usize>(
        &mut self,
        question: &Question,
        costly: bool,
        moves: &mut Moves,
    ) -> i32 {
        self.count_node();
        let sower = self.shared.sower;
        let Question { seeds, need, .. } = *question;
        let (mut best, mut open, mut endings) = (0, 0_u32, 0_u32);
        for pit in question.rows.own.legal() {
            let (question, again) = match question.after(&sower, pit) {
                Sequel::Share(share) if share >= need => return share,
                Sequel::Share(share) => {
                    best = best.max(share);
                    continue;
                }
                Sequel::Open { question, again } => (question, again),
            };
            let node = Node { question, again };
            if let Some(bounds) = self.recent.bounds(question.rows) {
                let Range { least, most } = node.range(bounds, seeds);
                if least >= need {
                    return least;
                } else if most < need {
                    best = best.max(most);
                    continue;
                }
            }
            moves.set_node(pit, node);
            open |= 1 << pit;
            endings |= u32::from(question.seeds <= self.shared.endgame_seeds) << pit;
        }
        let distant = select_unpredictable(costly, open, open & endings);
        if distant != 0 {
            // Every one is asked for before any is read, so that the cache misses overlap.
            let mut ranks = [0; 8];
            for pit in pits_of(distant) {
                ranks[pit] = self.rank::<PITS>(&moves.node(pit).question);
                system::prefetch(select_unpredictable(
                    endings >> pit & 1 == 1,
                    self.shared.endgame.as_ptr().wrapping_add(ranks[pit] as usize),
                    self.shared.table.address(ranks[pit]),
                ));
            }
            for pit in pits_of(distant) {
                let node = moves.node(pit);
                let Range { least, most } =
                    node.range(self.shared_bounds(ranks[pit], node.question.seeds), seeds);
                if least >= need {
                    return least;
                }
                best = best.max(select_unpredictable(most < need, most, 0));
                open &= !(u32::from(most < need) << pit);
            }
        }
        moves.open = open;
        best
    }
}
