use std::fmt;

use crate::{InvalidPosition, MAX_SEEDS, Position, Side, Variant};

const CLAIM: &str = "x";

/// Why some text is not a position.
///
/// `Seeds` comes only from [`Position::parse`]. [`Variant::parse`] gives `SeedCount` in its place.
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
    #[error("{text:?} is not a number of seeds from 0 to {most}")]
    SeedCount { text: String, most: u8 },
}

impl Variant {
    /// Reads South's row, North's row, the two stores and the mover, and checks them as
    /// [`Variant::position`] does. In Toguz Kumalak, `x` is a tuzdyk. A position's `Display` writes
    /// the same form.
    pub fn parse(self, text: &str) -> Result<Position, NotationError> {
        let parts: Vec<&str> = text.split_whitespace().collect();
        let [rows, south_store, north_store, mover] = parts[..] else {
            return Err(NotationError::Parts(parts.len()));
        };
        let [south, north] = rows.split('/').collect::<Vec<_>>()[..] else {
            return Err(NotationError::Rows);
        };
        let seeds = |text: &str| seeds(text, self.limits().seeds);
        let is_claim = |text: &str| text.eq_ignore_ascii_case(CLAIM) && self.has_claims();
        let in_pit = |text: &str| if is_claim(text) { Ok(0) } else { seeds(text) };
        let row = |text: &str| text.split(',').map(in_pit).collect::<Result<Vec<u8>, _>>();
        let claims = Side::BOTH.into_iter().zip([south, north]).flat_map(|(row, text)| {
            let claimed = text.split(',').enumerate().filter(|&(_, text)| is_claim(text));
            claimed.map(move |(index, _)| (row, index))
        });
        let turn = match mover {
            "s" | "S" => Some(Side::South),
            "n" | "N" => Some(Side::North),
            "-" => None,
            other => return Err(NotationError::Mover(excerpt(other))),
        };
        let stores = [seeds(south_store)?, seeds(north_store)?];
        Ok(self.position_with_claims([&row(south)?, &row(north)?], stores, turn, claims)?)
    }
}

fn seeds(text: &str, most: u8) -> Result<u8, NotationError> {
    text.parse()
        .ok()
        .filter(|&seeds| seeds <= most && !text.starts_with('+'))
        .ok_or_else(|| NotationError::SeedCount { text: excerpt(text), most })
}

/// Enough of some bad input to find it by, however long it is.
fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [south, north] = Side::BOTH.map(|side| {
            let mut row: Vec<String> = self.row(side).iter().map(u8::to_string).collect();
            if let Some(pit) = self.claimed(side) {
                row[pit.index()] = CLAIM.into();
            }
            row.join(",")
        });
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
