use std::fmt;

use mancala_rules::Outcome;
use serde::{Deserialize, Serialize};

use super::Standing;

/// The most lead that a good move gives up: two seeds changing hands.
const GOOD_LOSS: i32 = 4;
/// An estimated lead smaller than this says nothing about who wins.
const CLEAR_LEAD: i32 = 3;

/// What a move was worth, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No move was better.
    Best,
    /// It keeps the outcome, and all but a little of the lead.
    Good,
    /// It keeps the outcome, but gives up more.
    Inaccuracy,
    /// It turns a win into a tie, or a tie into a loss.
    Mistake,
    /// It turns a win into a loss.
    Blunder,
}

impl Verdict {
    /// The verdict on a move that leads to `after`, where the best move leads to `before`.
    pub(super) fn of(before: Standing, after: Standing) -> Verdict {
        let loss = before.lead - after.lead;
        let steps_down = match (before.outcome(), after.outcome()) {
            (Some(before), Some(after)) => before as i32 - after as i32,
            _ if loss <= GOOD_LOSS => 0,
            _ => likely(before) as i32 - likely(after) as i32,
        };
        match (steps_down, loss) {
            (2, _) => Verdict::Blunder,
            (1, _) => Verdict::Mistake,
            (_, ..=0) => Verdict::Best,
            (_, ..=GOOD_LOSS) => Verdict::Good,
            _ => Verdict::Inaccuracy,
        }
    }

    /// Whether the move worsened the outcome.
    pub fn changes_outcome(self) -> bool {
        self >= Verdict::Mistake
    }
}

fn likely(standing: Standing) -> Outcome {
    Outcome::from_margin(standing.lead / CLEAR_LEAD)
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Inaccuracy => "inaccuracy",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
        })
    }
}
