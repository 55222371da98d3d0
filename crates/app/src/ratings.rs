use mancala_engine::{Rating, Strength};
use mancala_rules::{Outcome, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    contest::Contest,
    history::{Comparison, Counted, Held},
    statistics::counted_as,
};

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

    /// Takes in a backup's results. They have no dates, so the histories say which are new.
    pub fn merge(&mut self, theirs: Ratings, games: &Comparison, was_reset: bool) {
        for there in theirs.0 {
            let Some(here) = self.0.iter_mut().find(|here| here.variant == there.variant) else {
                self.0.push(there);
                continue;
            };
            let is_its = |it: &&Counted| counted_as(it.setup.variant()) == there.variant;
            let (mut ours, mut theirs, mut latest) = (&here.games[..], &there.games[..], vec![]);
            // From the newest back, each game is the last result of the side that has it, unless
            // it was aided and so is in neither list.
            for game in games.results.iter().rev().filter(is_its) {
                let result = (game.strength, game.outcome);
                let take = |list: &mut &[_], is_its: bool| {
                    is_its && list.last() == Some(&result) && list.split_off_last().is_some()
                };
                // A reset has taken the device's copy of an older game.
                let is_missing = game.held == Held::There || was_reset && ours.is_empty();
                let is_ours = take(&mut ours, game.held != Held::There);
                if take(&mut theirs, game.held != Held::Here) && is_missing || is_ours {
                    latest.push(result);
                }
            }
            latest.extend(ours.iter().rev());
            latest.truncate(Rating::GAMES);
            latest.reverse();
            here.games = latest;
        }
    }
}
