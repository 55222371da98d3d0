use super::{Layer, emptied, sown_in_row};
use crate::{
    packed::{Row, Rows},
    solver::ranking::row_rank,
};

/// The rival's rows that are taken together. Each reads a cache line of its own, which the next
/// rows of the mover's read again.
const TILE: usize = 512;

/// What a move does to each of the rival's rows, worked out once for all of the mover's.
struct Effects {
    /// By the seeds that cross, less one: the rank of the row that they leave.
    fed: Vec<Vec<u32>>,
    /// By landing pit: the first rank of the robbed row's line in the table.
    robbed: Vec<Vec<usize>>,
    captures: Vec<Vec<u8>>,
}

impl Layer<'_> {
    /// Sets each share of a block to the best of the moves that bank seeds, and so lead to a
    /// lower layer. The mover's row fixes the kind of move, so the inner loops have no branch.
    pub(super) fn try_banking_moves(&self, owns: &[Row], rivals: &[Row], shares: &mut [u8]) {
        if owns[0].is_empty() {
            return;
        }
        for (tile, rivals_here) in rivals.chunks(TILE).enumerate() {
            let effects = self.effects(owns[0].seeds(), rivals_here);
            for (&own, line) in owns.iter().zip(shares.chunks_mut(rivals.len())) {
                let line = &mut line[tile * TILE..][..rivals_here.len()];
                for pit in own.legal() {
                    self.try_move(own, pit, rivals_here, tile * TILE, &effects, line);
                }
            }
        }
    }

    fn effects(&self, own_seeds: u8, rivals: &[Row]) -> Effects {
        let pits = self.sower.pits;
        let fed = |crossing: usize| {
            let drops = Row::new(&[1; 8][..crossing]).0;
            rivals.iter().map(|row| row_rank(Row(row.0 + drops), pits) as u32).collect()
        };
        let robbed = |landing: usize| {
            let line = |&row: &Row| {
                let row = emptied(row, pits - 1 - landing);
                self.ranking.block(row.seeds(), own_seeds - 1) as usize
                    + row_rank(row, pits) * self.ranking.row_count(own_seeds - 1)
            };
            rivals.iter().map(line).collect()
        };
        Effects {
            fed: (1..=pits.min(usize::from(own_seeds) - 1)).map(fed).collect(),
            robbed: (0..pits).map(robbed).collect(),
            captures: (0..pits).map(|landing| self.capture_masks(rivals, landing)).collect(),
        }
    }

    fn try_move(
        &self,
        own: Row,
        pit: usize,
        rivals: &[Row],
        first_rival: usize,
        effects: &Effects,
        line: &mut [u8],
    ) {
        let Layer { sower, ranking, seeds, below } = *self;
        let pits = sower.pits;
        let landing = pit + usize::from(own.pit(pit));
        let after = sown_in_row(own, pit, pits);
        let rival_seeds = seeds - own.seeds();
        if landing < pits {
            if own.pit(landing) > 0 {
                return;
            }
            let column = &below[row_rank(emptied(after, landing), pits)..];
            let captures = effects.robbed[landing].iter().zip(&effects.captures[landing]);
            for (share, (&robbed, &captures)) in line.iter_mut().zip(captures) {
                *share = (*share).max((seeds - column[robbed]) & captures);
            }
        } else if landing == pits {
            let start = ranking.block(after.seeds(), rival_seeds) as usize
                + row_rank(after, pits) * ranking.row_count(rival_seeds);
            for (share, &next) in line.iter_mut().zip(&below[start + first_rival..]) {
                *share = (*share).max(next + 1);
            }
        } else if landing <= 2 * pits {
            let crossing = landing - pits;
            let block = ranking.block(rival_seeds + crossing as u8, after.seeds()) as usize;
            let column = &below[block + row_rank(after, pits)..];
            let stride = ranking.row_count(after.seeds());
            for (share, &fed) in line.iter_mut().zip(&effects.fed[crossing - 1]) {
                *share = (*share).max(seeds - column[fed as usize * stride]);
            }
        } else {
            for (share, &rival) in line.iter_mut().zip(rivals) {
                *share =
                    (*share).max(self.share_after_banking(sower.sow(Rows { own, rival }, pit)));
            }
        }
    }
}
