use std::{fmt, ops::Neg};

use mancala_rules::Outcome;
use serde::{Deserialize, Serialize};

/// How much of a [`Standing`] is certain, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Certainty {
    /// Nothing: the lead is a limited search's guess.
    Estimate,
    /// Who wins, which is the sign of the lead. Its size is a guess.
    Outcome,
    /// The final margin.
    Margin,
}

/// How one player stands, with best play on both sides. `-standing` is the rival's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Standing {
    /// The player's final store minus the rival's.
    pub lead: i32,
    /// How much of that is proved.
    pub certainty: Certainty,
}

impl Standing {
    pub(super) fn estimated(lead: i32) -> Standing {
        Standing { lead, certainty: Certainty::Estimate }
    }

    pub(super) fn exact(lead: i32) -> Standing {
        Standing { lead, certainty: Certainty::Margin }
    }

    /// A proved outcome, with an estimate of the lead that is made to agree with it.
    pub(super) fn proved(outcome: Outcome, estimate: i32) -> Standing {
        let lead = match outcome {
            Outcome::Win => estimate.max(1),
            Outcome::Tie => 0,
            Outcome::Loss => estimate.min(-1),
        };
        Standing { lead, certainty: Certainty::Outcome }
    }

    /// The outcome, if it is proved.
    pub fn outcome(self) -> Option<Outcome> {
        (self.certainty > Certainty::Estimate).then(|| Outcome::from_margin(self.lead))
    }
}

impl Neg for Standing {
    type Output = Standing;

    fn neg(self) -> Standing {
        Standing { lead: -self.lead, ..self }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = Outcome::from_margin(self.lead);
        f.pad(&match self.certainty {
            Certainty::Estimate if self.lead == 0 => "about level".to_owned(),
            Certainty::Estimate => format!("about {:+}", self.lead),
            Certainty::Margin if self.lead != 0 => format!("{outcome} by {}", self.lead.abs()),
            _ => outcome.to_string(),
        })
    }
}
