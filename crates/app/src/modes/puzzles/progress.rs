use std::collections::BTreeSet;

use mancala_engine::VariantPuzzle;
use serde::{Deserialize, Serialize};

use super::{attempt::Attempt, rating::PuzzleRatings, streak::Streak};
use crate::AppError;

const MINUTES_A_DAY: i64 = 24 * 60;

/// What has been solved, and what is being.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Puzzles {
    /// By [`VariantPuzzle::id`].
    pub(super) solved: BTreeSet<u32>,
    pub(super) streak: Streak,
    #[serde(default, skip_serializing_if = "PuzzleRatings::is_empty")]
    pub(super) ratings: PuzzleRatings,
    pub(super) attempt: Option<Attempt>,
    /// While `attempt` is off the board, whether it is half solved. A launch then reads no puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) left_begun: Option<bool>,
    /// The half-solved puzzles that were left for another.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) begun: Vec<Attempt>,
    /// The device's distance from UTC when the page last gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) minutes_east: Option<i16>,
}

impl Puzzles {
    /// The attempt that is, or was last, on the board.
    pub(super) fn in_hand(&mut self) -> Result<(&mut Attempt, &'static VariantPuzzle), AppError> {
        let attempt = self.attempt.as_mut().ok_or(AppError::NoGame)?;
        let (_, puzzle) = attempt.puzzle().ok_or(AppError::NoGame)?;
        Ok((attempt, puzzle))
    }

    /// The player's own day at `now`, in milliseconds since 1970.
    pub(super) fn day(&self, now: i64) -> i64 {
        let east = self.minutes_east.map_or(0, i64::from);
        (now.div_euclid(60_000) + east).div_euclid(MINUTES_A_DAY)
    }

    /// Puts `fresh` on the board or, if its puzzle is half solved, that attempt.
    pub(super) fn take_up(&mut self, fresh: Attempt) {
        self.begun.extend(self.attempt.take().filter(Attempt::is_begun));
        let index = self.begun.iter().position(|begun| begun.puzzle() == fresh.puzzle());
        self.attempt = Some(match index.map(|index| self.begun.remove(index)) {
            Some(begun) => {
                Attempt { selection: fresh.selection, day: fresh.day.or(begun.day), ..begun }
            }
            None => fresh,
        });
    }

    pub(super) fn is_begun(&self, puzzle: &VariantPuzzle) -> bool {
        let mut attempts = self.begun.iter().chain(&self.attempt);
        attempts.any(|attempt| attempt.is_at(puzzle) && attempt.is_begun())
    }

    pub(super) fn count(&mut self, puzzle: &VariantPuzzle, day: Option<i64>) {
        self.solved.insert(puzzle.id());
        if let Some(day) = day {
            self.streak.count(day);
        }
    }

    /// Takes in a backup's progress, and its half-solved puzzles that are not begun or solved here.
    pub fn merge(&mut self, mut theirs: Puzzles) {
        self.solved.extend(theirs.solved);
        self.streak.merge(&theirs.streak);
        self.ratings.merge(theirs.ratings, &self.solved);
        self.minutes_east = self.minutes_east.or(theirs.minutes_east);
        if self.attempt.is_none() {
            (self.attempt, self.left_begun) = (theirs.attempt.take(), theirs.left_begun);
        }
        for attempt in theirs.begun.into_iter().chain(theirs.attempt) {
            let is_new = |(_, puzzle)| !self.is_solved(puzzle) && !self.is_begun(puzzle);
            if attempt.is_begun() && attempt.puzzle().is_some_and(is_new) {
                self.begun.push(attempt);
            }
        }
    }

    pub(super) fn is_solved(&self, puzzle: &VariantPuzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }
}
