use mancala_engine::{Rating, Strength};
use mancala_rules::{Outcome, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{contest::Contest, statistics::counted_as};

/// The results that rate the player against Pepper, for each game that has any.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ratings(Vec<Results>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Results {
    /// Classic is one game, and so are the boards of Rivals.
    variant: Variant,
    /// Her strength and the player's result, the oldest first.
    games: Vec<(Strength, Outcome)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct RatingView {
    variant: Variant,
    /// In tenths of a strength.
    tenths: u16,
    /// The games that it rests on.
    games: usize,
    /// The strength that Match me would choose.
    pub(crate) next: Strength,
}

impl Ratings {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn games(&self, variant: Variant) -> &[(Strength, Outcome)] {
        let results = self.0.iter().find(|results| results.variant == counted_as(variant));
        results.map_or(&[], |results| &results.games)
    }

    pub fn get(&self, variant: Variant) -> Option<RatingView> {
        let (variant, games) = (counted_as(variant), self.games(variant));
        let rating = Rating::of(games)?;
        let (tenths, next) = (rating.tenths(), rating.next_strength());
        Some(RatingView { variant, tenths, games: games.len(), next })
    }

    pub fn views(&self) -> Vec<RatingView> {
        self.0.iter().filter_map(|results| self.get(results.variant)).collect()
    }

    /// Counts the ending that South stands at, unless undo or a hint had a part in it.
    pub fn count(&mut self, contest: &Contest, strength: Strength) {
        let outcome = contest.game().position().outcome(Side::South);
        let Some(outcome) = outcome.filter(|_| !contest.aided) else { return };
        let variant = counted_as(contest.game().variant());
        let mut games = [self.games(variant), &[(strength, outcome)]].concat();
        games.drain(..games.len().saturating_sub(Rating::GAMES));
        self.0.retain(|results| results.variant != variant);
        self.0.push(Results { variant, games });
    }
}
