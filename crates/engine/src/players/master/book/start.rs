use std::{fmt, str::FromStr};

use mancala_rules::{Board, Position, Rules, UnknownName};

/// A start from which Master plays perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerfectStart {
    name: &'static str,
    pub(super) rules: Rules,
    pub(super) row: &'static [u8],
}

impl PerfectStart {
    /// Every such start.
    pub const ALL: &[PerfectStart] = &[
        PerfectStart { name: "kalah-3", rules: Rules::Kalah, row: &[3; 6] },
        PerfectStart { name: "kalah-4", rules: Rules::Kalah, row: &[4; 6] },
        PerfectStart { name: "kalah-empty-3", rules: Rules::KalahEmpty, row: &[3; 6] },
        PerfectStart { name: "kalah-empty-4", rules: Rules::KalahEmpty, row: &[4; 6] },
        PerfectStart::rivals(Board::Sprint),
        PerfectStart::rivals(Board::Pyramid),
        PerfectStart::rivals(Board::Kalaha),
        PerfectStart::rivals(Board::Heavy),
    ];

    const fn rivals(board: Board) -> PerfectStart {
        PerfectStart { name: board.name(), rules: Rules::Rivals, row: board.row() }
    }

    /// Whether `position` has this start's rules, pits and seeds.
    pub(crate) fn leads_to(self, rules: Rules, position: &Position) -> bool {
        let seeds = 2 * self.row.iter().sum::<u8>();
        (rules, position.pits(), position.total_seeds()) == (self.rules, self.row.len(), seeds)
    }
}

impl FromStr for PerfectStart {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<PerfectStart, UnknownName> {
        UnknownName::find("start", name, PerfectStart::ALL)
    }
}

impl fmt::Display for PerfectStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
