use std::{cmp::Ordering, fmt, ops::Neg};

use serde::{Deserialize, Serialize};

/// How a game ends for one player, ordered from worst to best. `-outcome` is the rival's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Fewer seeds in store than the rival.
    Loss,
    /// Equal stores.
    Tie,
    /// More seeds in store than the rival.
    Win,
}

impl Outcome {
    /// The outcome for a player whose final store exceeds the rival's by `margin`.
    pub fn from_margin(margin: i32) -> Outcome {
        match margin.cmp(&0) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Tie,
            Ordering::Greater => Outcome::Win,
        }
    }
}

impl Neg for Outcome {
    type Output = Outcome;

    fn neg(self) -> Outcome {
        match self {
            Outcome::Loss => Outcome::Win,
            Outcome::Tie => Outcome::Tie,
            Outcome::Win => Outcome::Loss,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Outcome::Loss => "loss",
            Outcome::Tie => "tie",
            Outcome::Win => "win",
        })
    }
}
