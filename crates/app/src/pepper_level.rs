use mancala_engine::{Level, Strength};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One of Pepper's strengths, as it is stored and shown. The first release knew only `level`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct PepperLevel {
    /// The named level that she has reached, or else Gentle.
    pub(crate) level: Level,
    /// Her strength, unless it is that level's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) strength: Option<Strength>,
}

impl From<Strength> for PepperLevel {
    fn from(strength: Strength) -> PepperLevel {
        let unnamed = strength.level().is_none().then_some(strength);
        PepperLevel { level: strength.level_reached(), strength: unnamed }
    }
}

impl From<PepperLevel> for Strength {
    fn from(PepperLevel { level, strength }: PepperLevel) -> Strength {
        strength.unwrap_or(level.into())
    }
}
