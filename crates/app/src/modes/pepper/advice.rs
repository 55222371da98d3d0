//! The next step that a result suggests.

use mancala_engine::Strength;
use mancala_rules::Outcome;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Advice {
    Stronger {
        strength: Strength,
    },
    Weaker {
        strength: Strength,
    },
    /// The review's.
    Lesson,
}

impl Advice {
    /// After a game at `strength`. `rated` are the player's rated games, this one last if it is one,
    /// and `even` is the strength that they point to.
    pub(super) fn after(
        (strength, outcome): (Strength, Outcome),
        is_rated: bool,
        rated: &[(Strength, Outcome)],
        even: Strength,
    ) -> Option<Advice> {
        let beside = |step| Strength::nearest(i32::from(strength.number()) + step);
        let lost_twice = is_rated && rated.ends_with(&[(strength, Outcome::Loss); 2]);
        match outcome {
            Outcome::Win if is_rated && strength < Strength::MAX => {
                Some(Advice::Stronger { strength: even.max(beside(1)) })
            }
            Outcome::Win => None,
            Outcome::Loss if lost_twice && strength > Strength::MIN => {
                Some(Advice::Weaker { strength: even.min(beside(-1)) })
            }
            Outcome::Tie | Outcome::Loss => Some(Advice::Lesson),
        }
    }
}
