//! How a player plays, as opposed to how well.

use std::{collections::BTreeMap, time::Duration};

use mancala_engine::Choice;
use mancala_rules::{Move, VariantGame};
use serde::Serialize;

/// Depth and time are measured with this many seeds in play. Endings would flatter both.
pub const CROWDED: u8 = 30;

/// Counts over the moves in which one player had a choice.
#[derive(Default)]
pub struct Habits {
    free_turns: Ratio,
    captures: Ratio,
    fullest: Ratio,
    kept: Ratio,
    guarded: Ratio,
    depths: Histogram,
    microseconds: Histogram,
    all_microseconds: Histogram,
}

/// Each share counts only the moves in which the player could have done either.
#[derive(Serialize)]
pub struct Summary {
    /// Took a free turn.
    pub free_turns: Option<f64>,
    /// Captured.
    pub captures: Option<f64>,
    /// Sowed the fullest pit.
    pub fullest: Option<f64>,
    /// Kept the most seeds in the own row.
    pub kept: Option<f64>,
    /// Ended the turn leaving the rival the smallest capture.
    pub guarded: Option<f64>,
    pub median_depth: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub median_millis: Option<f64>,
    /// Over every move with a choice, crowded or not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub percentile_99_millis: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest_millis: Option<f64>,
}

impl Habits {
    /// Counts `choice`, which took `time` and is about to be played in `game`.
    pub fn watch(&mut self, game: &VariantGame, choice: Choice, time: Duration) {
        let (before, choices) = (game.position(), Vec::from_iter(game.legal_moves()));
        let played = choices.iter().copied().find(|made| made.pit == choice.pit);
        let Some(ref played) = played.filter(|_| choices.len() > 1) else { return };
        let side = played.side;
        self.free_turns.watch(&choices, played, |made| made.free_turn);
        self.captures.watch(&choices, played, |made| made.captured > 0);
        self.fullest.watch(&choices, played, |made| before.row(side)[made.pit.index()]);
        self.kept.watch(&choices, played, |made| made.position.row_seeds(side));
        let ends_turn = |made: &Move| made.position.turn() == Some(!side);
        if ends_turn(played) {
            let endings: Vec<Move> = choices.into_iter().filter(ends_turn).collect();
            self.guarded.watch(&endings, played, |made| {
                let replies = game.variant().legal_moves(&made.position);
                std::cmp::Reverse(replies.map(|reply| reply.captured).max())
            });
        }
        self.all_microseconds.count(time.as_micros() as u64, 1);
        if before.seeds_in_play() >= CROWDED {
            self.depths.count(choice.depth.into(), 1);
            self.microseconds.count(time.as_micros() as u64, 1);
        }
    }

    pub fn add(&mut self, other: Habits) {
        self.free_turns.add(other.free_turns);
        self.captures.add(other.captures);
        self.fullest.add(other.fullest);
        self.kept.add(other.kept);
        self.guarded.add(other.guarded);
        self.depths.add(other.depths);
        self.microseconds.add(other.microseconds);
        self.all_microseconds.add(other.all_microseconds);
    }

    pub fn summary(&self, timed: bool) -> Summary {
        let millis = |times: &Histogram, percent| {
            times.percentile(percent).filter(|_| timed).map(|micros| micros as f64 / 1000.0)
        };
        Summary {
            free_turns: self.free_turns.share(),
            captures: self.captures.share(),
            fullest: self.fullest.share(),
            kept: self.kept.share(),
            guarded: self.guarded.share(),
            median_depth: self.depths.percentile(50),
            median_millis: millis(&self.microseconds, 50),
            percentile_99_millis: millis(&self.all_microseconds, 99),
            longest_millis: millis(&self.all_microseconds, 100),
        }
    }
}

#[derive(Default)]
struct Ratio {
    taken: u64,
    chances: u64,
}

impl Ratio {
    /// Counts whether `played` has the most of `measure`, unless all `choices` are alike in it.
    fn watch<T: Ord>(&mut self, choices: &[Move], played: &Move, measure: impl Fn(&Move) -> T) {
        let most = choices.iter().map(&measure).max();
        if most != choices.iter().map(&measure).min() {
            self.chances += 1;
            self.taken += u64::from(Some(measure(played)) == most);
        }
    }

    fn add(&mut self, other: Ratio) {
        self.taken += other.taken;
        self.chances += other.chances;
    }

    fn share(&self) -> Option<f64> {
        (self.chances > 0).then(|| self.taken as f64 / self.chances as f64)
    }
}

#[derive(Default)]
struct Histogram(BTreeMap<u64, u64>);

impl Histogram {
    fn count(&mut self, value: u64, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    fn add(&mut self, other: Histogram) {
        for (value, times) in other.0 {
            self.count(value, times);
        }
    }

    fn percentile(&self, percent: u64) -> Option<u64> {
        let place = (self.0.values().sum::<u64>() * percent).div_ceil(100);
        let mut seen = 0;
        self.0.iter().find_map(|(&value, times)| {
            seen += times;
            (seen >= place).then_some(value)
        })
    }
}
