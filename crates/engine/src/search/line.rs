//! The play that a score stands for: the principal variation.

use super::{
    Found, Score, Search,
    maker::{MoveMaker, Turn},
    score::UNBOUNDED,
};

/// How far each move of a line looks once the line has passed the search's horizon.
const LEAST_DEPTH: u32 = 3;

impl<M: MoveMaker> Search<'_, M> {
    /// The indices of at most `most` pits: `found`'s, which this search scored, then best play.
    /// It has a budget of its own, and stops sooner than go on with a move that does not keep to
    /// what `found` proves.
    pub fn line(&mut self, found: Found, most: usize) -> Vec<usize> {
        self.tree.meter.restart();
        let mut line = vec![found.pit.index()];
        let (mut child, mut expected) = (self.tree.root.play(found.pit), found.score.0);
        while child.turn != Turn::Over && line.len() < most {
            if child.turn == Turn::Rival {
                expected = -expected;
            }
            let depth = found.depth.saturating_sub(line.len() as u32).max(LEAST_DEPTH);
            let favourite = self.tree.favourite(&child.node);
            let (score, index) =
                self.tree.try_pits(&child.node, favourite, depth, -UNBOUNDED, UNBOUNDED);
            let fits = match Score(expected).outcome() {
                _ if found.is_exact => score == expected,
                Some(outcome) => Score(score).outcome() == Some(outcome),
                None => true,
            };
            if self.tree.meter.is_spent() || !fits {
                break;
            }
            line.push(index);
            child = self.tree.root.maker.play(&child.node, index);
        }
        line
    }
}
