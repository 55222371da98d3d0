use std::cell::Cell;

use super::Layer;
use crate::packed::{Row, Rows, Sown};

impl Layer<'_> {
    /// Fills a block and its mirror image by sowing every move of every position. This is for
    /// relays, where no row alone says what a move will do.
    pub(super) fn build_plainly(
        &self,
        owns: &[Row],
        rivals: &[Row],
        shares: &mut [u8],
        mirror: Option<&mut [u8]>,
    ) {
        let shares = Cell::from_mut(shares).as_slice_of_cells();
        let mirror = mirror.map_or(shares, |mirror| Cell::from_mut(mirror).as_slice_of_cells());
        // A move that banks nothing lowers its row's rank, so this order finds every child finished.
        for (line, &own) in owns.iter().enumerate() {
            for (column, &rival) in rivals.iter().enumerate() {
                let rows = Rows { own, rival };
                shares[line * rivals.len() + column].set(self.best(rows, mirror));
                mirror[column * owns.len() + line].set(self.best(rows.turned(), shares));
            }
        }
    }

    fn best(&self, rows: Rows, mirror: &[Cell<u8>]) -> u8 {
        let first = self.ranking.block(rows.rival.seeds(), rows.own.seeds()) as usize;
        let share = |pit| match self.sower.sow(rows, pit) {
            Sown { rows, banked: 0, .. } => {
                self.seeds - mirror[self.rank(rows.turned()) - first].get()
            }
            sown => self.share_after_banking(sown),
        };
        rows.own.legal().map(share).fold(0, u8::max)
    }

    fn share_after_banking(&self, sown: Sown) -> u8 {
        match sown.ends_in_store {
            true => sown.banked + self.below[self.rank(sown.rows)],
            false => self.seeds - self.below[self.rank(sown.rows.turned())],
        }
    }

    fn rank(&self, rows: Rows) -> usize {
        self.ranking.rank(rows, self.sower.pits) as usize
    }
}
