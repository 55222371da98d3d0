//! The moves that bank seeds, and so lead to a lower layer.
//!
//! What a move does to the mover's row depends on that row alone. What it does to the rival's
//! depends on that row and on the move's [`Kind`]. So each is worked out once, and not for each pair.

use super::{
    Layer,
    lanes::{LANES, Lanes, Lines, Square},
};
use crate::{
    packed::{Row, Rows, Sown},
    solver::ranking::row_rank,
    system,
};

/// The vectors of the rival's rows that are taken together: one cache line of shares.
const PARTS: usize = 4;

/// The shares of one row of the mover's against some neighbouring rows of the rival's.
pub type Strip = [Lanes; PARTS];

/// The moves that reach equally far and leave the mover as many seeds.
struct Kind {
    /// One of the moves: its row and its pit.
    own: Row,
    pit: usize,
    /// The ranks of the mover's row after each move and before it, in rising order.
    moves: Vec<(u32, u32)>,
}

impl Layer<'_> {
    /// Gives `keep` the best share by such moves of each of `owns` against a run of `rivals`, with
    /// the first rank of that run, until it has had them all.
    pub(super) fn try_banking_moves(
        &self,
        owns: &[Row],
        rivals: &[Row],
        mut keep: impl FnMut(usize, &[Strip]),
    ) {
        let kinds = self.kinds(owns);
        let mut best = vec![Strip::default(); owns.len()];
        for (run, rivals) in rivals.chunks(PARTS * LANES).enumerate() {
            best.fill(Strip::default());
            for kind in &kinds {
                match self.sow(kind, rivals[0]) {
                    Sown { ends_in_store: false, .. } => {
                        self.try_last_moves(kind, rivals, &mut best)
                    }
                    Sown { banked: 1, .. } => self.try_free_turns(kind, rivals, &mut best),
                    _ => self.try_free_turns_after_laps(kind, rivals, &mut best),
                }
            }
            keep(run * PARTS * LANES, &best);
        }
    }

    fn kinds(&self, owns: &[Row]) -> Vec<Kind> {
        let (sower, pits) = (self.sower, self.sower.pits);
        // Against this row, every move that can capture across does.
        let rival = Row::new(&[1; 8][..pits]);
        let mut kinds: Vec<[Option<Kind>; 2]> = Vec::new();
        kinds.resize_with(pits + usize::from(self.seeds), Default::default);
        for pit in 0..pits {
            for (rank, &own) in owns.iter().enumerate().filter(|(_, own)| own.pit(pit) > 0) {
                let Sown { rows, banked: 1.., .. } = sower.sow(Rows { own, rival }, pit) else {
                    continue;
                };
                // The seeds left differ by one at most: the landing seed, if it captures.
                let reach = pit + usize::from(sower.lifted(own.pit(pit)));
                let kind = &mut kinds[reach][usize::from(rows.own.seeds() % 2)];
                let kind = kind.get_or_insert_with(|| Kind { own, pit, moves: Vec::new() });
                kind.moves.push((row_rank(rows.own, pits) as u32, rank as u32));
            }
        }
        let mut kinds: Vec<Kind> = kinds.into_iter().flatten().flatten().collect();
        // Each pit's moves are in order already, which this sort makes use of.
        kinds.iter_mut().for_each(|kind| kind.moves.sort_by_key(|&(after, _)| after));
        kinds
    }

    #[inline(always)]
    fn sow(&self, kind: &Kind, rival: Row) -> Sown {
        self.sower.sow(Rows { own: kind.own, rival }, kind.pit)
    }

    /// The first rank at which `mover` faces a row of `other_seeds`.
    #[inline(always)]
    fn line(&self, mover: Row, other_seeds: u8) -> usize {
        self.ranking.block(mover.seeds(), other_seeds) as usize
            + row_rank(mover, self.sower.pits) * self.ranking.row_count(other_seeds)
    }

    /// The turn passes, so each of the rival's rows leads to a line of the table, and each of the
    /// mover's to a column of it.
    fn try_last_moves(&self, kind: &Kind, rivals: &[Row], best: &mut [Strip]) {
        // A lane stays zero where the move banks nothing, which then raises no share.
        let (mut lines, mut seeds) = ([[0; LANES]; PARTS], Strip::default());
        for (index, &rival) in rivals.iter().enumerate() {
            if let Sown { rows, banked: 1.., .. } = self.sow(kind, rival) {
                lines[index / LANES][index % LANES] = self.line(rows.rival, rows.own.seeds());
                seeds[index / LANES].0[index % LANES] = self.seeds;
            }
        }
        for part in (0..PARTS).filter(|&part| seeds[part].0 != [0; LANES]) {
            let (lines, seeds) = (Lines::new(self.below, lines[part]), seeds[part]);
            let (mut square, mut columns) = (usize::MAX, Square::default());
            for &(after, own) in &kind.moves {
                let after = after as usize;
                if after / LANES != square {
                    if after / LANES / PARTS != square / PARTS {
                        lines.fetch(after + 2 * PARTS * LANES);
                    }
                    square = after / LANES;
                    columns = lines.columns(square * LANES);
                }
                best[own as usize][part].raise(seeds.less(columns[after % LANES]));
            }
        }
    }

    /// The rival's rows stay as they are, and so stay neighbours.
    fn try_free_turns(&self, kind: &Kind, rivals: &[Row], best: &mut [Strip]) {
        let (own_seeds, rival_seeds) = (kind.own.seeds() - 1, rivals[0].seeds());
        let first = self.ranking.block(own_seeds, rival_seeds) as usize
            + row_rank(rivals[0], self.sower.pits);
        let width = self.ranking.row_count(rival_seeds);
        for &(after, own) in &kind.moves {
            let start = first + after as usize * width;
            system::prefetch(self.below.as_ptr().wrapping_add(start + 2 * PARTS * LANES));
            for (part, lanes) in best[own as usize].iter_mut().enumerate() {
                lanes.raise(Lanes::read(self.below, start + part * LANES).plus_one());
            }
        }
    }

    fn try_free_turns_after_laps(&self, kind: &Kind, rivals: &[Row], best: &mut [Strip]) {
        for (index, &rival) in rivals.iter().enumerate() {
            let Sown { rows, banked, .. } = self.sow(kind, rival);
            let first = self.ranking.block(rows.own.seeds(), rows.rival.seeds()) as usize
                + row_rank(rows.rival, self.sower.pits);
            let width = self.ranking.row_count(rows.rival.seeds());
            for &(after, own) in &kind.moves {
                let share = &mut best[own as usize][index / LANES].0[index % LANES];
                *share = (*share).max(banked + self.below[first + after as usize * width]);
            }
        }
    }
}
