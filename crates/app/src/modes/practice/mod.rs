//! Practice: the course, and the player's own mistakes. The player is South.

mod course;
mod drill;
mod merge;
mod mistakes;
mod playable;
mod progress;
mod request;

use mancala_rules::Pit;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use course::CourseLesson;
use drill::{Drill, DrillStatus, Source};
use mistakes::{Habit, Mistake};
use progress::ReviewedGame;
pub(crate) use request::{PracticeCommand, PracticeReply};

use super::{Change, Detail, Given, Referee, Seating};
use crate::{AppError, Finding, Job};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Practice {
    drill: Option<Drill>,
    /// The lessons of the course that have been finished.
    learned: Vec<CourseLesson>,
    mistakes: Vec<Mistake>,
    /// The oldest first.
    reviewed: Vec<ReviewedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeDetail {
    source: Source,
    status: DrillStatus,
    /// It was solved by the game's own move, which is no fault after all.
    cleared: bool,
    /// The player's right moves so far.
    found: usize,
    /// A pit to sow, shown once two tries have gone wrong.
    answer: Option<Pit>,
    /// The positions of this lesson, or the mistakes, that are still to come after this one.
    left: usize,
}

impl Referee for Practice {
    fn seating(&self) -> Option<Seating<'_>> {
        let drill = self.drill.as_ref()?;
        Some(Seating {
            closed: drill.status() != DrillStatus::Solving,
            can_undo: drill.is_wrong(),
            ..Seating::alone(&drill.game)
        })
    }

    fn detail(&self, given: &Given) -> Option<Detail> {
        let drill = self.drill.as_ref()?;
        Some(Detail::Practice(PracticeDetail {
            source: drill.source.clone(),
            status: drill.status(),
            cleared: drill.is_cleared(),
            found: drill.found(),
            answer: drill.answer(),
            left: match &drill.source {
                Source::Course { lesson, position } => lesson.positions_after(*position),
                Source::Mistake { habit, .. } => {
                    self.mistakes_after(drill, habit, given.now).count()
                }
            },
        }))
    }

    fn sow(&mut self, pit: Pit, given: &Given) -> Result<Change, AppError> {
        let drill = self.drill.as_mut().ok_or(AppError::NoGame)?;
        let steps = drill.sow(pit)?;
        self.credit_solution(given.now);
        Ok(Change::sown(steps))
    }

    /// Takes back a wrong move and its refutation.
    fn undo(&mut self) -> Change {
        let Some(drill) = self.drill.as_mut().filter(|it| it.is_wrong()) else {
            return Change::none();
        };
        drill.take_back();
        // The move is a miss even if its verdict had yet to come.
        if let (Source::Mistake { .. }, &start) = (&drill.source, drill.game.setup()) {
            self.unlearn(start);
        }
        Change::jumped()
    }

    fn job_for_position(&self) -> Option<Job> {
        self.drill.as_ref()?.job()
    }

    fn take(&mut self, finding: Finding, given: &Given) -> Result<Change, AppError> {
        let Finding::Judgement { judged } = finding else { return Ok(Change::none()) };
        let drill = self.drill.as_mut().ok_or(AppError::NoGame)?;
        let start = *drill.game.setup();
        drill.judge(judged);
        let automatic = drill.automatic();
        match drill.source {
            Source::Mistake { .. } if !drill.is_wrong() => self.credit_solution(given.now),
            Source::Mistake { .. } => self.miss(start, given.now),
            Source::Course { .. } => {}
        }
        automatic.map_or(Ok(Change::none()), |pit| self.sow(pit, given))
    }
}

impl Practice {
    /// Notes what the drill has earned, if it has just been solved.
    fn credit_solution(&mut self, now: i64) {
        let Some(drill) = self.drill.as_ref().filter(|it| it.status() == DrillStatus::Solved)
        else {
            return;
        };
        let start = *drill.game.setup();
        match drill.source {
            Source::Course { lesson, position } => {
                if lesson.positions_after(position) == 0 && !self.learned.contains(&lesson) {
                    self.learned.push(lesson);
                }
            }
            Source::Mistake { .. } if drill.is_cleared() => self.retire(start),
            Source::Mistake { .. } if drill.misses == 0 => self.solve(start, now),
            Source::Mistake { .. } => self.miss(start, now),
        }
    }
}
