//! Merges a backup's tallies with the device's.
//!
//! Two tallies may count the same games, other games, or some of each. The histories tell which.

use mancala_rules::Outcome;

use super::{Statistics, Tally};
use crate::history::{Comparison, Counted, Held};

impl Statistics {
    pub(crate) fn merge(&mut self, theirs: Statistics, games: &Comparison) {
        for there in theirs.0 {
            let is_its = |it: &&Counted| Tally::new(&it.setup, it.strength).key() == there.key();
            let results: Vec<&Counted> = games.results.iter().filter(is_its).collect();
            let blank = Tally { won: 0, tied: 0, lost: 0, unaided_wins: 0, ..there.clone() };
            self.entry(blank).merge(&there, &results, games.erased_here);
        }
    }
}

impl Tally {
    fn merge(&mut self, there: &Tally, results: &[&Counted], erased: u32) {
        let merged = |outcome: Outcome, here: u32, there: u32| {
            let count = |held: Held| {
                results.iter().filter(|it| (it.outcome, it.held) == (outcome, held)).count() as u32
            };
            let [only_here, only_there, both] = [Held::Here, Held::There, Held::Both].map(count);
            // A tally that has outlived some of its history has counted the games that come back.
            // Those that the backup counts and does not list are not among them.
            let unlisted = there.saturating_sub(only_there + both).max(erased);
            let lost = here.saturating_sub(only_here + both).saturating_sub(unlisted);
            let sum = here.saturating_add(only_there.min(there).saturating_sub(lost));
            // The backup counts games that no history shows, or a reset has taken games away here.
            let is_short = there > sum || here < only_here + both;
            if is_short { sum.max(there.saturating_add(only_here)) } else { sum }
        };
        let won = merged(Outcome::Win, self.won, there.won);
        let tied = merged(Outcome::Tie, self.tied, there.tied);
        let lost = merged(Outcome::Loss, self.lost, there.lost);

        // The history does not say which wins were aided, so the shared ones are taken to be unaided.
        let shared_wins = there.won.saturating_sub(won - self.won);
        let new_unaided = there.unaided_wins.saturating_sub(shared_wins);
        self.unaided_wins = self.unaided_wins.saturating_add(new_unaided).max(there.unaided_wins);
        if results.last().is_some_and(|last| last.held == Held::There) {
            self.streak = there.streak;
        }
        self.best_streak = self.best_streak.max(there.best_streak);
        self.best_margin = self.best_margin.max(there.best_margin);
        self.played = won.saturating_add(tied).saturating_add(lost);
        (self.won, self.tied, self.lost) = (won, tied, lost);
    }
}
