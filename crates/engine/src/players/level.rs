use std::{fmt, str::FromStr};

use mancala_rules::UnknownName;
use serde::{Deserialize, Serialize};

/// How well Pepper plays, ordered from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Takes the free turns and captures that she notices, but often plays a pit she likes.
    Gentle,
    /// Looks four sowings ahead, and on to the rival's reply.
    Steady,
    /// Searches as deep as a fixed amount of work allows.
    Sharp,
    /// Plays proved moves: always on the smaller boards, and elsewhere once they are within reach.
    /// Outside the Kalah family she proves nothing, and searches as Sharp does, but further.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 4] = [Level::Gentle, Level::Steady, Level::Sharp, Level::Master];

    /// The level's name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Gentle => "gentle",
            Level::Steady => "steady",
            Level::Sharp => "sharp",
            Level::Master => "master",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Level, UnknownName> {
        UnknownName::find("level", name, &Level::ALL)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
