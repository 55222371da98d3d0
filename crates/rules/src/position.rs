use crate::{Outcome, Pit, Place, Rules, Side};

/// The most pits a side.
pub const MAX_PITS: usize = 8;
/// The most seeds in a game, stores included.
pub const MAX_SEEDS: u8 = 127;

/// Where every seed lies, and who moves.
///
/// A position that names a mover always has a legal move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pits: u8,
    rows: [[u8; MAX_PITS]; 2],
    stores: [u8; 2],
    pub(crate) turn: Option<Side>,
}

/// Why some seeds and a mover make no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum InvalidPosition {
    #[error("a row has {0} pits, but 1 to {MAX_PITS} are supported")]
    PitCount(usize),
    #[error("South's row has {0} pits but North's has {1}")]
    UnequalRows(usize, usize),
    #[error("there are {0} seeds in all, but at most {MAX_SEEDS} are supported")]
    TooManySeeds(u32),
    #[error("the game is over under {0} rules, so the mover must be '-'")]
    Finished(Rules),
    #[error("the game is not over under {0} rules, so the mover must be 's' or 'n'")]
    Unfinished(Rules),
    #[error("{0} has nothing to sow and is skipped, so cannot be the mover")]
    MoverSkipped(Side),
}

impl Position {
    /// A position checked against `rules`. Pairs are South's, then North's; `turn` is `None`
    /// for a finished game. Seeds left in the rows of a finished Classic game go to their owners.
    pub fn new(
        rules: Rules,
        rows: [&[u8]; 2],
        stores: [u8; 2],
        turn: Option<Side>,
    ) -> Result<Position, InvalidPosition> {
        let pits = rows[0].len();
        if pits != rows[1].len() {
            return Err(InvalidPosition::UnequalRows(pits, rows[1].len()));
        }
        if !(1..=MAX_PITS).contains(&pits) {
            return Err(InvalidPosition::PitCount(pits));
        }
        let total = rows.into_iter().flatten().chain(&stores).map(|&n| u32::from(n)).sum();
        if total > u32::from(MAX_SEEDS) {
            return Err(InvalidPosition::TooManySeeds(total));
        }
        let mut position = Position { pits: pits as u8, rows: [[0; MAX_PITS]; 2], stores, turn };
        for (own, given) in position.rows.iter_mut().zip(rows) {
            own[..pits].copy_from_slice(given);
        }
        match (turn, rules.end_reason(&position)) {
            (Some(_), Some(_)) => Err(InvalidPosition::Finished(rules)),
            (None, None) => Err(InvalidPosition::Unfinished(rules)),
            (Some(side), None) if position.row_seeds(side) == 0 => {
                Err(InvalidPosition::MoverSkipped(side))
            }
            (Some(_), None) => Ok(position),
            (None, Some(_)) => {
                rules.sweep(&mut position, &mut |_| {});
                Ok(position)
            }
        }
    }

    /// A start: both players have `row`, and the stores are empty. Valid under all rules.
    pub fn start(row: &[u8], first: Side) -> Result<Position, InvalidPosition> {
        Position::new(Rules::Kalah, [row, row], [0, 0], Some(first))
    }

    /// The number of pits a side.
    pub const fn pits(&self) -> usize {
        self.pits as usize
    }

    /// Who moves, or `None` when the game is over.
    pub const fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The seeds in each of `side`'s pits, pit 1 first.
    pub fn row(&self, side: Side) -> &[u8] {
        &self.rows[side.index()][..self.pits()]
    }

    /// The seeds in `side`'s store.
    pub const fn store(&self, side: Side) -> u8 {
        self.stores[side.index()]
    }

    /// The seeds at `place`; none in a pit that this board lacks.
    pub const fn seeds(&self, place: Place) -> u8 {
        match place {
            Place::Pit(side, pit) => self.rows[side.index()][pit.index()],
            Place::Store(side) => self.store(side),
        }
    }

    pub(crate) fn seeds_mut(&mut self, place: Place) -> &mut u8 {
        match place {
            Place::Pit(side, pit) => &mut self.rows[side.index()][pit.index()],
            Place::Store(side) => &mut self.stores[side.index()],
        }
    }

    /// The seeds in all of `side`'s pits.
    pub fn row_seeds(&self, side: Side) -> u8 {
        self.rows[side.index()].iter().sum()
    }

    /// The seeds not yet in a store.
    pub fn seeds_in_play(&self) -> u8 {
        self.row_seeds(Side::South) + self.row_seeds(Side::North)
    }

    /// All seeds, stores included.
    pub fn total_seeds(&self) -> u8 {
        self.seeds_in_play() + self.stores[0] + self.stores[1]
    }

    /// `side`'s store minus the rival's.
    pub fn margin(&self, side: Side) -> i32 {
        i32::from(self.store(side)) - i32::from(self.store(!side))
    }

    /// How the game ended for `side`, or `None` while it goes on.
    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        self.turn.is_none().then(|| Outcome::from_margin(self.margin(side)))
    }

    /// The pit of the other row that faces `pit`.
    ///
    /// # Panics
    /// If this board lacks `pit`.
    pub fn across(&self, pit: Pit) -> Pit {
        Pit::from_index(self.pits().wrapping_sub(pit.index() + 1))
    }

    /// The mover's non-empty pits, in rising order.
    pub fn legal_pits(&self) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        let row = self.turn.map_or([0; MAX_PITS], |side| self.rows[side.index()]);
        (0..MAX_PITS).filter(move |&index| row[index] > 0).map(Pit::from_index)
    }

    /// The same position with the seats exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Position {
        Position {
            pits: self.pits,
            rows: [self.rows[1], self.rows[0]],
            stores: [self.stores[1], self.stores[0]],
            turn: self.turn.map(|side| !side),
        }
    }
}
