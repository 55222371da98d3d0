//! Puzzles. The player is South, and Pepper defends.

mod attempt;
mod progress;
mod rating;
mod request;
mod shelf;
mod streak;

use mancala_engine::{Grade, VariantTheme};
use mancala_protocol::Activity;
use mancala_rules::{Outcome, Pit, Side};
use serde::Serialize;
use ts_rs::TS;

use attempt::PuzzleStatus;
pub(crate) use progress::Puzzles;
pub(crate) use request::{PuzzleCommand, PuzzleReply};

use super::{Change, Detail, Given, Mode, Referee, Seating};
use crate::{AppError, Finding, Job};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleDetail {
    /// Its place among its game's puzzles, or those of Classic and Rivals, from 1.
    number: usize,
    grade: Grade,
    theme: VariantTheme,
    goal: Outcome,
    /// For a daily puzzle, the streak of days as it stands today.
    streak: Option<u32>,
    /// It is the daily puzzle of a day too long gone to add to a streak.
    stale: bool,
    /// The player's right moves so far, and in all.
    found: usize,
    to_find: usize,
    status: PuzzleStatus,
    /// The player's puzzle rating, if it chose this puzzle.
    rating: Option<i32>,
}

impl Referee for Puzzles {
    fn seating(&self) -> Option<Seating<'_>> {
        let attempt = self.attempt.as_ref()?;
        if let Some(in_progress) = self.left_begun {
            return Some(Seating { in_progress, ..Seating::alone(&attempt.game) });
        }
        let status = attempt.status(attempt.puzzle()?.1);
        Some(Seating {
            closed: status != PuzzleStatus::Solving,
            in_progress: attempt.is_begun(),
            can_undo: matches!(status, PuzzleStatus::Wrong { .. }),
            ..Seating::alone(&attempt.game)
        })
    }

    fn detail(&self, given: &Given) -> Option<Detail> {
        let attempt = self.attempt.as_ref()?;
        let (_, puzzle) = attempt.puzzle()?;
        let (solution, today) = (puzzle.solution().moves(), self.day(given.now));
        let own = |count| solution[..count].iter().filter(|s| s.side == Side::South).count();
        Some(Detail::Puzzle(PuzzleDetail {
            number: shelf::number_of(puzzle),
            grade: puzzle.grade(),
            theme: puzzle.theme(),
            goal: puzzle.goal(),
            streak: attempt.day.map(|_| self.streak.on(today)),
            stale: attempt.day != attempt.day_to_count(today),
            found: own(attempt.followed(puzzle)),
            to_find: own(solution.len()),
            status: attempt.status(puzzle),
            rating: attempt.selection.rated.then(|| self.ratings.of(shelf::game_of(puzzle))),
        }))
    }

    fn sow(&mut self, pit: Pit, given: &Given) -> Result<Change, AppError> {
        let today = self.day(given.now);
        let (attempt, puzzle) = self.in_hand()?;
        let (_, steps) = attempt.game.play_motions(pit)?;
        if attempt.game.moves().len() > puzzle.solution().moves().len() && !attempt.is_begun() {
            return Ok(Change::sown(steps));
        }
        let is_solved = attempt.status(puzzle) == (PuzzleStatus::Solved { counted: true });
        let is_missed =
            attempt.revealed || matches!(attempt.status(puzzle), PuzzleStatus::Wrong { .. });
        let day = attempt.day_to_count(today);
        if (is_solved || is_missed) && !self.is_solved(puzzle) {
            self.ratings.count(puzzle, is_solved);
        }
        if is_solved {
            self.count(puzzle, day);
        }
        Ok(Change::sown(steps).tracked(is_solved.then_some(Activity::PuzzleSolved)))
    }

    /// Takes back a wrong move and its refutation.
    fn undo(&mut self) -> Change {
        let Ok((attempt, puzzle)) = self.in_hand() else { return Change::none() };
        let PuzzleStatus::Wrong { .. } = attempt.status(puzzle) else { return Change::none() };
        attempt.game.truncate(attempt.followed(puzzle));
        attempt.refutation = None;
        Change::jumped()
    }

    fn play_again(&mut self, _given: &Given) -> Result<Change, AppError> {
        self.open_next()
    }

    fn arrive(&mut self, _from: Mode) {
        self.left_begun = None;
    }

    fn depart(&mut self) {
        self.left_begun = self.seating().map(|seating| seating.in_progress);
    }

    fn job_for_position(&self) -> Option<Job> {
        let attempt = self.attempt.as_ref()?;
        let (_, puzzle) = attempt.puzzle()?;
        let followed = attempt.followed(puzzle);
        let is_open = attempt.is_begun() && attempt.refutation.is_none();
        match attempt.game.moves().get(followed).filter(|_| is_open) {
            Some(wrong) => Some(Job::Refute { puzzle: puzzle.id(), followed, pit: wrong.pit }),
            None => attempt.automatic(puzzle).map(|pit| Job::Known { pit }),
        }
    }

    fn take(&mut self, finding: Finding, given: &Given) -> Result<Change, AppError> {
        let Finding::Refutation { refutation } = finding else { return Ok(Change::none()) };
        let (attempt, puzzle) = self.in_hand()?;
        attempt.refutation = Some(refutation);
        attempt.automatic(puzzle).map_or(Ok(Change::none()), |pit| self.sow(pit, given))
    }
}
