use std::{fmt, ops::Deref};

use serde::{Serialize, Serializer};

use crate::{Pit, Side, position::ROW_ROOM};

/// Anywhere a seed can lie. Written `s1`, `n6` and so on for pits, `s` and `n` for stores.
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

/// The places that one capture empties, in order. It is read as a slice and serialised as a list.
///
/// It is no `Vec` so that a search can make moves without allocating.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Places {
    len: u8,
    places: [Place; ROW_ROOM],
}

impl Places {
    pub(crate) const NONE: Places =
        Places { len: 0, places: [Place::Store(Side::South); ROW_ROOM] };

    #[inline]
    pub(crate) fn new(places: impl Iterator<Item = Place>) -> Places {
        let mut list = Places::NONE;
        for place in places {
            list.places[usize::from(list.len)] = place;
            list.len += 1;
        }
        list
    }
}

impl Deref for Places {
    type Target = [Place];

    fn deref(&self) -> &[Place] {
        &self.places[..usize::from(self.len)]
    }
}

impl fmt::Debug for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl Serialize for Places {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.deref().serialize(serializer)
    }
}
