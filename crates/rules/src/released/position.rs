use crate::{InvalidPosition, NotationError, Pit, Position, Rules, Side, Variant};

impl Position {
    /// The mover's non-empty pits, in rising order, which under [`Rules`] are all legal. For any
    /// game, ask [`Variant::legal_pits`].
    pub fn legal_pits(&self) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        self.occupied_pits()
    }

    /// A position checked against `rules`. Pairs are South's, then North's; `turn` is `None`
    /// for a finished game. Seeds left in the rows of a finished Classic game go to their owners.
    pub fn new(
        rules: Rules,
        rows: [&[u8]; 2],
        stores: [u8; 2],
        turn: Option<Side>,
    ) -> Result<Position, InvalidPosition> {
        Variant::Kalah(rules)
            .position(rows, stores, turn)
            .map_err(|cause| as_released(cause, rules))
    }

    /// A start: both players have `row`, and the stores are empty. Valid under all [`Rules`].
    pub fn start(row: &[u8], first: Side) -> Result<Position, InvalidPosition> {
        Position::new(Rules::Kalah, [row, row], [0, 0], Some(first))
    }

    /// Reads South's row, North's row, the two stores and the mover, and checks them against
    /// `rules`. `Display` writes the same form.
    ///
    /// ```
    /// # use mancala_rules::{Position, Rules};
    /// // An empty row ends a Classic game, but only skips a turn in Rivals.
    /// assert!(Position::parse("1,2/0,0 0 0 s", Rules::Kalah).is_err());
    /// assert!(Position::parse("1,2/0,0 0 0 s", Rules::Rivals).is_ok());
    /// ```
    pub fn parse(text: &str, rules: Rules) -> Result<Position, NotationError> {
        Variant::Kalah(rules).parse(text).map_err(|cause| match cause {
            NotationError::SeedCount { text, .. } => NotationError::Seeds(text),
            NotationError::Invalid(cause) => as_released(cause, rules).into(),
            other => other,
        })
    }
}

fn as_released(cause: InvalidPosition, rules: Rules) -> InvalidPosition {
    match cause {
        InvalidPosition::PitLimit { pits, .. } => InvalidPosition::PitCount(pits),
        InvalidPosition::SeedLimit { seeds, .. } => InvalidPosition::TooManySeeds(seeds),
        InvalidPosition::Over(_) => InvalidPosition::Finished(rules),
        InvalidPosition::NotOver(_) => InvalidPosition::Unfinished(rules),
        other => other,
    }
}
