//! What can be asked of any [`Variant`]. The games themselves are in `variants`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    IllegalMove, InvalidPosition, Motion, Move, NoSuchPit, Pit, Position, Rules, Side, UnknownName,
    Variant, hand::Hand, turn,
};

/// The largest position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most pits a side.
    pub pits: usize,
    /// The most seeds, stores included.
    pub seeds: u8,
}

impl Variant {
    /// The flat name, in lower case.
    pub fn name(self) -> &'static str {
        self.ruleset().name()
    }

    /// The rules of Classic or Rivals, or `None` for any other game.
    pub const fn kalah(self) -> Option<Rules> {
        match self {
            Variant::Kalah(rules) => Some(rules),
            _ => None,
        }
    }

    /// The largest position that this game takes.
    pub fn limits(self) -> Limits {
        self.ruleset().limits()
    }

    /// The pit with this number, if the game's limits allow one.
    pub fn pit(self, number: i64) -> Result<Pit, NoSuchPit> {
        Pit::numbered(number, self.limits().pits)
    }

    /// The usual start, with `first` to move. That of Rivals is Sungka.
    pub fn start(self, first: Side) -> Position {
        let row = self.ruleset().usual_row();
        self.position([row, row], [0, 0], Some(first)).expect("a game's usual start is valid")
    }

    /// A position checked against this game. Pairs are South's, then North's. `turn` is `None`
    /// for a finished game, whose remaining seeds then go where its ending sends them.
    pub fn position(
        self,
        rows: [&[u8]; 2],
        stores: [u8; 2],
        turn: Option<Side>,
    ) -> Result<Position, InvalidPosition> {
        self.position_with_claims(rows, stores, turn, [])
    }

    /// The same with claimed pits, each given by its row. They must be empty.
    pub(crate) fn position_with_claims(
        self,
        rows: [&[u8]; 2],
        stores: [u8; 2],
        turn: Option<Side>,
        claims: impl IntoIterator<Item = (Side, usize)>,
    ) -> Result<Position, InvalidPosition> {
        let mut position = Position::within(self.limits(), rows, stores, turn)?;
        for (row, pit) in claims.into_iter().map(|(row, index)| (row, Pit::at(index))) {
            if !self.ruleset().may_claim(&position, row, pit) {
                return Err(InvalidPosition::Claim { variant: self, row, pit });
            }
            position.claim(row, pit);
        }
        let last_mover = turn.map_or(Side::South, |side| !side);
        match (turn, self.ruleset().ending(&position, last_mover)) {
            (Some(_), Some(_)) => Err(InvalidPosition::Over(self)),
            (None, None) => Err(InvalidPosition::NotOver(self)),
            (Some(side), None) if position.row_is_empty(side) => {
                Err(InvalidPosition::MoverSkipped(side))
            }
            (Some(_), None) => Ok(position),
            (None, Some(ending)) => {
                let mut hand = Hand::new(last_mover, position, None);
                self.ruleset().finish(&mut hand, ending);
                Ok(hand.position)
            }
        }
    }

    /// The seeds and tuzdyks of `position` with `mover` to move, as if the other had passed.
    pub fn with_mover(self, position: &Position, mover: Side) -> Result<Position, InvalidPosition> {
        self.checked(position, Some(mover))
    }

    /// The seeds and claims of `position`, checked against this game with `turn`.
    pub(crate) fn checked(
        self,
        position: &Position,
        turn: Option<Side>,
    ) -> Result<Position, InvalidPosition> {
        let rows = Side::BOTH.map(|side| position.row(side));
        let stores = Side::BOTH.map(|side| position.store(side));
        let claims =
            Side::BOTH.into_iter().filter_map(|row| Some((row, position.claimed(row)?.index())));
        self.position_with_claims(rows, stores, turn, claims)
    }

    /// Whether a player can make one of the rival's pits their own.
    pub(crate) fn has_claims(self) -> bool {
        self.ruleset().may_claim(&self.start(Side::South), Side::North, Pit::at(0))
    }

    /// The store that ends the game at once, in a game that has one.
    pub fn target(self, position: &Position) -> Option<u8> {
        self.ruleset().target(position)
    }

    /// Does the game end when a position comes back? The methods here see one position, so only a
    /// [`VariantGame`](crate::VariantGame) finds that ending.
    pub fn ends_on_repetition(self) -> bool {
        self.ruleset().ends_on_repetition()
    }

    /// The pits that the mover may sow, in rising order.
    pub fn legal_pits(self, position: &Position) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        let position = *position;
        position
            .occupied_pits()
            .filter(move |&pit| turn::mover(self.ruleset(), &position, pit).is_ok())
    }

    /// Every legal move, in rising order of pit.
    pub fn legal_moves(self, position: &Position) -> impl DoubleEndedIterator<Item = Move> + use<> {
        let position = *position;
        position.occupied_pits().filter_map(move |pit| self.play(&position, pit).ok())
    }

    /// Sows the mover's `pit`.
    pub fn play(self, position: &Position, pit: Pit) -> Result<Move, IllegalMove> {
        turn::play(self.ruleset(), position, pit, |_| false, None)
    }

    /// As [`Variant::play`], for a search that keeps its own history. Under a repetition rule, the
    /// game ends if `has_stood` says that the position after the move has stood before.
    #[inline]
    pub fn play_with_history(
        self,
        position: &Position,
        pit: Pit,
        has_stood: impl Fn(&Position) -> bool,
    ) -> Result<Move, IllegalMove> {
        turn::play(self.ruleset(), position, pit, has_stood, None)
    }

    /// As [`Variant::play`], with the motions that show the move.
    pub fn play_motions(
        self,
        position: &Position,
        pit: Pit,
    ) -> Result<(Move, Vec<Motion>), IllegalMove> {
        let mut motions = Vec::new();
        let made = turn::play(self.ruleset(), position, pit, |_| false, Some(&mut motions))?;
        Ok((made, motions))
    }

    /// Counts the sequences of exactly `depth` moves from `position`, to compare move makers.
    pub fn perft(self, position: &Position, depth: u32) -> u64 {
        turn::perft(self.ruleset(), position, depth)
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Variant {
        Variant::Kalah(rules)
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Variant, UnknownName> {
        UnknownName::find("rules", name, Variant::ALL)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
