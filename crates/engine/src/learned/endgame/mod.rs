//! Oware's endgame table: what the mover gains on the rival from here on, with best play.
//!
//! A repetition gives each player their own row, so what a cycle is worth depends on where it was
//! entered. The table counts endless play as no gain for either. Its values are therefore
//! estimates, and nothing is called proved on their word.

mod layer;
#[cfg(test)]
mod tests;

use layer::Layer;

use super::oware::PITS;
use crate::{Room, packed::Rows, solver::Ranking};

/// The most seeds in play that an [`Entry`] has room for: 17 million positions.
pub const MOST_SEEDS: u8 = 15;

/// A position's gain, and a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(u8);

impl Entry {
    /// Below every gain.
    const NONE: Entry = Entry(0);

    fn new(gain: i32, index: usize) -> Entry {
        Entry(((gain + 16) as u8) << 3 | index as u8)
    }

    /// The seeds that the mover will take, minus those that the rival will.
    #[inline(always)]
    pub fn gain(self) -> i32 {
        i32::from(self.0 >> 3) - 16
    }

    /// Where there is something to gain, the index of a pit that brings it nearer. Other pits may
    /// keep the gain and still go round in a circle.
    pub fn progress(self) -> Option<usize> {
        (self.gain() > 0).then_some(usize::from(self.0 & 7))
    }
}

/// It is built in short steps, a layer for each number of seeds.
pub struct Endgame {
    ranking: Ranking,
    /// By rank.
    entries: Vec<Entry>,
    /// Positions with fewer seeds than this are in the table.
    layers: u8,
    unfinished: Option<Layer>,
}

impl Endgame {
    pub fn new() -> Endgame {
        Endgame { ranking: Ranking::new(PITS), entries: Vec::new(), layers: 0, unfinished: None }
    }

    /// Whether it has the positions with so many seeds in play.
    #[inline(always)]
    pub fn holds(&self, seeds: u8) -> bool {
        seeds < self.layers
    }

    #[inline(always)]
    pub fn get(&self, rows: Rows) -> Option<Entry> {
        self.holds(rows.seeds()).then(|| self.entries[self.ranking.rank(rows, PITS) as usize])
    }

    /// Builds on, until it holds the positions of up to `seeds` or `may_go_on` says no. That is
    /// asked some thousands of times a second. Without the memory, the table stays as it is.
    pub fn build(&mut self, seeds: u8, mut may_go_on: impl FnMut() -> bool) {
        let seeds = seeds.min(MOST_SEEDS);
        let length = self.ranking.count_up_to(seeds) as usize;
        if length > self.entries.capacity() {
            // The work on the last layer takes about as much again as the table.
            let megabytes = (2 * length) >> 20;
            if Room::granted(megabytes, 1).megabytes < megabytes {
                return;
            }
            self.entries.reserve_exact(length - self.entries.len());
        }
        while !self.holds(seeds) && may_go_on() {
            let layer =
                self.unfinished.get_or_insert_with(|| Layer::new(&self.ranking, self.layers));
            if layer.step(&self.ranking, &mut self.entries).is_break() {
                self.unfinished = None;
                self.layers += 1;
            }
        }
    }
}
