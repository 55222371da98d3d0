//! Playing on in a race that is lost against best play. Alpha-beta then rates all pits alike,
//! but a person does not play best, and some pits leave them more ways to go wrong.

use super::{
    maker::{Child, MoveMaker, Node, Turn},
    score::SEED,
    tree::Tree,
};

/// The chance of a certain win; its negative is a certain loss.
const CERTAIN: i32 = 1 << 16;
/// How much likelier a person is to play a free turn or a capture than a quiet move.
const TEMPTATION: i32 = 8;

impl<M: MoveMaker> Tree<'_, M> {
    /// The chances of whoever made `child`, who is the searcher if `own`, looking `depth`
    /// sowings further.
    pub(super) fn chances_after(&mut self, child: &Child<M::Node>, own: bool, depth: u32) -> i32 {
        match child.turn {
            Turn::Over => child.node.margin().signum() * CERTAIN,
            Turn::Same => self.chances(&child.node, own, depth),
            Turn::Rival => -self.chances(&child.node, !own, depth),
        }
    }

    /// The searcher plays the best pit; the rival any, but never overlooks a winning one.
    fn chances(&mut self, node: &M::Node, own: bool, depth: u32) -> i32 {
        if depth == 0 || self.meter.is_spent() {
            self.guesses += 1;
            // The fewer pearls are left, the more a lead is worth.
            let lead = i64::from(self.root.maker.estimate(node));
            let in_play: u8 = node.row_seeds().iter().sum();
            let doubt = i64::from(SEED) * (2 + i64::from(in_play) / 4);
            return (lead * i64::from(CERTAIN) / (lead.abs() + doubt)) as i32;
        }
        self.meter.count();
        let (mut best, mut sum, mut weights) = (-CERTAIN, 0, 0);
        for index in self.root.maker.legal(node) {
            let child = self.root.maker.play(node, index);
            let chances = self.chances_after(&child, own, depth - 1);
            if chances == CERTAIN && (own || child.turn == Turn::Over) {
                return CERTAIN;
            }
            let weight =
                if child.turn == Turn::Same || child.captured > 0 { TEMPTATION } else { 1 };
            best = best.max(chances);
            sum += weight * chances;
            weights += weight;
        }
        if own { best } else { sum / weights }
    }
}
