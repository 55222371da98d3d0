//! The search of Oware and Toguz Kumalak: alpha-beta that goes deep where the network expects
//! the play to go. It is selective, so it proves nothing.

mod depth;
mod history;
mod score;
mod transposition_table;
mod tree;

use depth::{LAST_ROUND, PLY, SAVED_AT_ROOT};
pub use history::History;
pub use score::Aim;
use score::UNBOUNDED;
pub use transposition_table::TranspositionTable;
use tree::Window;

use super::{
    board::{Board, WIDEST},
    endgame::Endgame,
    network::{LOGIT, Network},
};
use crate::search::Meter;

/// Added to the pit that the endgame table makes progress by. It is more than any whim.
const PROGRESS: i32 = LOGIT / 4;
/// How far a score is expected to move from one round to the next.
const ASPIRATION: i32 = LOGIT / 8;

/// What a search leaves to the next.
pub struct Tables<'a> {
    pub transpositions: &'a mut TranspositionTable,
    pub endgame: Option<&'a Endgame>,
    /// Up to the position before the root.
    pub history: &'a mut History,
}

/// The best pit of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub index: usize,
    pub score: i32,
    /// The last round that was finished: the moves of the likeliest line, about.
    pub round: u32,
}

impl Best {
    /// The moves that no line was cut short of.
    pub fn full_depth(self) -> u32 {
        depth::fully_searched(self.round)
    }
}

pub struct Search<'a> {
    aim: Aim,
    network: &'a Network,
    tables: Tables<'a>,
    pub meter: Meter<'a>,
    /// The root is in the endgame table. What is left to find are repetitions, so the search goes
    /// on below the table's positions.
    is_in_endgame: bool,
    /// The moves below the root.
    ply: i32,
}

#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    liking: i32,
}

impl<'a> Search<'a> {
    pub fn new(aim: Aim, network: &'a Network, tables: Tables<'a>, meter: Meter<'a>) -> Search<'a> {
        Search { aim, network, tables, meter, is_in_endgame: false, ply: 0 }
    }

    /// The best pit of a game that goes on, after each has its `likings` added. `None` if stopped.
    pub fn best<B: Board>(&mut self, root: &B, likings: [i32; WIDEST]) -> Option<Best> {
        let entry = self.endgame_entry(root);
        self.is_in_endgame = entry.is_some();
        let (progress, guess) = (entry.and_then(|it| it.progress()), self.network.guess(root));
        let liking = |index| likings[index] + if progress == Some(index) { PROGRESS } else { 0 };
        let candidate = |index| Candidate { index, liking: liking(index) };
        let mut candidates: Vec<Candidate> = root.legal().iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| -guess.promise[candidate.index]);

        self.tables.history.push(root.key());
        let mut best =
            Best { index: candidates[0].index, score: self.aim.estimate(&guess), round: 0 };
        // A forced move needs a search only for its score, which a fixed depth is asked for.
        let rounds = if candidates.len() == 1 { 1 } else { LAST_ROUND };
        for round in 1..=self.meter.depth_limit().unwrap_or(rounds).min(LAST_ROUND) {
            let Some(score) = self.deepen(root, &mut candidates, round, best.score) else { break };
            best = Best { index: candidates[0].index, score, round };
            if score::is_decided(score) {
                break;
            }
        }
        self.tables.history.pop();
        // A round cut short still counts for the pits that it finished.
        (!self.meter.is_stopped()).then_some(Best { index: candidates[0].index, ..best })
    }

    /// The score of every legal pit, in rising order of pit and all at one depth. `None` if stopped.
    pub fn every_pit<B: Board>(&mut self, root: &B) -> Option<Vec<i32>> {
        self.is_in_endgame = self.endgame_entry(root).is_some();
        let mut scores = vec![0; root.legal().iter().count()];
        self.tables.history.push(root.key());
        for round in 1..=LAST_ROUND {
            let deeper = root.legal().iter().zip(&scores).map(|(index, &expected)| {
                self.deepen(root, &mut [Candidate { index, liking: 0 }], round, expected)
            });
            let Some(deeper) = deeper.collect() else { break };
            scores = deeper;
        }
        self.tables.history.pop();
        (!self.meter.is_stopped()).then_some(scores)
    }

    /// Searches one `round` in a window about the `expected` score, which widens until it holds.
    fn deepen<B: Board>(
        &mut self,
        root: &B,
        candidates: &mut [Candidate],
        round: u32,
        expected: i32,
    ) -> Option<i32> {
        let mut width = if round < 5 { 2 * UNBOUNDED } else { ASPIRATION + expected.abs() / 8 };
        let mut window = Window { alpha: expected - width, beta: expected + width };
        loop {
            let score = self.try_candidates(root, candidates, (round as i32 - 1) * PLY, window)?;
            width *= 2;
            match score {
                _ if score <= window.alpha => window.alpha = score - width,
                _ if score >= window.beta => window.beta = score + width,
                _ => return Some(score),
            }
        }
    }

    /// Looks `depth` beyond each candidate, and moves the best to the front. Returns its score,
    /// without its liking.
    fn try_candidates<B: Board>(
        &mut self,
        root: &B,
        candidates: &mut [Candidate],
        depth: i32,
        Window { alpha, beta }: Window,
    ) -> Option<i32> {
        let (mut best, mut best_liking) = (-UNBOUNDED, 0);
        for tried in 0..candidates.len() {
            let Candidate { index, liking } = candidates[tried];
            let child = root.play(index);
            // No liking puts a win off, nor shields a pit that may be far worse than `alpha`.
            let counts = best > alpha && score::is_estimate(best);
            let handicap = if counts { best_liking - liking } else { 0 };
            let to_beat = alpha.max(best + handicap).min(beta - 1);
            let window = Window { alpha: to_beat, beta };
            let score = match tried {
                0 => self.after(&child, depth, window),
                _ => self.challenge(&child, depth, SAVED_AT_ROOT, window),
            };
            if self.meter.is_spent() {
                return None;
            }
            if score > to_beat {
                candidates[..=tried].rotate_right(1);
            }
            if score > to_beat || (best <= alpha && score > best) {
                (best, best_liking) = (score, liking);
            }
            if best >= beta {
                break;
            }
        }
        Some(best)
    }
}
