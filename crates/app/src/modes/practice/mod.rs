//! Practice: the course, and the player's own mistakes. The player is South.

mod course;
mod drill;
mod mistakes;
mod progress;
mod request;

use mancala_rules::Pit;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use course::CourseLesson;
use drill::{Drill, DrillStatus, Source};
use mistakes::Mistake;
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
            found: drill.found(),
            answer: drill.answer(),
            left: match &drill.source {
                Source::Course { lesson, position } => {
                    lesson.positions().count().saturating_sub(position + 1)
                }
                Source::Mistake { cause, .. } => {
                    self.mistakes_after(drill, cause, given.now).count()
                }
            },
        }))
    }

    fn sow(&mut self, pit: Pit, given: &Given) -> Result<Change, AppError> {
        let drill = self.drill.as_mut().ok_or(AppError::NoGame)?;
        let (steps, is_first_miss) = (drill.sow(pit)?, drill.misses == 0 && drill.is_wrong());
        drill.misses = drill.misses.saturating_add(drill.has_just_erred().into());
        let (is_solved, start) = (drill.status() == DrillStatus::Solved, *drill.game.setup());
        match drill.source {
            Source::Course { lesson, position } => {
                let is_last = position + 1 >= lesson.positions().count();
                if is_solved && is_last && !self.learned.contains(&lesson) {
                    self.learned.push(lesson);
                }
            }
            Source::Mistake { .. } if is_first_miss => self.miss(&start, given.now),
            Source::Mistake { .. } if is_solved && drill.misses == 0 => {
                self.solve(&start, given.now)
            }
            Source::Mistake { .. } => {}
        }
        Ok(Change::sown(steps))
    }

    /// Takes back a wrong move and its refutation.
    fn undo(&mut self) -> Change {
        let undone = self.drill.as_mut().is_some_and(Drill::take_back);
        if undone { Change::jumped() } else { Change::none() }
    }

    fn job_for_position(&self) -> Option<Job> {
        self.drill.as_ref()?.job()
    }

    fn take(&mut self, finding: Finding, given: &Given) -> Result<Change, AppError> {
        let Finding::Judgement { judged } = finding else { return Ok(Change::none()) };
        let drill = self.drill.as_mut().ok_or(AppError::NoGame)?;
        drill.judged = Some(judged);
        drill.automatic().map_or(Ok(Change::none()), |pit| self.sow(pit, given))
    }
}
