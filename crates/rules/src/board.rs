use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Position, Side, UnknownName};

/// One of the six named starts of Rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Board {
    /// Seven pits of seven.
    Sungka,
    /// Six pits of four.
    Kalaha,
    /// Four pits of three.
    Sprint,
    /// One to six, rising toward the store. The other way round, the first player would bank
    /// 24 pearls before the rival had moved.
    Pyramid,
    /// Five pits of six.
    Heavy,
    /// Eight pits of six.
    Grand,
}

impl Board {
    /// Every board.
    pub const ALL: [Board; 6] =
        [Board::Sungka, Board::Kalaha, Board::Sprint, Board::Pyramid, Board::Heavy, Board::Grand];

    /// The board's name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Board::Sungka => "sungka",
            Board::Kalaha => "kalaha",
            Board::Sprint => "sprint",
            Board::Pyramid => "pyramid",
            Board::Heavy => "heavy",
            Board::Grand => "grand",
        }
    }

    /// Each player's row at the start, pit 1 first.
    pub const fn row(self) -> &'static [u8] {
        match self {
            Board::Sungka => &[7; 7],
            Board::Kalaha => &[4; 6],
            Board::Sprint => &[3; 4],
            Board::Pyramid => &[1, 2, 3, 4, 5, 6],
            Board::Heavy => &[6; 5],
            Board::Grand => &[6; 8],
        }
    }

    /// The starting position, with `first` to move.
    pub fn start(self, first: Side) -> Position {
        Position::start(self.row(), first).expect("every board is within the limits")
    }

    /// Could `position` be from a game on this board: has it as many pits and seeds?
    pub(crate) fn fits(self, position: &Position) -> bool {
        let start = self.start(Side::South);
        (start.pits(), start.total_seeds()) == (position.pits(), position.total_seeds())
    }
}

impl FromStr for Board {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Board, UnknownName> {
        UnknownName::find("board", name, &Board::ALL)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
