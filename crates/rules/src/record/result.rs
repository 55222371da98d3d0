//! The result that a record states, and whether its moves bear it out.

use std::fmt;

use super::{
    Forfeit, RecordFault, VariantRecord,
    closing::{self, Closing},
};
use crate::{Outcome, Position, Side, Variant};

/// The comment by which PlayOK marks a game that an empty row ended.
pub(super) const ATSYRAU: &str = "zero";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stated {
    Lost(Side),
    Draw,
    /// The seeds of South and of North.
    Score([u8; 2]),
}

impl Stated {
    pub fn read(text: &str) -> Option<Stated> {
        match closing::read(text)?.0 {
            Closing::Result { loser: Some(loser), .. } => Some(Stated::Lost(loser)),
            Closing::Result { words, .. } => closing::is_draw(&words).then_some(Stated::Draw),
            Closing::Score { stores, .. } => Some(Stated::Score(stores)),
        }
    }

    /// The same as a loss or a draw. A score short of half the seeds decides nothing.
    pub fn decided(self, position: &Position) -> Option<Stated> {
        let Stated::Score(stores) = self else { return Some(self) };
        let winner = Side::BOTH.into_iter().find(|it| stores[it.index()] >= position.majority());
        let is_drawn =
            stores.map(|store| u32::from(store) * 2) == [position.total_seeds().into(); 2];
        winner.map(|winner| Stated::Lost(!winner)).or(is_drawn.then_some(Stated::Draw))
    }

    /// Refuses what cannot be the result of a game whose moves lead to `position`.
    pub fn check(self, position: &Position) -> Result<(), RecordFault> {
        let stores @ [south, north] = Side::BOTH.map(|side| position.store(side));
        let agrees = match (self, position.outcome(Side::South)) {
            // Some programs hand out the seeds that a majority leaves on the board.
            (Stated::Score(score), Some(_)) => {
                score == stores
                    || score == Side::BOTH.map(|it| position.store(it) + position.row_seeds(it))
            }
            // Players often stop early, and agree how the seeds left would go.
            (Stated::Score(score), None) => {
                let total = score[0].checked_add(score[1]);
                let is_possible = total.is_some_and(|total| total <= position.total_seeds());
                is_possible && score[0] >= south && score[1] >= north
            }
            (Stated::Lost(loser), Some(_)) => position.outcome(loser) == Some(Outcome::Loss),
            (Stated::Draw, Some(outcome)) => outcome == Outcome::Tie,
            (_, None) => true,
        };
        if agrees { Ok(()) } else { Err(RecordFault::Score { south, north }) }
    }
}

impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stated::Lost(Side::North) => f.write_str("1-0"),
            Stated::Lost(Side::South) => f.write_str("0-1"),
            Stated::Draw => f.write_str("1/2-1/2"),
            Stated::Score([south, north]) => write!(f, "{south}-{north}"),
        }
    }
}

impl VariantRecord {
    /// How the game was lost, if the tags decide a game that the seeds have not ended.
    pub fn forfeit(&self) -> Option<Forfeit> {
        self.game.position().turn()?;
        let Stated::Lost(loser) = self.stated()?.decided(self.game.start())? else { return None };
        Some(Forfeit::explained(loser, self.tag("Termination").or(self.tag("Result"))?))
    }

    /// Says that the game was lost early, in the tags `Result` and `Termination`.
    #[must_use]
    pub fn with_forfeit(self, forfeit: Forfeit) -> VariantRecord {
        match forfeit.tags() {
            (result, "") => self.set("Result", result),
            (result, why) => self.set("Result", result).set("Termination", why),
        }
    }

    /// How the game ended for `side`: by the seeds if they ended it, and otherwise by the tags.
    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        self.game.position().outcome(side).or_else(|| {
            Some(match self.stated()?.decided(self.game.start())? {
                Stated::Lost(loser) if loser == side => Outcome::Loss,
                Stated::Lost(_) => Outcome::Win,
                _ => Outcome::Tie,
            })
        })
    }

    /// The stores of a finished game, or else what the tags say.
    pub(super) fn stated(&self) -> Option<Stated> {
        let position = self.game.position();
        if position.turn().is_none() {
            return Some(Stated::Score(Side::BOTH.map(|side| position.store(side))));
        }
        let variant = self.game.variant();
        let result = self.tag("Result").and_then(Stated::read);
        // No score is checked in the Kalah family, so none is believed.
        let result =
            result.filter(|it| variant.kalah().is_none() || !matches!(it, Stated::Score(_)));
        result.or(self
            .tag("Termination")
            .filter(|_| variant == Variant::Oware)
            .and_then(Stated::read))
    }
}
