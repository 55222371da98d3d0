use std::fmt;

use serde::{Serialize, Serializer};

use crate::{Pit, Side};

/// Anywhere a seed can lie. Written `s1` to `n8` for pits, `s` and `n` for stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = r#"`${"s" | "n"}${number | ""}`"#))]
pub enum Place {
    /// A pit in that side's row.
    Pit(Side, Pit),
    /// That side's store.
    Store(Side),
}

impl Place {
    /// Whose pit or store this is.
    pub const fn owner(self) -> Side {
        match self {
            Place::Pit(side, _) | Place::Store(side) => side,
        }
    }

    /// Where `sower` drops the next seed: counterclockwise, past the rival's store.
    pub(crate) fn next(self, sower: Side, pits: usize) -> Place {
        match self {
            Place::Pit(side, pit) if pit.index() + 1 < pits => {
                Place::Pit(side, Pit::from_index(pit.index() + 1))
            }
            Place::Pit(side, _) if side == sower => Place::Store(side),
            Place::Pit(side, _) | Place::Store(side) => Place::Pit(!side, Pit::from_index(0)),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Pit(side, pit) => write!(f, "{}{pit}", side.letter()),
            Place::Store(side) => write!(f, "{}", side.letter()),
        }
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
