//! The mover's share of the seeds in play, for every position with few of them.

mod banking;
mod lanes;
mod plain;
mod quiet;
#[cfg(test)]
mod tests;
mod turned;

use std::sync::Mutex;

use lanes::LANES;
use turned::Turned;

use super::ranking::Ranking;
use crate::{
    Limit, Room,
    packed::{Row, Rows, Solvable, Sower},
    system::{self, Memory},
};

/// A layer has few jobs, and each builder takes memory.
const MOST_BUILDERS: usize = 4;

/// A byte a position, in order of rank. It grows a layer at a time.
pub struct Endgame {
    shares: Memory,
    /// Every position with at most so many seeds in play is here.
    pub seeds: u8,
    pub most_seeds: u8,
    threads: usize,
    /// The jobs of the next layer that were finished before an interruption.
    jobs_done: usize,
}

/// What the building of one layer reads.
struct Layer<'a> {
    sower: Sower,
    ranking: &'a Ranking,
    seeds: u8,
    below: &'a [u8],
}

/// The positions of a layer with so many seeds in the mover's row: a line for each such row,
/// and in it a share for each row of the rival's.
struct Block<'a> {
    own_seeds: u8,
    shares: &'a mut [u8],
}

impl Endgame {
    /// A table of the empty board, with room for the layers that `threads` can build in `bytes`.
    pub fn new(ranking: &Ranking, bytes: usize, threads: usize) -> Endgame {
        let threads = threads.min(MOST_BUILDERS);
        let last = |fits: &dyn Fn(u8) -> bool| {
            (0..=ranking.most_seeds).take_while(|&seeds| fits(seeds)).last().unwrap_or(0)
        };
        let wanted = last(&|seeds| bytes_to_build(ranking, seeds, threads) <= bytes as u64);
        let mut shares = system::reserve(ranking.count_up_to(wanted) as usize);
        shares.take_up(1);
        let granted = last(&|seeds| ranking.count_up_to(seeds) <= shares.capacity() as u64);
        Endgame { most_seeds: wanted.min(granted), shares, seeds: 0, threads, jobs_done: 0 }
    }

    /// The bytes that it may come to take, with its builders'.
    pub fn most_bytes(&self, ranking: &Ranking) -> usize {
        bytes_to_build(ranking, self.most_seeds, self.threads) as usize
    }

    pub fn shares(&self) -> &[u8] {
        &self.shares
    }

    /// Adds a layer, or as much of it as `limit` allows.
    pub fn grow(&mut self, sower: Sower, ranking: &Ranking, limit: &Limit) {
        let seeds = self.seeds + 1;
        self.shares.take_up(ranking.count_up_to(seeds) as usize);
        let (below, mut rest) = self.shares.split_at_mut(ranking.block(0, seeds) as usize);
        let layer = Layer { sower, ranking, seeds, below };
        let mut blocks: Vec<Block> = (0..=seeds)
            .map(|own_seeds| {
                let size = ranking.row_count(own_seeds) * ranking.row_count(seeds - own_seeds);
                let shares = rest.split_off_mut(..size).expect("the layer fits");
                Block { own_seeds, shares }
            })
            .collect();
        // A move that banks nothing leads from a block to its mirror image, so the two are one
        // job. The largest jobs come last here, and are taken first.
        let mut jobs = Vec::new();
        while let Some(fuller) = blocks.pop() {
            jobs.push((fuller, (!blocks.is_empty()).then(|| blocks.remove(0))));
        }
        let all_jobs = jobs.len();
        jobs.truncate(all_jobs - self.jobs_done);
        let jobs = Mutex::new(jobs);
        let next_job = || jobs.lock().expect("no builder panics").pop();
        let work = || {
            let mut scratch = None;
            while !limit.is_interrupted()
                && let Some((fuller, mirror)) = next_job()
            {
                layer.build(fuller, mirror, &mut scratch);
            }
        };
        Room { megabytes: 0, threads: self.threads.min(1 + layer.below.len() / 100_000) }.run(work);
        match jobs.into_inner().expect("no builder panics").len() {
            0 => (self.seeds, self.jobs_done) = (seeds, 0),
            left => self.jobs_done = all_jobs - left,
        }
    }
}

/// The table up to `seeds`, and for each thread a block and the lists of its rows and their moves.
fn bytes_to_build(ranking: &Ranking, seeds: u8, threads: usize) -> u64 {
    const BYTES_A_ROW: u64 = 160;
    let rows = |seeds| ranking.row_count(seeds) as u64;
    let job = |own| rows(own) * (rows(seeds - own).next_multiple_of(LANES as u64) + BYTES_A_ROW);
    ranking.count_up_to(seeds) + threads as u64 * (0..=seeds).map(job).fold(0, u64::max)
}

impl Layer<'_> {
    /// Fills a block and its mirror image, which is `None` for a block that is its own. `scratch`
    /// serves one thread's blocks in turn.
    fn build(&self, fuller: Block, mirror: Option<Block>, scratch: &mut Option<Memory>) {
        let rival_seeds = self.seeds - fuller.own_seeds;
        let (shares, mirror) = (fuller.shares, mirror.map(|block| block.shares));
        if rival_seeds == 0 && !self.sower.rules.is_race() {
            let swept = self.sower.swept(Rows { own: Row(self.seeds.into()), rival: Row(0) });
            shares.fill(swept);
            return mirror.expect("a layer has seeds").fill(self.seeds - swept);
        }
        let owns = self.ranking.rows_of(fuller.own_seeds);
        let rivals = self.ranking.rows_of(rival_seeds);
        if self.sower.rules == Solvable::Avalanche {
            return self.build_plainly(&owns, &rivals, shares, mirror);
        }
        let width = rivals.len();
        let mut turned = Turned::new(scratch, owns.len(), width);
        self.try_banking_moves(&owns, &rivals, |first, best| {
            for (line, strip) in shares.chunks_mut(width).zip(best) {
                // A few lines on, the strip will end in a cache line that is new.
                system::prefetch(
                    line.as_ptr().wrapping_add(first + 8 * width + size_of_val(strip) - 1),
                );
                for (part, lanes) in line[first..].chunks_mut(LANES).zip(strip) {
                    lanes.write(part);
                }
            }
            if mirror.is_none() {
                turned.set_lines(first, best);
            }
        });
        if mirror.is_some() {
            self.try_banking_moves(&rivals, &owns, |first, best| turned.set_lines(first, best));
        }
        self.try_quiet_moves(&owns, &rivals, shares, &mut turned);
        if let Some(mirror) = mirror {
            turned.write_upright(mirror);
        }
    }
}
