use crate::{Ending, Limits, Outcome, Pit, Place, Rules, Side, Variant};

/// The most pits a side under [`Rules`]. [`Variant::limits`] has each game's.
pub const MAX_PITS: usize = 8;
/// The most seeds under [`Rules`], stores included.
pub const MAX_SEEDS: u8 = 127;
/// The most pits a side that any game's limits may allow.
pub(crate) const ROW_ROOM: usize = 9;

/// Where every seed lies, and who moves.
///
/// A position that names a mover always has a legal move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pits: u8,
    rows: [[u8; ROW_ROOM]; 2],
    stores: [u8; 2],
    /// By the row that each lies in.
    claims: [Option<Pit>; 2],
    pub(crate) turn: Option<Side>,
}

/// Why some seeds and a mover make no position.
///
/// `PitCount`, `TooManySeeds`, `Finished` and `Unfinished` come only from functions that take
/// [`Rules`]. Those of [`Variant`] give `PitLimit`, `SeedLimit`, `Over` and `NotOver` in their place.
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
    #[error("a row has {pits} pits, but 1 to {most} are supported")]
    PitLimit { pits: usize, most: usize },
    #[error("there are {seeds} seeds in all, but at most {most} are supported")]
    SeedLimit { seeds: u32, most: u8 },
    #[error("the game is over under {0} rules, so the mover must be '-'")]
    Over(Variant),
    #[error("the game is not over under {0} rules, so the mover must be 's' or 'n'")]
    NotOver(Variant),
    #[error("under {variant} rules, {row}'s pit {pit} cannot be a tuzdyk here")]
    Claim { variant: Variant, row: Side, pit: Pit },
}

impl Position {
    /// Seeds laid out within `limits`. Whether a game can stand so is for its variant to say.
    pub(crate) fn within(
        limits: Limits,
        rows: [&[u8]; 2],
        stores: [u8; 2],
        turn: Option<Side>,
    ) -> Result<Position, InvalidPosition> {
        let pits = rows[0].len();
        if pits != rows[1].len() {
            return Err(InvalidPosition::UnequalRows(pits, rows[1].len()));
        }
        if !(1..=limits.pits).contains(&pits) {
            return Err(InvalidPosition::PitLimit { pits, most: limits.pits });
        }
        let seeds = rows.into_iter().flatten().chain(&stores).map(|&n| u32::from(n)).sum();
        if seeds > u32::from(limits.seeds) {
            return Err(InvalidPosition::SeedLimit { seeds, most: limits.seeds });
        }
        let (blank, claims) = ([[0; ROW_ROOM]; 2], [None; 2]);
        let mut position = Position { pits: pits as u8, rows: blank, stores, claims, turn };
        for (own, given) in position.rows.iter_mut().zip(rows) {
            own[..pits].copy_from_slice(given);
        }
        Ok(position)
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

    /// The pit of `row` that its owner's rival has claimed: a tuzdyk, in Toguz Kumalak. It is
    /// always empty.
    pub const fn claimed(&self, row: Side) -> Option<Pit> {
        self.claims[row.index()]
    }

    pub(crate) fn claim(&mut self, row: Side, pit: Pit) {
        self.claims[row.index()] = Some(pit);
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

    /// Half of all seeds plus one.
    pub(crate) fn majority(&self) -> u8 {
        self.total_seeds() / 2 + 1
    }

    /// The ending of a race, if a store holds the majority.
    #[inline]
    pub(crate) fn majority_held(&self) -> Option<Ending> {
        let majority = self.majority();
        let side = Side::BOTH.into_iter().find(|&side| self.store(side) >= majority)?;
        Some(Ending::TargetReached { side })
    }

    /// Whoever may be due to move: the mover, or both in a position that was written as finished.
    pub(crate) fn due(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.turn.is_none_or(|turn| turn == side))
    }

    pub(crate) fn row_is_empty(&self, side: Side) -> bool {
        self.rows[side.index()] == [0; ROW_ROOM]
    }

    /// Whose row is empty, if either is; `first`'s if both are.
    pub(crate) fn empty_row(&self, first: Side) -> Option<Side> {
        let empty = |side| self.row_is_empty(side).then_some(side);
        empty(first).or(empty(!first))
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
        Pit::at(self.pits().wrapping_sub(pit.index() + 1))
    }

    /// The mover's non-empty pits, in rising order. Which are legal is the variant's to say.
    pub(crate) fn occupied_pits(&self) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        let row = self.turn.map_or([0; ROW_ROOM], |side| self.rows[side.index()]);
        (0..ROW_ROOM).filter(move |&index| row[index] > 0).map(Pit::at)
    }

    /// The same position with the seats exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Position {
        Position {
            pits: self.pits,
            rows: [self.rows[1], self.rows[0]],
            stores: [self.stores[1], self.stores[0]],
            claims: [self.claims[1], self.claims[0]],
            turn: self.turn.map(|side| !side),
        }
    }
}
