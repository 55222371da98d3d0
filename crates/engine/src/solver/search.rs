use std::{
    hint::select_unpredictable,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::{
    Limit, Progress, memory,
    ranking::Ranking,
    table::{Bounds, Buckets},
};
use crate::packed::{Rows, Sower};

/// Can the mover get `need` of the seeds in play? The stores matter only through `need`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question {
    pub rows: Rows,
    pub need: i32,
}

/// What the threads of one search share.
pub struct Shared<'a> {
    pub sower: Sower,
    pub ranking: &'a Ranking,
    pub endgame: &'a [u8],
    pub endgame_seeds: i32,
    pub table: Buckets<'a>,
    pub limit: &'a Limit,
    pub progress: &'a Progress,
    /// The search ends when the solver's nodes reach this.
    pub last_node: u64,
    pub finished: AtomicBool,
    /// The ranks that some thread is searching, by hash. Empty with one thread.
    pub busy: Vec<AtomicU64>,
}

#[derive(Clone, Copy, Default)]
struct Child {
    rows: Rows,
    rank: u64,
    seeds: i32,
    /// The parent's mover moves again.
    again: bool,
}

/// One thread's search.
struct Search<'a> {
    shared: &'a Shared<'a>,
    nodes: u64,
    next_poll: u64,
    abandoned: bool,
}

/// The nodes between two looks at the limit.
const POLL: u64 = 512;
/// Stands for the rank of a position that has none, and is never in the table.
const UNRANKED: u64 = u64::MAX;
/// Threads share out the children of positions at least so many seeds above the endgame table.
const SHARED_HEIGHT: i32 = 6;

/// A lower bound on the mover's share if it meets the need, or else an upper bound. `None` if
/// the search was ended first. The need must be from one to all of the seeds in play.
pub fn answer(shared: &Shared, question: Question) -> Option<i32> {
    let mut search = Search { shared, nodes: 0, next_poll: POLL, abandoned: false };
    let share = match shared.sower.pits {
        1 => search.root::<1>(question),
        2 => search.root::<2>(question),
        3 => search.root::<3>(question),
        4 => search.root::<4>(question),
        5 => search.root::<5>(question),
        6 => search.root::<6>(question),
        7 => search.root::<7>(question),
        _ => search.root::<8>(question),
    };
    shared.finished.store(true, Relaxed);
    shared.progress.add_nodes(search.nodes + POLL - search.next_poll);
    (!search.abandoned).then_some(share)
}

impl Search<'_> {
    fn root<const PITS: usize>(&mut self, Question { rows, need }: Question) -> i32 {
        let seeds = i32::from(rows.seeds());
        let rank = self.rank::<PITS>(rows, seeds);
        let known = self.bounds(rank, seeds);
        if known.own >= need {
            known.own
        } else if seeds - known.rival < need {
            seeds - known.rival
        } else {
            self.expand::<PITS>(&Child { rows, rank, seeds, again: true }, need)
        }
    }

    #[inline(always)]
    fn rank<const PITS: usize>(&self, rows: Rows, seeds: i32) -> u64 {
        match seeds <= i32::from(self.shared.ranking.most_seeds) {
            true => self.shared.ranking.rank(rows, PITS),
            false => UNRANKED,
        }
    }

    #[inline(always)]
    fn bounds(&self, rank: u64, seeds: i32) -> Bounds {
        if seeds <= self.shared.endgame_seeds {
            let own = i32::from(self.shared.endgame[rank as usize]);
            Bounds { own, rival: seeds - own }
        } else {
            self.shared.table.bounds(rank)
        }
    }

    /// The least and the most that the mover is known to get of `seeds` by way of `child`.
    #[inline(always)]
    fn range(&self, child: &Child, seeds: i32) -> (i32, i32) {
        let Bounds { own, rival } = self.bounds(child.rank, child.seeds);
        let (mover, other) = select_unpredictable(child.again, (own, rival), (rival, own));
        (seeds - child.seeds + mover, seeds - other)
    }

    #[cold]
    fn poll(&mut self) {
        let shared = self.shared;
        self.next_poll += POLL;
        self.abandoned = shared.progress.add_nodes(POLL) >= shared.last_node
            || shared.finished.load(Relaxed)
            || shared.limit.is_interrupted();
    }

    fn expand<const PITS: usize>(&mut self, node: &Child, need: i32) -> i32 {
        let first_node = self.nodes;
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        let share = self.try_moves::<PITS>(node, need);
        if !self.abandoned && node.rank != UNRANKED {
            let bounds = match share >= need {
                true => Bounds { own: share, rival: 0 },
                false => Bounds { own: 0, rival: node.seeds - share },
            };
            self.shared.table.record(node.rank, bounds, self.nodes - first_node);
        }
        share
    }

    #[inline(always)]
    fn try_moves<const PITS: usize>(&mut self, node: &Child, need: i32) -> i32 {
        let Shared { sower, endgame, endgame_seeds, table, .. } = *self.shared;
        let seeds = node.seeds;
        let mut children = [Child::default(); 8];
        let mut scores = [0; 8];
        let mut count = 0;
        let mut best = 0;
        for pit in node.rows.own.legal() {
            let sown = sower.sow(node.rows, pit);
            let banked = i32::from(sown.banked);
            if banked >= need {
                return banked;
            }
            let mut again = sown.ends_in_store;
            if sown.rows.own.is_empty() | sown.rows.rival.is_empty() {
                if !sower.rules.is_race() {
                    best = best.max(banked + i32::from(sown.rows.own.seeds()));
                    if best >= need {
                        return best;
                    }
                    continue;
                }
                again = sown.rows.rival.is_empty();
            }
            let rows = select_unpredictable(again, sown.rows, sown.rows.turned());
            let rank = self.rank::<PITS>(rows, seeds - banked);
            if seeds - banked <= endgame_seeds {
                memory::prefetch(endgame.as_ptr().wrapping_add(rank as usize));
            } else {
                table.prefetch(rank);
            }
            children[count % 8] = Child { rows, rank, seeds: seeds - banked, again };
            let crossed = i32::from(sown.rows.rival.seeds()) + i32::from(sown.captured.max(1))
                - 1
                - i32::from(node.rows.rival.seeds());
            scores[count % 8] = (1000 + 200 * i32::from(again) + 8 * i32::from(sown.captured)
                - 4 * crossed
                + pit as i32)
                * 8
                + count as i32;
            count += 1;
        }
        let mut open = 0;
        for index in 0..count {
            let (least, most) = self.range(&children[index % 8], seeds);
            if least >= need {
                return least;
            }
            best = best.max(select_unpredictable(most < need, most, 0));
            scores[index % 8] *= i32::from(most >= need);
            open += usize::from(most >= need);
        }
        let shares_out = !self.shared.busy.is_empty() && seeds >= endgame_seeds + SHARED_HEIGHT;
        let mut first = true;
        while open > 0 {
            let top = scores.iter().copied().max().unwrap_or(0);
            let index = top as usize % 8;
            let child = &children[index];
            let (least, most) = self.range(child, seeds);
            let share = if least >= need {
                least
            } else if most < need {
                most
            } else {
                let mut claim = None;
                if shares_out {
                    let busy = &self.shared.busy[child.rank as usize % self.shared.busy.len()];
                    if !first && top >= 16 && busy.load(Relaxed) == child.rank {
                        scores[index] = 8 + index as i32;
                        continue;
                    }
                    busy.store(child.rank, Relaxed);
                    claim = Some(busy);
                }
                let banked = seeds - child.seeds;
                let child_need = select_unpredictable(child.again, need - banked, seeds - need + 1);
                let share = self.expand::<PITS>(child, child_need);
                if let Some(busy) = claim {
                    busy.store(0, Relaxed);
                }
                select_unpredictable(child.again, banked + share, seeds - share)
            };
            if share >= need || self.abandoned {
                return share;
            }
            best = best.max(share);
            scores[index] = 0;
            open -= 1;
            first = false;
        }
        best
    }
}
