//! What reviews have found of the player over time.

use std::collections::BTreeMap;

use mancala_engine::{Coaching, MoveReview, Rating, Review};
use mancala_rules::{Side, Variant, VariantGame};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use super::{CourseLesson, Habit, Mistake, Practice};
use crate::{digest::digest, json::value_of, modes::Given, statistics::counted_as};

/// The reviews that are remembered, over all games. The oldest make way.
pub(super) const MOST_REVIEWS: usize = 60;
/// Of one game's, so many of the latest say which mistake is the commonest.
const RECENT_REVIEWS: usize = 20;

#[derive(Serialize, Deserialize)]
pub(super) struct ReviewedGame {
    /// A digest of the game, so that a second review of it adds nothing.
    id: u32,
    variant: Variant,
    accuracy: u8,
    /// How many of the player's faults had each kind of cause.
    causes: BTreeMap<String, u16>,
}

impl ReviewedGame {
    pub fn is_same(&self, other: &ReviewedGame) -> bool {
        self.id == other.id
    }
}

/// All that the coach's screens show.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    course: Vec<CourseEntry>,
    /// The mistakes that are kept, and those of them that are due.
    mistakes: usize,
    due: usize,
    /// The minutes until the next is due, if none is now.
    #[ts(type = "number | null")]
    wait: Option<i64>,
    /// Each game that has a rating or a review.
    games: Vec<GameProgress>,
}

#[derive(Debug, Serialize, TS)]
pub struct CourseEntry {
    lesson: CourseLesson,
    learned: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct GameProgress {
    variant: Variant,
    /// In tenths of a strength, after each rated game.
    ratings: Vec<u16>,
    /// In percent, for each reviewed game.
    accuracies: Vec<u8>,
    commonest: Option<Commonest>,
}

#[derive(Debug, Serialize, TS)]
pub struct Commonest {
    habit: Habit,
    /// How often it was made, in so many games.
    times: usize,
    games: usize,
    /// How many of the player's own positions there are to practise it on.
    kept: usize,
}

/// The `kind` of a fault's cause, as it is written.
pub(super) fn cause_of(judged: &MoveReview) -> Option<String> {
    let fault = judged.fault.as_ref()?;
    let cause = fault.special.as_ref().map_or_else(|| value_of(&fault.cause), value_of);
    cause["kind"].as_str().map(str::to_owned)
}

impl Practice {
    /// Takes in the finished review of a game in which the player was South.
    pub fn learn_from(&mut self, game: &VariantGame, review: &Review, now: i64) {
        let id = digest(value_of(game).to_string().into_bytes());
        let accuracy = Coaching::of(game, review, Side::South).accuracy;
        let Some(accuracy) = accuracy.filter(|_| self.reviewed.iter().all(|it| it.id != id)) else {
            return;
        };
        let own = review.moves.iter().filter(|judged| judged.side == Side::South);
        let mut causes = BTreeMap::new();
        own.filter_map(cause_of).for_each(|cause| *causes.entry(cause).or_default() += 1);
        self.reviewed.push(ReviewedGame {
            id,
            variant: counted_as(game.variant()),
            accuracy,
            causes,
        });
        self.reviewed.drain(..self.reviewed.len().saturating_sub(MOST_REVIEWS));
        self.keep_mistakes(game, review, now);
    }

    pub(super) fn progress(&self, given: &Given) -> Progress {
        let entry = |&lesson| CourseEntry { lesson, learned: self.learned.contains(&lesson) };
        let soonest = self.mistakes.iter().filter_map(Mistake::due).min();
        let games = Variant::ALL.iter().filter(|&&variant| counted_as(variant) == variant);
        Progress {
            course: CourseLesson::VARIANTS.iter().map(entry).collect(),
            mistakes: self.mistakes.iter().filter_map(Mistake::due).count(),
            due: self.mistakes.iter().filter(|it| it.is_wanted(&None, given.now)).count(),
            wait: soonest
                .filter(|&due| due > given.now)
                .map(|due| due.saturating_sub(given.now) / 60_000 + 1),
            games: games.filter_map(|&variant| self.progress_in(variant, given)).collect(),
        }
    }

    fn progress_in(&self, variant: Variant, given: &Given) -> Option<GameProgress> {
        let rated = given.ratings.games(variant);
        let ratings =
            (1..=rated.len()).filter_map(|games| Some(Rating::of(&rated[..games])?.tenths()));
        let reviewed = Vec::from_iter(self.reviewed.iter().filter(|it| it.variant == variant));
        let recent = &reviewed[reviewed.len().saturating_sub(RECENT_REVIEWS)..];
        let times = |cause: &String| -> usize {
            recent.iter().filter_map(|game| game.causes.get(cause)).map(|&it| usize::from(it)).sum()
        };
        let causes = recent.iter().flat_map(|game| game.causes.keys());
        let commonest = causes.max_by_key(|cause| times(cause)).map(|cause| {
            let habit = Habit { variant, cause: cause.clone() };
            let wanted = Some(habit.clone());
            let kept = self.mistakes.iter().filter(|it| it.is_wanted(&wanted, given.now)).count();
            Commonest { habit, times: times(cause), games: recent.len(), kept }
        });
        let accuracies = reviewed.iter().map(|game| game.accuracy).collect();
        let has_any = !rated.is_empty() || !reviewed.is_empty();
        has_any.then(|| GameProgress { variant, ratings: ratings.collect(), accuracies, commonest })
    }
}
