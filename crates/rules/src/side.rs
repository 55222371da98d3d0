use std::{fmt, ops::Not};

use serde::{Deserialize, Serialize};

/// One of the two seats. `!side` is the rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Side {
    /// The seat written first in a position.
    #[serde(rename = "s")]
    South,
    /// The seat written second.
    #[serde(rename = "n")]
    North,
}

impl Side {
    /// South, then North.
    pub const BOTH: [Side; 2] = [Side::South, Side::North];

    /// 0 for South and 1 for North, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `s` or `n`, as in a position.
    pub const fn letter(self) -> char {
        match self {
            Side::South => 's',
            Side::North => 'n',
        }
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::South => "South",
            Side::North => "North",
        })
    }
}
