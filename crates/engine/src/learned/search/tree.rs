//! The search below the root. A score is for the player to move.

use super::{
    Search,
    depth::{self, PLY},
    score,
    transposition_table::Entry,
};
use crate::learned::{
    board::{Board, Pits, WIDEST},
    endgame,
};

/// The scores between which the exact one is wanted.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    #[inline(always)]
    fn null(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }
}

impl Search<'_> {
    #[inline(always)]
    pub(super) fn endgame_entry(&self, board: &impl Board) -> Option<endgame::Entry> {
        self.tables.endgame?.get(board.endgame_rows()?)
    }

    /// The score of the move that made `child`, looking `depth` further.
    #[inline(always)]
    pub(super) fn after<B: Board>(&mut self, child: &B, depth: i32, window: Window) -> i32 {
        self.ply += 1;
        let score = -self.score(child, depth, Window { alpha: -window.beta, beta: -window.alpha });
        self.ply -= 1;
        score
    }

    fn score<B: Board>(&mut self, board: &B, mut depth: i32, window: Window) -> i32 {
        self.meter.count();
        if let Some(score) = self.aim.ending(board, self.ply) {
            return score;
        }
        let key = board.key();
        if self.tables.history.holds(key) {
            return self.aim.repetition(board, self.ply);
        }
        let gain = self.endgame_entry(board).map(endgame::Entry::gain);
        let tabled = gain.map(|gain| self.aim.endgame(board.margin() + gain));
        match tabled {
            Some(score) if depth <= 0 || !self.is_in_endgame => return score,
            None if depth <= 0 => return self.aim.estimate(&self.network.guess(board)),
            _ => {}
        }
        // The network runs while the entry is on its way from memory.
        self.tables.transpositions.prefetch(key);
        let guess = self.network.guess(board);
        let known = self.tables.transpositions.get(key);

        let Window { alpha, beta } = window;
        if beta - alpha == 1 {
            let mut estimate = tabled.unwrap_or(self.aim.estimate(&guess));
            if let Some(entry) = known {
                let score = score::nearer(entry.score.into(), -self.ply);
                let bounds = |line| if score >= line { entry.at_least } else { entry.at_most };
                if i32::from(entry.depth) + PLY / 4 > depth && bounds(beta) {
                    return score;
                }
                if !score::is_decided(score) && bounds(estimate) {
                    estimate = score;
                }
            }
            depth -= depth::saved_by_estimate(estimate, beta);
            if depth <= 0 {
                return estimate;
            }
        }

        let favourite = known.map(|entry| usize::from(entry.best));
        self.tables.history.push(key);
        let (score, best) = self.try_pits(board, &guess.promise, favourite, depth - PLY, window);
        self.tables.history.pop();
        if !self.meter.is_spent() {
            let entry = Entry {
                score: score::nearer(score, self.ply) as i16,
                depth: depth as u16,
                best: if score > alpha { best } else { favourite.unwrap_or(best) } as u8,
                at_least: score > alpha,
                at_most: score < beta,
            };
            self.tables.transpositions.put(key, entry);
        }
        score
    }

    /// The best score and its pit, looking `depth` beyond each. The pit that was best before goes
    /// first, and the rest in order of promise.
    #[inline(always)]
    fn try_pits<B: Board>(
        &mut self,
        board: &B,
        promise: &[i32; WIDEST],
        favourite: Option<usize>,
        depth: i32,
        window: Window,
    ) -> (i32, usize) {
        let mut left = board.legal();
        let likeliest = most_promising::<B>(left, promise);
        let first = favourite.filter(|&index| left.contains(index)).unwrap_or(likeliest);
        left.0 ^= 1 << first;
        let mut best = (self.after(&board.play(first), depth, window), first);
        while !left.is_empty() && best.0 < window.beta && !self.meter.is_spent() {
            let index = most_promising::<B>(left, promise);
            left.0 ^= 1 << index;
            let saved = depth::saved_by_doubt(promise[likeliest] - promise[index], depth);
            let window = Window { alpha: window.alpha.max(best.0), ..window };
            let score = self.challenge(&board.play(index), depth, saved, window);
            if score > best.0 {
                best = (score, index);
            }
        }
        best
    }

    /// As `after`, for a move that is expected to fall below the window. A search with a null
    /// window and some depth `saved` shows that cheaply, and only a surprise is searched again.
    #[inline(always)]
    pub(super) fn challenge<B: Board>(
        &mut self,
        child: &B,
        depth: i32,
        saved: i32,
        window: Window,
    ) -> i32 {
        let mut score = self.after(child, depth - saved, Window::null(window.alpha));
        if score > window.alpha && depth > 0 {
            score = self.after(child, depth, Window::null(window.alpha));
            if score > window.alpha && score < window.beta {
                score = self.after(child, depth, window);
            }
        }
        score
    }
}

/// The index of the one of `pits` that promises most. There must be one.
#[inline(always)]
fn most_promising<B: Board>(pits: Pits, promise: &[i32; WIDEST]) -> usize {
    let key = |index: usize| match pits.contains(index) {
        true => promise[index] << 4 | index as i32,
        false => i32::MIN,
    };
    ((0..B::PITS).map(key).fold(i32::MIN, i32::max) & 15) as usize
}
