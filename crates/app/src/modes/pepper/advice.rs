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
    ) -> Advice {
        let beside = |step| Strength::nearest(i32::from(strength.number()) + step);
        let lost_twice = is_rated && rated.ends_with(&[(strength, Outcome::Loss); 2]);
        match outcome {
            Outcome::Win if strength < Strength::MAX => {
                Advice::Stronger { strength: even.max(beside(1)) }
            }
            Outcome::Loss if lost_twice && strength > Strength::MIN => {
                Advice::Weaker { strength: even.min(beside(-1)) }
            }
            _ => Advice::Lesson,
        }
    }
}
