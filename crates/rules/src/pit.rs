use std::fmt;

use serde::{Deserialize, Serialize};

use crate::MAX_PITS;

/// A pit of one row, numbered from 1 at its owner's left to n beside the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(try_from = "i64", into = "i64")]
pub struct Pit(u8);

/// A number that names a pit on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no pit {0}: pits count from 1 to at most {MAX_PITS}")]
pub struct NoSuchPit(i64);

impl Pit {
    /// The pit at `index`, counted from 0.
    ///
    /// # Panics
    /// If `index` is not below [`MAX_PITS`]. Use `try_from` for numbers from outside.
    pub const fn from_index(index: usize) -> Pit {
        assert!(index < MAX_PITS);
        Pit(index as u8 + 1)
    }

    /// The number that players see, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The place in a row, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl TryFrom<i64> for Pit {
    type Error = NoSuchPit;

    fn try_from(number: i64) -> Result<Pit, NoSuchPit> {
        if (1..=MAX_PITS as i64).contains(&number) {
            Ok(Pit(number as u8))
        } else {
            Err(NoSuchPit(number))
        }
    }
}

impl From<Pit> for i64 {
    fn from(pit: Pit) -> i64 {
        pit.0.into()
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
