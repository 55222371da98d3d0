//! Verdicts on the moves of a game: proved where the solver or the search reaches, estimated
//! elsewhere.

mod any_variant;
mod causes;
mod coaching;
mod estimate;
mod explore;
mod family;
mod fault;
mod judge;
mod line;
mod passes;
mod prover;
mod remedy;
mod scale;
mod standing;
mod verdict;

use mancala_rules::{Pit, Side, any_pit};
use serde::{Deserialize, Serialize};

pub use any_variant::{explore_variant, review_last_move, review_variant};
pub use causes::{Cause, SpecialCause};
pub use coaching::Coaching;
pub use explore::{BestTurn, Exploration, PitStanding, explore};
pub use fault::Fault;
pub(crate) use judge::{Judge, Rated};
pub(crate) use line::runs;
pub use line::{Line, Run};
pub use passes::review;
pub use remedy::Remedy;
pub use standing::{Certainty, Standing};
pub use verdict::Verdict;

/// The verdicts on a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// One for each sowing.
    pub moves: Vec<MoveReview>,
    /// How many moves, from the first, have only a quick estimate so far. It is 0 in a finished
    /// review, and always in a game that the solver knows, where progress is in the moves proved.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub pending: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// The verdict on one sowing. Standings are its maker's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveReview {
    /// Who moved.
    pub side: Side,
    /// The pit sown.
    #[serde(deserialize_with = "any_pit::deserialize")]
    pub pit: Pit,
    /// The best pit: the one sown, if none was better.
    #[serde(deserialize_with = "any_pit::deserialize")]
    pub best: Pit,
    /// What the move was worth.
    pub verdict: Verdict,
    /// Whether the outcomes before and after it are proved.
    pub proved: bool,
    /// The standing with the best move.
    pub before: Standing,
    /// The standing with the move made.
    pub after: Standing,
    /// The explanation of an inaccuracy or worse, once it is ready.
    pub fault: Option<Fault>,
    /// For a mistake or a blunder, every pit that would not have been one.
    #[serde(deserialize_with = "any_pit::list::deserialize")]
    pub sound: Vec<Pit>,
    /// For an inaccuracy, every pit that is known to be good or best. It is empty until the review
    /// is finished.
    #[serde(
        default,
        skip_serializing_if = "Vec::is_empty",
        deserialize_with = "any_pit::list::deserialize"
    )]
    pub good: Vec<Pit>,
    /// It was the only move that held: each of the others is a mistake or a blunder.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only: bool,
}

impl MoveReview {
    /// Whether it will do in place of a fault. An estimate is enough only if that fault was one too.
    pub fn mends(&self, fault_is_proved: bool) -> bool {
        self.verdict <= Verdict::Good && (self.proved || !fault_is_proved)
    }

    /// For a fault, the pits that would mend it.
    pub fn mending_pits(&self) -> &[Pit] {
        if self.verdict.changes_outcome() { &self.sound } else { &self.good }
    }
}

impl Review {
    /// The index of the move on which the game turned: the last that worsened its maker's
    /// outcome, which then stood to the end. An estimate is named only if it agrees with how
    /// the game went on.
    pub fn turning_point(&self) -> Option<usize> {
        let last = self.moves.last()?;
        let final_lead = |side| if side == last.side { last.after.lead } else { -last.after.lead };
        self.moves.iter().rposition(|judged| {
            judged.verdict.changes_outcome() && (judged.proved || final_lead(judged.side) <= 0)
        })
    }
}
