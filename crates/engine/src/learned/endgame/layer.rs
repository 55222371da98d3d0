//! Retrograde analysis of the positions with one number of seeds in play.
//!
//! A capture or the game's end leaves the layer, for a gain that is known. The stakes are then
//! settled from the highest down: the mover wins a stake if one move does, and loses it once every
//! move is known to. Each settled position tells those that lead to it.

use std::{collections::VecDeque, ops::ControlFlow};

use super::Entry;
use crate::{
    learned::oware::{self, PITS},
    packed::{Row, Rows},
    solver::Ranking,
};

/// In place of a count of open moves.
const SETTLED: u8 = u8::MAX;
/// The settled positions that are followed up in one step.
const BATCH: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Finds each position's best way out of the layer.
    Exits,
    /// Settles the positions that win or lose so many seeds.
    Stake(i32),
    /// In what is left, neither player can force a gain.
    Cycles,
}

pub struct Layer {
    seeds: u8,
    /// Every row of each number of seeds, in order of rank.
    rows: Vec<Vec<Row>>,
    /// The rank of the layer's first position.
    first: usize,
    /// For each position, its moves within the layer that are not yet known to lose.
    open: Vec<u8>,
    pass: Pass,
    /// How far the pass has swept: the seeds in the mover's row, that row's rank, and the positions.
    swept: (usize, usize, usize),
    /// Settled positions whose origins have not been told, oldest first so that wins are quick.
    news: VecDeque<News>,
}

/// Two rows at half a byte a pit, and whether their mover wins the stake.
#[derive(Clone, Copy)]
struct News(u64);

impl News {
    fn new(rows: Rows, wins: bool) -> News {
        News(rows.own.0 | rows.rival.0 << 4 | u64::from(wins) << 63)
    }

    fn read(self) -> (Rows, bool) {
        let row = |bits: u64| Row(bits & 0x0f0f_0f0f_0f0f);
        (Rows { own: row(self.0), rival: row(self.0 >> 4) }, self.0 >> 63 == 1)
    }
}

impl Layer {
    pub fn new(ranking: &Ranking, seeds: u8) -> Layer {
        let first = seeds.checked_sub(1).map_or(0, |fewer| ranking.count_up_to(fewer)) as usize;
        Layer {
            seeds,
            rows: (0..=seeds).map(|seeds| ranking.rows_of(seeds)).collect(),
            first,
            open: Vec::with_capacity(ranking.count_up_to(seeds) as usize - first),
            pass: Pass::Exits,
            swept: (0, 0, 0),
            news: VecDeque::new(),
        }
    }

    /// Does about a millisecond's work at most. `entries` must hold the layers below.
    pub fn step(&mut self, ranking: &Ranking, entries: &mut Vec<Entry>) -> ControlFlow<()> {
        if self.swept.0 < self.rows.len() {
            self.sweep_row(ranking, entries);
            return ControlFlow::Continue(());
        }
        let stake = match self.pass {
            Pass::Exits => i32::from(self.seeds),
            Pass::Stake(stake) if self.news.is_empty() => stake - 1,
            Pass::Stake(stake) => {
                self.spread_news(ranking, entries, stake);
                return ControlFlow::Continue(());
            }
            Pass::Cycles => return ControlFlow::Break(()),
        };
        self.pass = if stake > 0 { Pass::Stake(stake) } else { Pass::Cycles };
        self.swept = (0, 0, 0);
        ControlFlow::Continue(())
    }

    /// Takes the pass over the positions that have the next of the mover's rows.
    fn sweep_row(&mut self, ranking: &Ranking, entries: &mut Vec<Entry>) {
        let (own_seeds, own_rank, at) = self.swept;
        let (own, rivals) =
            (self.rows[own_seeds][own_rank], &self.rows[usize::from(self.seeds) - own_seeds]);
        if self.pass == Pass::Exits {
            for &rival in rivals {
                let (entry, open) = best_exit(ranking, entries, Rows { own, rival });
                entries.push(entry);
                self.open.push(open);
            }
        } else {
            let states = entries[self.first + at..].iter_mut().zip(&mut self.open[at..]);
            for (&rival, (entry, open)) in rivals.iter().zip(states) {
                match self.pass {
                    Pass::Stake(stake) if entry.gain().abs() != stake => {}
                    _ if *open == SETTLED => {}
                    Pass::Cycles => *entry = Entry::new(0, 0),
                    _ if entry.gain() > 0 || *open == 0 => {
                        *open = SETTLED;
                        self.news.push_back(News::new(Rows { own, rival }, entry.gain() > 0));
                    }
                    _ => {}
                }
            }
        }
        self.swept = match own_rank + 1 < self.rows[own_seeds].len() {
            true => (own_seeds, own_rank + 1, at + rivals.len()),
            false => (own_seeds + 1, 0, at + rivals.len()),
        };
    }

    fn spread_news(&mut self, ranking: &Ranking, entries: &mut [Entry], stake: i32) {
        for _ in 0..BATCH {
            let Some((rows, wins)) = self.news.pop_front().map(News::read) else { return };
            oware::quiet_origins(rows, |origin, index| {
                let rank = ranking.rank(origin, PITS) as usize;
                let open = &mut self.open[rank - self.first];
                if *open == SETTLED {
                    return;
                }
                *open -= 1;
                if !wins || (*open == 0 && entries[rank].gain() <= -stake) {
                    *open = SETTLED;
                    entries[rank] = Entry::new(if wins { -stake } else { stake }, index);
                    self.news.push_back(News::new(origin, !wins));
                }
            });
        }
    }
}

/// The best capture or the game's end, and how many moves capture nothing.
fn best_exit(ranking: &Ranking, entries: &[Entry], rows: Rows) -> (Entry, u8) {
    let legal = oware::legal(rows);
    if legal.is_empty() {
        return (Entry::new(i32::from(rows.own.seeds()) - i32::from(rows.rival.seeds()), 0), 0);
    }
    legal.iter().fold((Entry::NONE, 0), |(best, quiet), index| match oware::sow(rows, index) {
        (_, 0) => (best, quiet + 1),
        (after, captured) => {
            let gain = captured - entries[ranking.rank(after, PITS) as usize].gain();
            (best.max(Entry::new(gain, index)), quiet)
        }
    })
}
