//! The moves that bank nothing, and so lead from a block to its mirror image.

use std::array;

use mancala_rules::MAX_PITS;

use super::{
    Layer, Turned,
    lanes::{LANES, Lanes, transposed},
};
use crate::{
    packed::{Row, Rows},
    solver::ranking::row_rank,
};

/// A move that stays in its row.
struct Shift {
    /// The rank of the row that it leaves.
    to: usize,
    /// The pit across the board that must be empty, or the move is a capture. Else [`UNGUARDED`].
    guard: usize,
}

const UNGUARDED: usize = MAX_PITS;

impl Layer<'_> {
    /// Raises the shares of a block and of its mirror image by such moves.
    ///
    /// Each carries seeds toward the store. So rows whose seeds have equally far to go do not lead
    /// to one another, and sixteen of them at a time make the lanes for the rival's moves.
    pub(super) fn try_quiet_moves(
        &self,
        owns: &[Row],
        rivals: &[Row],
        shares: &mut [u8],
        turned: &mut Turned,
    ) {
        let (width, stride) = (rivals.len(), rivals.len().div_ceil(LANES));
        let guards: [Vec<Lanes>; UNGUARDED + 1] = array::from_fn(|guard| {
            rivals.chunks(LANES).map(|rows| self.seeds_if_quiet(rows, guard)).collect()
        });
        let replies = self.replies(rivals);
        let mut lines = vec![Lanes::default(); LANES * stride];
        let (mut columns, mut best) = (lines.clone(), lines.clone());

        let levels = levels(owns, self.sower.pits);
        for batch in levels.iter().flat_map(|level| level.chunks(LANES)) {
            for (&rank, line) in batch.iter().zip(lines.chunks_mut(stride)) {
                let shares = &mut shares[rank as usize * width..][..width];
                Lanes::bytes_of(line)[..width].copy_from_slice(shares);
                for Shift { to, guard } in self.shifts(owns[rank as usize]) {
                    let children = turned.line(to).iter().zip(&guards[guard]);
                    for (lanes, (&child, &seeds)) in line.iter_mut().zip(children) {
                        lanes.raise(seeds.less(child));
                    }
                }
                shares.copy_from_slice(&Lanes::bytes_of(line)[..width]);
            }

            for (vector, square) in columns.as_chunks_mut().0.iter_mut().enumerate() {
                *square = transposed(|lane| lines[lane * stride + vector]);
            }
            best.fill(Lanes::default());
            let rows: [Row; LANES] =
                array::from_fn(|lane| owns[batch[lane % batch.len()] as usize]);
            for (guard, replies) in replies.iter().enumerate().filter(|(_, all)| !all.is_empty()) {
                let seeds = self.seeds_if_quiet(&rows, guard);
                for &(from, to) in replies {
                    best[from as usize].raise(seeds.less(columns[to as usize]));
                }
            }
            for (vector, square) in best.as_chunks::<LANES>().0.iter().enumerate() {
                for (lane, &lanes) in transposed(|lane| square[lane]).iter().enumerate() {
                    lines[lane * stride + vector] = lanes;
                }
            }
            for (&rank, line) in batch.iter().zip(lines.chunks(stride)) {
                turned.raise_line(rank as usize, line);
            }
        }
    }

    /// The rival's moves as pairs of ranks, by guard.
    fn replies(&self, rivals: &[Row]) -> [Vec<(u32, u32)>; UNGUARDED + 1] {
        let mut replies: [Vec<_>; UNGUARDED + 1] = Default::default();
        for (from, &rival) in rivals.iter().enumerate() {
            for Shift { to, guard } in self.shifts(rival) {
                replies[guard].push((from as u32, to as u32));
            }
        }
        if rivals[0].is_empty() {
            // A race skips the player with nothing to sow.
            replies[UNGUARDED].push((0, 0));
        }
        replies
    }

    #[inline(always)]
    fn shifts(&self, own: Row) -> impl Iterator<Item = Shift> {
        let (sower, pits) = (self.sower, self.sower.pits);
        own.legal().filter_map(move |pit| {
            let landing = pit + usize::from(sower.lifted(own.pit(pit)));
            let sown = (landing < pits).then(|| sower.sow(Rows { own, rival: Row(0) }, pit))?;
            let guard = if own.pit(landing) == 0 { pits - 1 - landing } else { UNGUARDED };
            (sown.banked == 0).then(|| Shift { to: row_rank(sown.rows.own, pits), guard })
        })
    }

    /// For each of `rows`, the seeds in play if a move with this guard is quiet against it, or else
    /// zero.
    #[inline(always)]
    fn seeds_if_quiet(&self, rows: &[Row], guard: usize) -> Lanes {
        let mut lanes = Lanes::default();
        for (lane, row) in lanes.0.iter_mut().zip(rows) {
            *lane = if guard == UNGUARDED || row.pit(guard) == 0 { self.seeds } else { 0 };
        }
        lanes
    }
}

/// The ranks of `rows`, by the pits that all their seeds have yet to pass.
fn levels(rows: &[Row], pits: usize) -> Vec<Vec<u32>> {
    let mut levels = vec![Vec::new(); usize::from(rows[0].seeds()) * (pits - 1) + 1];
    for (rank, row) in rows.iter().enumerate() {
        let level: usize = (0..pits).map(|pit| usize::from(row.pit(pit)) * (pits - 1 - pit)).sum();
        levels[level].push(rank as u32);
    }
    levels
}
