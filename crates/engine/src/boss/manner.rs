use mancala_rules::{Position, Rules};

use super::Style;
use crate::{
    Stop,
    dice::Dice,
    search::{Budget, Candidate, Found, SEED, Search},
};

/// All that sets one boss's play apart from another's.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub style: Style,
    /// The pearls that the boss will give up for a move of that style.
    pub pull: u32,
    /// How many sowings ahead the boss looks.
    pub depth: u32,
    /// By up to how many pearls the boss misjudges each pit.
    pub blur: u32,
}

impl Manner {
    pub fn choose(
        self,
        rules: Rules,
        position: &Position,
        dice: &mut Dice,
        stop: &Stop,
    ) -> Option<Found> {
        let candidates = rules.sowings(position).map(|sowing| {
            let pull = if self.style.likes(rules, position, &sowing) { self.pull } else { 0 };
            let liking = pull * SEED as u32 + dice.below(self.blur * SEED as u32);
            Candidate { pit: sowing.pit, liking: liking as i32 }
        });
        Search::new(rules, position, Budget::Depth(self.depth), stop)?.best(candidates)
    }
}
