//! The causes that take a few turns to show. They are the easiest to find by chance, so one count
//! must be at least twice the other, and in the Kalah family the whole loss must show at the end.

use mancala_rules::Variant;

use super::{Comparison, SpecialCause, comparison::Course};

/// In Oware, two good lines often differ by one pit's capture, which is two or three seeds.
const MORE_THAN_A_PIT: u8 = 4;

impl Comparison<'_> {
    /// The one that makes up most of the loss.
    pub(super) fn later_cause(&self) -> Option<SpecialCause> {
        use SpecialCause::*;
        let (side, rival) = (self.side, !self.side);
        let shows_in_store = self.behind_in_store() >= self.loss;
        let shows_in_all = match self.variant {
            Variant::Kalah(_) => self.behind_in_all() >= self.loss,
            Variant::Oware => self.lasts() && self.behind_in_store() >= MORE_THAN_A_PIT.into(),
            _ => self.lasts(),
        };
        let shows_in_rows = shows_in_all && self.variant.kalah().is_some();
        let least = if self.variant == Variant::Oware { MORE_THAN_A_PIT } else { 2 };

        let mut found = Vec::new();
        // `sign` is 1 for what the move's line has too much of, and -1 for too little.
        let mut weigh = |shows, sign, count: &dyn Fn(&Course) -> u8, cause: fn(u8, u8) -> _| {
            let more = sign * self.more(count);
            let fewer = count(&self.bad).min(count(&self.good));
            if shows && more >= fewer.max(least).into() && self.accounts(more) {
                found.push((more, cause(count(&self.bad), count(&self.good))));
            }
        };
        weigh(shows_in_rows, -1, &|it| it.fed_by(rival, it.compared), |seeds, otherwise| {
            LetsRivalHoard { seeds, otherwise }
        });
        weigh(shows_in_rows, 1, &|it| it.fed_by(side, it.compared), |seeds, otherwise| {
            FeedsLater { seeds, otherwise }
        });
        weigh(shows_in_store, 1, &|it| it.free_turns_of(rival), |turns, otherwise| {
            GivesFreeTurns { turns, otherwise }
        });
        weigh(shows_in_store, -1, &|it| it.free_turns_of(side), |turns, otherwise| {
            EarnsFewerTurns { turns, otherwise }
        });
        weigh(shows_in_all, -1, &|it| it.captured_by(side), |seeds, otherwise| CapturesFewer {
            seeds,
            otherwise,
        });
        weigh(shows_in_all, 1, &|it| it.captured_by(rival), |seeds, otherwise| LosesSeeds {
            seeds,
            otherwise,
        });
        found.into_iter().max_by_key(|&(more, _)| more).map(|(_, cause)| cause)
    }
}
