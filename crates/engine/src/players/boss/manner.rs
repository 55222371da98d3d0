use super::Style;
use crate::{
    players::{Choice, Thinking},
    search::{Budget, Candidate, MoveMaker, Root, SEED, Search},
};

/// All that sets one boss's play apart from another's.
#[derive(Clone, Copy)]
pub(in crate::players) struct Manner {
    pub style: Style,
    /// The pearls that the boss will give up for a move of that style.
    pub pull: u32,
    /// How many sowings ahead the boss looks.
    pub depth: u32,
    /// By up to how many pearls the boss misjudges each pit.
    pub blur: u32,
}

impl Manner {
    pub fn choose(self, root: Root<impl MoveMaker>, thinking: Thinking) -> Option<Choice> {
        let Thinking { game, mut dice, stop, .. } = thinking;
        let candidates = game.legal_moves().map(|made| {
            let pull = if self.style.likes(game, &made) { self.pull } else { 0 };
            let liking = pull * SEED as u32 + dice.below(self.blur * SEED as u32);
            Candidate { pit: made.pit, liking: liking as i32 }
        });
        Search::new(root, Budget::Depth(self.depth), stop).best(candidates).map(Choice::from)
    }
}
