use std::{fmt, str::FromStr};

use mancala_rules::{Board, Position, Rules, Side, UnknownName};

use crate::Solvable;

const KALAH: Solvable = Solvable::Kalah(Rules::Kalah);
const KALAH_EMPTY: Solvable = Solvable::Kalah(Rules::KalahEmpty);

/// A start from which Master plays perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerfectStart {
    name: &'static str,
    pub(super) rules: Solvable,
    row: &'static [u8],
    /// Its book runs many turns deep, so it can seldom afford a choice of pits.
    pub(in crate::players::master) is_deep: bool,
}

impl PerfectStart {
    /// Every such start.
    pub const ALL: &[PerfectStart] = &[
        PerfectStart::new("kalah-3", KALAH, &[3; 6]),
        PerfectStart::new("kalah-4", KALAH, &[4; 6]),
        PerfectStart::new("kalah-empty-3", KALAH_EMPTY, &[3; 6]),
        PerfectStart::new("kalah-empty-4", KALAH_EMPTY, &[4; 6]),
        PerfectStart::rivals(Board::Sprint),
        PerfectStart::rivals(Board::Pyramid),
        PerfectStart::rivals(Board::Kalaha),
        PerfectStart::rivals(Board::Heavy),
        PerfectStart::new("kalah-5", KALAH, &[5; 6]).deep(),
        PerfectStart::new("kalah-empty-5", KALAH_EMPTY, &[5; 6]).deep(),
        PerfectStart::new("mangala", Solvable::Mangala, &[4; 6]).deep(),
    ];

    const fn new(name: &'static str, rules: Solvable, row: &'static [u8]) -> PerfectStart {
        PerfectStart { name, rules, row, is_deep: false }
    }

    const fn rivals(board: Board) -> PerfectStart {
        PerfectStart::new(board.name(), Solvable::Kalah(Rules::Rivals), board.row())
    }

    const fn deep(self) -> PerfectStart {
        PerfectStart { is_deep: true, ..self }
    }

    #[cfg(feature = "tools")]
    pub(super) fn position(self, first: Side) -> Position {
        let start = self.rules.variant().position([self.row; 2], [0, 0], Some(first));
        start.expect("every start is within the limits")
    }

    /// The start that has these rules, and the pits and seeds of `position`.
    pub(crate) fn of(rules: Solvable, position: &Position) -> Option<PerfectStart> {
        PerfectStart::ALL.iter().copied().find(|start| start.leads_to(rules, position))
    }

    /// Whether `position` is this very start.
    pub(crate) fn is(self, position: &Position) -> bool {
        Side::BOTH.iter().all(|&side| position.row(side) == self.row)
    }

    /// Whether `position` has this start's rules, pits and seeds.
    pub(crate) fn leads_to(self, rules: Solvable, position: &Position) -> bool {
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
