use super::{Layer, sown_in_row};
use crate::{packed::Row, solver::ranking::row_rank};

/// A move that stays in its row.
struct Shift {
    /// The rank of the row that it leaves.
    to: usize,
    /// The landing pit if it was empty, so that the move may be a capture instead.
    empty_landing: Option<usize>,
}

impl Layer<'_> {
    /// Raises the shares of a block and of its mirror image by the moves that bank nothing.
    /// Such a move lowers its row's rank, so taking `owns` in order finds every child finished.
    pub(super) fn try_quiet_moves(
        &self,
        owns: &[Row],
        rivals: &[Row],
        shares: &mut [u8],
        mut mirror: Option<&mut [u8]>,
    ) {
        let (pits, seeds, width) = (self.sower.pits, self.seeds, rivals.len());
        let captures: Vec<Vec<u8>> = (0..pits).map(|pit| self.capture_masks(rivals, pit)).collect();
        let never = vec![0; width];
        // The rival's moves as pairs of ranks: by empty landing pit, and last all the others.
        let mut replies = vec![Vec::new(); pits + 1];
        for (from, &rival) in rivals.iter().enumerate() {
            for Shift { to, empty_landing } in self.shifts(rival) {
                replies[empty_landing.unwrap_or(pits)].push((from as u32, to as u32));
            }
        }
        // The mirror image turned on its side, so that both blocks are read along their lines.
        let mut turned = vec![0; shares.len()];
        transpose(mirror.as_deref().unwrap_or(shares), &mut turned, owns.len());

        for (rank, (&own, line)) in owns.iter().zip(shares.chunks_mut(width)).enumerate() {
            for Shift { to, empty_landing } in self.shifts(own) {
                let captures = empty_landing.map_or(&never, |pit| &captures[pit]);
                let children = turned[to * width..].iter().zip(captures);
                for (share, (&child, &captures)) in line.iter_mut().zip(children) {
                    *share = (*share).max((seeds - child) & !captures);
                }
            }
            let turned_line = &mut turned[rank * width..][..width];
            let quiet = |&landing: &usize| landing == pits || own.pit(pits - 1 - landing) == 0;
            for &(from, to) in (0..=pits).filter(quiet).flat_map(|landing| &replies[landing]) {
                let share = &mut turned_line[from as usize];
                *share = (*share).max(seeds - line[to as usize]);
            }
            if rivals[0].is_empty() {
                // A race skips the player with nothing to sow.
                turned_line[0] = seeds - line[0];
            }
        }
        if let Some(mirror) = &mut mirror {
            transpose(&turned, mirror, width);
        }
    }

    fn shifts(&self, row: Row) -> impl Iterator<Item = Shift> {
        let (pits, always_captures) = (self.sower.pits, self.sower.rules.captures_empty());
        row.legal().filter_map(move |pit| {
            let landing = Some(pit + usize::from(row.pit(pit))).filter(|&to| to < pits)?;
            let empty_landing = (row.pit(landing) == 0).then_some(landing);
            let to = row_rank(sown_in_row(row, pit, pits), pits);
            (empty_landing.is_none() || !always_captures).then_some(Shift { to, empty_landing })
        })
    }
}

/// Writes the columns of `from`, which has lines of `width`, as the lines of `to`.
fn transpose(from: &[u8], to: &mut [u8], width: usize) {
    let height = from.len() / width;
    for (band, lines) in from.chunks(64 * width).enumerate() {
        for (column, target) in to.chunks_mut(height).enumerate() {
            for (byte, line) in target[64 * band..].iter_mut().zip(lines.chunks_exact(width)) {
                *byte = line[column];
            }
        }
    }
}
