use std::ops::RangeInclusive;

use mancala_rules::Outcome;

use crate::Solvable;

/// How much to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only who wins, which is much the quicker when the game is not close.
    Outcome,
    /// The final margin as well. A race has none, so under Rivals this is [`Goal::Outcome`].
    Margin,
}

impl Goal {
    /// What is known once the margin is proved, as far as it lies within the window.
    pub(super) fn value(self, rules: Solvable, margin: i32) -> Value {
        Value {
            outcome: Outcome::from_margin(margin),
            margin: self.is_exact(rules).then_some(margin),
        }
    }

    pub(super) fn is_exact(self, rules: Solvable) -> bool {
        self == Goal::Margin && !rules.is_race()
    }

    /// The margins that must be told apart.
    pub(super) fn window(self, rules: Solvable) -> RangeInclusive<i32> {
        if self.is_exact(rules) { -128..=128 } else { -1..=1 }
    }
}

/// How a game ends for one player when both play perfectly. Ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    /// Win, tie or loss.
    pub outcome: Outcome,
    /// The player's final store minus the rival's, if it was asked for and the rules have one.
    pub margin: Option<i32>,
}
