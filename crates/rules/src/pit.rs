use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{MAX_PITS, position::ROW_ROOM};

/// A pit of one row, numbered from 1 at its owner's left to n beside the store.
///
/// `try_from` and serde accept 1 to [`MAX_PITS`]. [`Variant::pit`](crate::Variant::pit) reads a
/// number by one game's limits, and [`any_pit`](crate::any_pit) lets serde read a ninth pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(try_from = "i64", into = "i64")]
pub struct Pit(u8);

/// A number that names a pit on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no pit {number}: pits count from 1 to at most {most}")]
pub struct NoSuchPit {
    number: i64,
    most: usize,
}

impl Pit {
    /// The pit at `index`, counted from 0.
    ///
    /// # Panics
    /// If `index` is not below [`MAX_PITS`]. Use `try_from` for numbers from outside.
    pub const fn from_index(index: usize) -> Pit {
        assert!(index < MAX_PITS);
        Pit::at(index)
    }

    /// The pit at `index` in a row of any game.
    pub(crate) const fn at(index: usize) -> Pit {
        assert!(index < ROW_ROOM);
        Pit(index as u8 + 1)
    }

    /// The pit with this number, in a row of at most `most`.
    pub(crate) fn numbered(number: i64, most: usize) -> Result<Pit, NoSuchPit> {
        if (1..=most as i64).contains(&number) {
            Ok(Pit::at(number as usize - 1))
        } else {
            Err(NoSuchPit { number, most })
        }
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
        Pit::numbered(number, MAX_PITS)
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
