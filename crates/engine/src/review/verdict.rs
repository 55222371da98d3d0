use std::fmt;

use mancala_rules::{Outcome, Variant};
use serde::{Deserialize, Serialize};

use super::{Certainty, Standing};

/// How much a lead means in one game.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The most lead that a good move gives up.
    good_loss: i32,
    /// An estimated lead smaller than this says nothing about who wins.
    clear_lead: i32,
}

impl Scale {
    /// A good move lets two seeds change hands.
    pub const KALAH: Scale = Scale { good_loss: 4, clear_lead: 3 };

    pub fn of(variant: Variant) -> Scale {
        let (good_loss, clear_lead) = match variant {
            Variant::Oware => (2, 4),
            Variant::Toguz => (6, 10),
            Variant::Mangala => (4, 4),
            Variant::Avalanche => (6, 5),
            Variant::Congkak => (10, 10),
            _ => return Scale::KALAH,
        };
        Scale { good_loss, clear_lead }
    }

    fn likely(self, standing: Standing) -> Outcome {
        Outcome::from_margin(standing.lead / self.clear_lead)
    }

    /// `standing`, to be compared with an estimate. A proved result counts as more than a good
    /// move away from any lead that is not clear.
    pub fn as_estimate(self, standing: Standing) -> Standing {
        let least = if standing.outcome().is_some() { self.good_loss + self.clear_lead } else { 0 };
        Standing::estimated(standing.lead.signum() * standing.lead.abs().max(least))
    }

    /// The lead lost that a cause must account for. Where only the outcome is proved, the size of
    /// a lead is a guess, and often a wild one.
    pub fn loss_to_explain(self, before: Standing, after: Standing) -> i32 {
        let loss = before.lead - after.lead;
        if after.certainty == Certainty::Outcome { loss.min(2 * self.good_loss) } else { loss }
    }
}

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
