use std::iter;

use serde::{Deserialize, Serialize};

/// The days on which the daily puzzle was solved, as runs of days without a gap.
///
/// Every run is kept, so the streak does not depend on the order in which a device's clock met
/// the days: a wrong date makes a run of its own, and a day solved again adds nothing.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Streak {
    /// With `days`, the run that was added to last.
    last_day: i64,
    days: u32,
    best: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Days>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Days {
    last_day: i64,
    days: u32,
}

impl Streak {
    /// A streak lasts until a whole day has gone by unsolved.
    pub fn on(&self, day: i64) -> u32 {
        self.run_with(day).or(self.run_with(day - 1)).map_or(0, |run| run.days)
    }

    pub fn best(&self) -> u32 {
        self.best
    }

    pub fn has(&self, day: i64) -> bool {
        self.run_with(day).is_some()
    }

    pub fn count(&mut self, day: i64) {
        self.add(Days { last_day: day, days: 1 });
    }

    /// Takes in the days of a backup.
    pub fn merge(&mut self, theirs: &Streak) {
        theirs.runs().for_each(|run| self.add(run));
        self.best = self.best.max(theirs.best);
    }

    fn add(&mut self, new: Days) {
        if self.run_with(new.last_day).is_some_and(|run| run.has(new.first_day())) {
            return;
        }
        let (mut first, mut last, mut others) = (new.first_day(), new.last_day, Vec::new());
        for run in self.runs() {
            if run.touches(new) {
                (first, last) = (first.min(run.first_day()), last.max(run.last_day));
            } else {
                others.push(run);
            }
        }
        let days = u32::try_from(last.abs_diff(first).saturating_add(1)).unwrap_or(u32::MAX);
        *self = Streak { last_day: last, days, best: self.best.max(days), others };
    }

    fn runs(&self) -> impl Iterator<Item = Days> {
        let latest = Days { last_day: self.last_day, days: self.days };
        iter::once(latest).chain(self.others.iter().copied()).filter(|run| run.days > 0)
    }

    fn run_with(&self, day: i64) -> Option<Days> {
        self.runs().find(|run| run.has(day))
    }
}

impl Days {
    fn first_day(&self) -> i64 {
        self.last_day.saturating_sub(i64::from(self.days) - 1)
    }

    /// Whether no day lies between them.
    fn touches(&self, other: Days) -> bool {
        self.first_day().max(other.first_day())
            <= self.last_day.min(other.last_day).saturating_add(1)
    }

    fn has(&self, day: i64) -> bool {
        (0..self.days.into()).contains(&self.last_day.saturating_sub(day))
    }
}
