//! Positions as a search wants them: in registers, seen from the mover's seat, sown by table.

mod rows;
mod sower;
#[cfg(test)]
mod tests;

use mancala_rules::{Position, Side};
pub(crate) use rows::{Row, Rows};
pub(crate) use sower::Sower;

/// A position seen from one seat, which is the mover's while the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Packed {
    pub rows: Rows,
    pub own_store: u8,
    pub rival_store: u8,
}

/// Who moves after a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// The same player, by a free turn or because the rival is skipped.
    Same,
    /// The rival, from whose seat the position is now seen.
    Rival,
    /// Nobody. The position is seen from the last mover's seat, with final stores.
    Over,
}

/// What came of a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Child {
    pub position: Packed,
    pub turn: Turn,
    /// The seeds captured, the landing seed included.
    pub captured: u8,
}

impl Packed {
    pub fn new(position: &Position, seat: Side) -> Packed {
        Packed {
            rows: Rows { own: Row::new(position.row(seat)), rival: Row::new(position.row(!seat)) },
            own_store: position.store(seat),
            rival_store: position.store(!seat),
        }
    }

    /// The own store minus the rival's.
    #[inline]
    pub fn margin(&self) -> i32 {
        i32::from(self.own_store) - i32::from(self.rival_store)
    }

    /// The same position from the other seat.
    #[inline]
    pub fn turned(self) -> Packed {
        Packed {
            rows: self.rows.turned(),
            own_store: self.rival_store,
            rival_store: self.own_store,
        }
    }
}
