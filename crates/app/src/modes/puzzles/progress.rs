use std::collections::BTreeSet;

use mancala_engine::{Grade, Puzzle, Theme};
use mancala_rules::Board;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Attempt;
use crate::view::{BoardView, layout};

/// The puzzles' part of `save.json`.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct PuzzleProgress {
    /// By [`Puzzle::id`].
    pub(super) solved: BTreeSet<u32>,
    pub(super) streak: Streak,
    pub(super) attempt: Option<Attempt>,
}

/// The run of days on each of which the daily puzzle was solved.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Streak {
    last_day: i64,
    days: u32,
    best: u32,
}

impl Streak {
    /// A streak lasts until a whole day has gone by unsolved.
    pub fn on(&self, day: i64) -> u32 {
        if day.saturating_sub(self.last_day) <= 1 { self.days } else { 0 }
    }

    /// A step back of one day is a flight westward. A longer one is a clock that has been put
    /// right, and the streak goes on from there.
    fn count(&mut self, day: i64) {
        if self.days == 0 || !(0..=1).contains(&self.last_day.saturating_sub(day)) {
            self.days = self.on(day).saturating_add(u32::from(day > self.last_day)).max(1);
            self.best = self.best.max(self.days);
            self.last_day = day;
        }
    }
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
    layout: Option<Board>,
    board: BoardView,
    solved: bool,
    streak: u32,
    best_streak: u32,
}

impl PuzzleProgress {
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
                layout: layout(daily.solution()),
                board: BoardView::of(daily.rules(), daily.start()),
                solved: self.streak.days > 0 && self.streak.last_day == day,
                streak: self.streak.on(day),
                best_streak: self.streak.best,
            },
        }
    }
}
