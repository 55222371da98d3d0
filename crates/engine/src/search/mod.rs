//! The heuristic search of every variant: alpha-beta, deepened a sowing at a time until its budget
//! is spent.
//!
//! Nothing is pruned on a guess, so a depth that it reports was fully searched.

mod budget;
mod chances;
mod line;
pub(crate) mod maker;
mod score;
#[cfg(test)]
mod tests;
mod transposition_table;
mod tree;

use mancala_rules::{Outcome, Pit};

use crate::Stop;
pub(crate) use budget::{Budget, Meter};
pub(crate) use maker::{MoveMaker, Root};
use score::UNBOUNDED;
pub(crate) use score::{SEED, Score};
use tree::Tree;

/// A pit to consider, and what the player adds to its score for reasons of their own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub pit: Pit,
    /// In [`SEED`]s. Never enough to give up a win that the search can see.
    pub liking: i32,
}

impl From<Pit> for Candidate {
    fn from(pit: Pit) -> Candidate {
        Candidate { pit, liking: 0 }
    }
}

/// What the search thinks of one pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub pit: Pit,
    /// For the mover, without any liking.
    pub score: Score,
    /// The sowings fully searched, this pit's included.
    pub depth: u32,
    /// The score one sowing shallower. Only [`Search::every_pit`] finds this and `is_exact`.
    pub shallower: Option<Score>,
    /// Every line was seen to the end of the game.
    pub is_exact: bool,
}

impl Found {
    /// Whether the search saw neither who wins nor every ending.
    pub fn is_estimate(&self) -> bool {
        !self.is_exact && self.score.outcome().is_none()
    }
}

/// A search of one position.
pub(crate) struct Search<'a, M: MoveMaker> {
    tree: Tree<'a, M>,
}

impl<'a, M: MoveMaker> Search<'a, M> {
    pub fn new(root: Root<M>, budget: Budget, stop: &'a Stop) -> Self {
        Search { tree: Tree::new(root, budget, stop) }
    }

    /// The best of `candidates`, which must be legal. `None` if there are none, or if stopped.
    pub fn best<C: Into<Candidate>>(
        &mut self,
        candidates: impl IntoIterator<Item = C>,
    ) -> Option<Found> {
        let mut candidates: Vec<Candidate> = candidates.into_iter().map(C::into).collect();
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.pit));
        let winning = self.tree.root.immediate_win;
        if let Some(pit) = winning.filter(|&pit| candidates.iter().any(|each| each.pit == pit)) {
            candidates = vec![pit.into()];
        }

        let mut best: Option<Found> = None;
        for depth in self.tree.meter.depths() {
            let guesses = self.tree.guesses;
            let found = self.round(&mut candidates, depth, best)?;
            best = Some(found);
            // Deepening stops at the first win of a race, which is therefore the quickest.
            let decided = self.tree.root.is_race && found.score.outcome().is_some();
            let exact = self.tree.guesses == guesses;
            if decided || exact || candidates.len() == 1 || self.tree.meter.is_spent() {
                break;
            }
        }
        if let Some(found) = &mut best
            && self.tree.root.is_race
            && found.score.outcome() == Some(Outcome::Loss)
            && candidates.len() > 1
        {
            found.pit = self.best_chance(&candidates, found.depth).unwrap_or(found.pit);
        }
        best.filter(|_| !self.tree.meter.is_stopped())
    }

    /// Searches every candidate to `depth`, and moves the best to the front. A round cut short
    /// still counts for the pits that it finished, since the favourite comes first.
    fn round(
        &mut self,
        candidates: &mut [Candidate],
        depth: u32,
        earlier: Option<Found>,
    ) -> Option<Found> {
        let mut best: Option<(i32, Found)> = None;
        for index in 0..candidates.len() {
            let Candidate { pit, liking } = candidates[index];
            let to_beat = best.map(|(liked, _)| liked - liking);
            let child = self.tree.root.play(pit);
            let score = match to_beat {
                None => self.tree.after(&child, depth - 1, -UNBOUNDED, UNBOUNDED),
                Some(to_beat) => self.tree.challenge(&child, depth - 1, to_beat, UNBOUNDED),
            };
            if self.tree.meter.is_spent() {
                let loses = |found: Found| found.score.outcome() == Some(Outcome::Loss);
                let earlier = earlier?;
                return Some(match best {
                    None => earlier,
                    // The finished pits were just found to lose, and this one is not yet refuted.
                    Some((_, found)) if loses(found) && !loses(earlier) => Found { pit, ..earlier },
                    Some((_, found)) => Found { depth: earlier.depth, ..found },
                });
            }
            if to_beat.is_none_or(|to_beat| score > to_beat) {
                let found =
                    Found { pit, score: Score(score), depth, shallower: None, is_exact: false };
                best = Some((score + liking, found));
                candidates[..=index].rotate_right(1);
            }
        }
        best.map(|(_, found)| found)
    }

    /// The pit most likely to save a lost race, looking no further than the loss was seen.
    fn best_chance(&mut self, candidates: &[Candidate], seen_at: u32) -> Option<Pit> {
        self.tree.meter.top_up();
        let mut best = None;
        for depth in 0..seen_at {
            let likeliest = candidates.iter().map(|candidate| candidate.pit).max_by_key(|&pit| {
                let child = self.tree.root.play(pit);
                self.tree.chances_after(&child, true, depth)
            });
            if self.tree.meter.is_spent() {
                break;
            }
            best = likeliest;
        }
        best
    }

    /// The score of every legal pit, in rising order of pit and all at one depth. `None` if
    /// stopped.
    pub fn every_pit(&mut self) -> Option<Vec<Found>> {
        let mut finished: Option<Vec<Found>> = None;
        for depth in self.tree.meter.depths() {
            let guesses = self.tree.guesses;
            let scored = self.tree.root.pits.clone().into_iter().enumerate().map(|(index, pit)| {
                let (child, guesses) = (self.tree.root.play(pit), self.tree.guesses);
                let score = Score(self.tree.after(&child, depth - 1, -UNBOUNDED, UNBOUNDED));
                let shallower = finished.as_ref().map(|earlier| earlier[index].score);
                Found { pit, score, depth, shallower, is_exact: self.tree.guesses == guesses }
            });
            let scored: Vec<Found> = scored.collect();
            if self.tree.meter.is_spent() {
                break;
            }
            finished = Some(scored);
            if self.tree.guesses == guesses {
                break;
            }
        }
        finished.filter(|_| !self.tree.meter.is_stopped())
    }
}
