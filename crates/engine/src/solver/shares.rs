use std::ops::RangeInclusive;

use mancala_rules::{Position, Side};

use crate::packed::Rows;

/// The least and the most of the seeds in play that the mover is proved to get.
pub struct Shares {
    pub rows: Rows,
    pub least: i32,
    pub most: i32,
    /// The final margin with a share of none.
    worst: i32,
}

impl Shares {
    /// With nothing proved yet.
    pub fn new(position: &Position, mover: Side) -> Shares {
        assert!(position.pits() <= 8, "no solvable game has {} pits a side", position.pits());
        let rows = Rows::new(position, mover);
        let seeds = i32::from(rows.seeds());
        Shares { rows, least: 0, most: seeds, worst: position.margin(mover) - seeds }
    }

    pub fn margins(&self) -> (i32, i32) {
        (self.worst + 2 * self.least, self.worst + 2 * self.most)
    }

    /// The needs that are still worth asking about, if the margin is to be clamped to `window`.
    pub fn open_needs(&self, window: &RangeInclusive<i32>) -> Option<RangeInclusive<i32>> {
        // The shares that clamp to either end of the window need not be told apart.
        let easiest = (window.start() - self.worst).div_euclid(2).max(self.least) + 1;
        let hardest = (window.end() - self.worst + 1).div_euclid(2).min(self.most);
        (easiest <= hardest).then_some(easiest..=hardest)
    }

    /// Takes in the `share` that answered a question of `need`.
    pub fn narrow(&mut self, need: i32, share: i32) {
        *if share >= need { &mut self.least } else { &mut self.most } = share;
    }
}
