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
            match self.0.iter_mut().find(|here| here.key() == there.key()) {
                Some(here) => here.merge(&there, &results, games.erased_here),
                None => self.0.push(there),
            }
        }
    }
}

impl Tally {
    fn merge(&mut self, there: &Tally, results: &[&Counted], erased: u32) {
        let merged = |outcome: Outcome, here: u32, there: u32| {
            let count = |held: Held| {
                results.iter().filter(|it| (it.outcome, it.held) == (outcome, held)).count() as u32
            };
            // A tally that has outlived some of its history has counted the games that come back.
            let lost = here.saturating_sub(count(Held::Here) + count(Held::Both) + erased);
            let sum = here.saturating_add(count(Held::There).min(there).saturating_sub(lost));
            // The backup counts games that no history shows, or that a reset has taken away here.
            if there > sum { there.saturating_add(count(Held::Here).min(here)) } else { sum }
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
