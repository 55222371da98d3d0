use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Standing, scale::Scale};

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
    pub(super) fn of(before: Standing, after: Standing, scale: Scale) -> Verdict {
        let loss = before.lead - after.lead;
        let steps_down = match (before.outcome(), after.outcome()) {
            (Some(before), Some(after)) => before as i32 - after as i32,
            _ if loss <= scale.good_loss => 0,
            _ => scale.likely(before) as i32 - scale.likely(after) as i32,
        };
        match (steps_down, loss) {
            (2, _) => Verdict::Blunder,
            (1, _) => Verdict::Mistake,
            (_, ..=0) => Verdict::Best,
            _ if loss <= scale.good_loss => Verdict::Good,
            _ => Verdict::Inaccuracy,
        }
    }

    /// Whether the move worsened the outcome.
    pub fn changes_outcome(self) -> bool {
        self >= Verdict::Mistake
    }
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
