use std::collections::BTreeSet;

use mancala_engine::{Grade, Puzzle, Theme};
use mancala_rules::Board;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    attempt::{Attempt, setup_of},
    streak::Streak,
};
use crate::{AppError, view::BoardView};

const MINUTES_A_DAY: i64 = 24 * 60;

/// What has been solved, and what is being.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Puzzles {
    /// By [`Puzzle::id`].
    pub(super) solved: BTreeSet<u32>,
    pub(super) streak: Streak,
    pub(super) attempt: Option<Attempt>,
    /// The half-solved puzzles that were left for another.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) begun: Vec<Attempt>,
    /// The device's distance from UTC when the page last gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) minutes_east: Option<i16>,
}

/// What there is to solve.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleShelf {
    /// One for each grade and theme.
    groups: Vec<PuzzleGroup>,
    daily: DailyPuzzle,
}

#[derive(Debug, Serialize, TS)]
pub struct PuzzleGroup {
    grade: Grade,
    theme: Theme,
    solved: usize,
    all: usize,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DailyPuzzle {
    grade: Grade,
    #[serde(rename = "layout")]
    named_board: Option<Board>,
    board: BoardView,
    solved: bool,
    streak: u32,
    best_streak: u32,
}

impl Puzzles {
    /// The attempt that is, or was last, on the board.
    pub(super) fn in_hand(&mut self) -> Result<(&mut Attempt, &'static Puzzle), AppError> {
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

    pub(super) fn is_begun(&self, puzzle: &Puzzle) -> bool {
        let mut attempts = self.begun.iter().chain(&self.attempt);
        attempts.any(|attempt| attempt.is_at(puzzle) && attempt.is_begun())
    }

    pub(super) fn count(&mut self, puzzle: &Puzzle, day: Option<i64>) {
        self.solved.insert(puzzle.id());
        if let Some(day) = day {
            self.streak.count(day);
        }
    }

    pub(super) fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    pub(super) fn shelf(&self, day: i64) -> PuzzleShelf {
        let group = |grade, theme| {
            let fits = |puzzle: &&Puzzle| (puzzle.grade(), puzzle.theme()) == (grade, theme);
            let puzzles = || Puzzle::shipped().iter().filter(fits);
            let solved = puzzles().filter(|puzzle| self.is_solved(puzzle)).count();
            PuzzleGroup { grade, theme, solved, all: puzzles().count() }
        };
        let of_grade = |grade| Theme::ALL.map(|theme| group(grade, theme));
        let daily = &Puzzle::shipped()[Puzzle::daily(day)];
        PuzzleShelf {
            groups: Grade::ALL.into_iter().flat_map(of_grade).collect(),
            daily: DailyPuzzle {
                grade: daily.grade(),
                named_board: setup_of(daily).board(),
                board: BoardView::at_start(setup_of(daily)),
                solved: self.streak.has(day),
                streak: self.streak.on(day),
                best_streak: self.streak.best(),
            },
        }
    }
}
