use std::fmt;

use crate::{InvalidPosition, MAX_SEEDS, Position, Rules, Side};

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum NotationError {
    #[error(
        "a position is two rows, two stores and the mover, as in \"4,4,4/4,4,4 0 0 s\", \
         but this has {0} parts between spaces in place of 4"
    )]
    Parts(usize),
    #[error("the two rows must be separated by one '/'")]
    Rows,
    #[error("{0:?} is not a number of seeds from 0 to {MAX_SEEDS}")]
    Seeds(String),
    #[error("the mover is {0:?}, but must be 's', 'n' or '-'")]
    Mover(String),
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

impl Position {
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
        let parts: Vec<&str> = text.split_whitespace().collect();
        let [rows, south_store, north_store, mover] = parts[..] else {
            return Err(NotationError::Parts(parts.len()));
        };
        let [south, north] = rows.split('/').collect::<Vec<_>>()[..] else {
            return Err(NotationError::Rows);
        };
        let row = |text: &str| text.split(',').map(seeds).collect::<Result<Vec<u8>, _>>();
        let turn = match mover {
            "s" | "S" => Some(Side::South),
            "n" | "N" => Some(Side::North),
            "-" => None,
            other => return Err(NotationError::Mover(excerpt(other))),
        };
        let stores = [seeds(south_store)?, seeds(north_store)?];
        Ok(Position::new(rules, [&row(south)?, &row(north)?], stores, turn)?)
    }
}

fn seeds(text: &str) -> Result<u8, NotationError> {
    text.parse()
        .ok()
        .filter(|&seeds| seeds <= MAX_SEEDS && !text.starts_with('+'))
        .ok_or_else(|| NotationError::Seeds(excerpt(text)))
}

/// Enough of some bad input to find it by, however long it is.
fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [south, north] = Side::BOTH
            .map(|side| self.row(side).iter().map(u8::to_string).collect::<Vec<_>>().join(","));
        let [south_store, north_store] = Side::BOTH.map(|side| self.store(side));
        let mover = self.turn().map_or('-', Side::letter);
        write!(f, "{south}/{north} {south_store} {north_store} {mover}")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
