use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CourseLesson, Drill, Habit, Practice, Source, progress::Progress};
use crate::{
    AppError,
    modes::{Change, Given, Mode, ModeReply, Organiser},
};

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum PracticeCommand {
    Practice { request: PracticeRequest },
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PracticeReply {
    Progress { progress: Progress },
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PracticeRequest {
    /// Answers with `progress`.
    Progress,
    /// Opens a lesson of the course, where it was left if it is the one in hand.
    Lesson { lesson: CourseLesson },
    /// Opens the first of the player's mistakes that is of this habit, or else that is due.
    Mistakes { habit: Option<Habit> },
    /// Opens what follows the position on the board, if anything does.
    Next,
}

impl Organiser<PracticeCommand> for Practice {
    fn serve(&mut self, command: PracticeCommand, given: &Given) -> Result<Change, AppError> {
        let PracticeCommand::Practice { request } = command;
        let drill = match request {
            PracticeRequest::Progress => {
                let reply = PracticeReply::Progress { progress: self.progress(given) };
                return Ok(Change::answered(ModeReply::Practice(reply)));
            }
            PracticeRequest::Lesson { lesson } => lesson.drill(self.place_in(lesson)),
            PracticeRequest::Mistakes { habit } => {
                let first = self.mistakes.iter().find(|it| it.is_wanted(&habit, given.now));
                first.map(|mistake| mistake.drill(habit))
            }
            PracticeRequest::Next => self.next(given.now),
        };
        self.drill = Some(drill.ok_or(AppError::NoGame)?);
        self.mistakes.retain(|mistake| mistake.due().is_some());
        Ok(Change::opened(Mode::Practice))
    }
}

impl Practice {
    fn place_in(&self, wanted: CourseLesson) -> usize {
        match self.drill.as_ref().map(|drill| &drill.source) {
            Some(&Source::Course { lesson, position })
                if lesson == wanted && !self.learned.contains(&lesson) =>
            {
                position
            }
            _ => 0,
        }
    }

    fn next(&self, now: i64) -> Option<Drill> {
        let drill = self.drill.as_ref()?;
        match &drill.source {
            Source::Course { lesson, position } => {
                lesson.drill(position.saturating_add(1)).or_else(|| lesson.next()?.drill(0))
            }
            Source::Mistake { habit, .. } => {
                Some(self.mistakes_after(drill, habit, now).next()?.drill(habit.clone()))
            }
        }
    }
}
