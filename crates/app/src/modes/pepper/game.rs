//! One game against Pepper, and what the page is told of it.

use mancala_engine::{Level, Strength, master_is_perfect_in};
use mancala_rules::{Rules, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{advice::Advice, classic};
use crate::{
    contest::Contest,
    game_choice::GameChoice,
    handicap::Handicap,
    match_of_five::{Match, MatchScore},
    modes::Given,
    pepper_level::PepperLevel,
    ratings::RatingView,
    settings::{First, Settings},
    statistics::Tally,
};

#[derive(Serialize, Deserialize)]
pub(super) struct PepperGame {
    #[serde(flatten)]
    pub level: PepperLevel,
    /// The setting that chose the opener, which only the save holds. Version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<First>,
    pub contest: Contest,
    #[serde(default, rename = "match", skip_serializing_if = "Option::is_none")]
    pub in_match: Option<Match>,
    /// With the game that it was given in, which its start no longer tells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<(Handicap, GameChoice)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PepperDetail {
    #[serde(flatten)]
    level: PepperLevel,
    /// The seeds in pit 1 at the start, before any handicap.
    seeds: u8,
    /// It began from a deal of Avalanche.
    deal: bool,
    handicap: Handicap,
    /// She is proved never to spoil a result in this game.
    perfect: bool,
    /// The player's results on this board at this strength.
    tally: Option<Tally>,
    /// The player's rating in this game.
    rating: Option<RatingView>,
    /// Neither undo, a hint nor a handicap has had a part in it, so it moves the rating.
    rated: bool,
    /// Once the game is over.
    advice: Option<Advice>,
    #[serde(rename = "match")]
    score: Option<MatchScore>,
}

impl PepperGame {
    pub fn opener(&self) -> Option<Side> {
        self.contest.game().start().turn()
    }

    /// Another game like this one, unless no choice gives its start.
    pub fn next_choice(&self, settings: &Settings) -> Option<GameChoice> {
        let setup = self.contest.game().setup();
        match (setup.variant(), setup.board()) {
            (_, Some(board)) => Some(GameChoice::Rivals { board }),
            (Variant::Kalah(Rules::Kalah | Rules::KalahEmpty), _) => Some(classic(settings)),
            _ => self.handicap.map(|(_, choice)| choice).or_else(|| GameChoice::of(setup)),
        }
    }

    pub fn score(&self) -> Option<MatchScore> {
        Some(self.in_match.as_ref()?.score(&self.contest))
    }

    /// Her strength, if the result is to count. With a handicap it does not, nor a second time.
    pub fn counts_against(&self) -> Option<Strength> {
        (self.handicap.is_none() && !self.contest.has_counted_before()).then(|| self.level.into())
    }

    /// The page draws an ending only once it has arrived, so the figures have it counted already.
    pub fn detail(&self, given: &Given) -> PepperDetail {
        let (game, strength) = (self.contest.game(), Strength::from(self.level));
        let to_come =
            self.counts_against().filter(|_| self.contest.has_unseen_ending()).map(|_| {
                let (mut statistics, mut ratings) =
                    (given.statistics.clone(), given.ratings.clone());
                statistics.count(&self.contest, strength);
                ratings.count(&self.contest, strength);
                (statistics, ratings)
            });
        let (statistics, ratings) =
            to_come.as_ref().map_or((given.statistics, given.ratings), |(one, other)| (one, other));
        let (rating, rated) =
            (ratings.get(game.variant()), !self.contest.aided && self.handicap.is_none());
        let advice = game.position().outcome(Side::South).map(|outcome| {
            let even = rating.map_or(strength, |rating| rating.next);
            Advice::after((strength, outcome), rated, ratings.games(game.variant()), even)
        });
        let even_start = self.handicap.map_or(*game.setup(), |(_, it)| it.setup(Side::South, 0));
        PepperDetail {
            level: self.level,
            seeds: even_start.start().row(Side::South)[0],
            deal: even_start.is_deal(),
            handicap: self.handicap.map(|(seeds, _)| seeds).unwrap_or_default(),
            perfect: strength == Level::Master.into()
                && master_is_perfect_in(game.variant(), game.start()),
            tally: statistics
                .get(game.setup(), strength)
                .filter(|_| self.handicap.is_none())
                .cloned(),
            rating,
            rated,
            advice,
            score: self.score(),
        }
    }
}
