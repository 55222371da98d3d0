//! Four lessons of one move each, played by the rules of Rivals on the Kalaha board.

mod lesson;

use mancala_protocol::Activity;
use mancala_rules::{Pit, Place, VariantGame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Change, Detail, Given, Mode, Organiser, Referee, Seating};
use crate::AppError;
use lesson::Lesson;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Tutorial(Option<TutorialGame>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct TutorialGame {
    lesson: Lesson,
    game: VariantGame,
    /// An earlier try at this lesson went wrong.
    missed: bool,
    came_from: Mode,
}

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[expect(clippy::enum_variant_names, reason = "they are the commands' names")]
pub(crate) enum TutorialRequest {
    StartTutorial,
    /// Goes to the lesson that the tutorial was left at, or to the first if none is unfinished.
    ResumeTutorial,
    /// After a lesson's move: the next lesson, or another try.
    ContinueTutorial,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TutorialDetail {
    lesson: Lesson,
    /// Which lesson this is, from 1, and how many there are.
    number: usize,
    lessons: usize,
    /// The move made, until the player goes on.
    attempt: Option<LessonAttempt>,
    /// The pit to sow, shown once a try has gone wrong.
    answer: Option<Pit>,
    /// The mode that leaving goes back to.
    came_from: Mode,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LessonAttempt {
    passed: bool,
    landing: Place,
}

impl Organiser<TutorialRequest> for Tutorial {
    fn serve(&mut self, request: TutorialRequest, given: &Given) -> Result<Change, AppError> {
        let came_from = match &self.0 {
            Some(tutorial) if given.on_board == Mode::Tutorial => tutorial.came_from,
            _ => given.on_board,
        };
        match (request, &mut self.0) {
            (TutorialRequest::ContinueTutorial, None) => return Err(AppError::NoGame),
            (TutorialRequest::ContinueTutorial, Some(tutorial)) => match tutorial.next() {
                Some(next) => *tutorial = next,
                None => return Ok(Change::none()),
            },
            (TutorialRequest::ResumeTutorial, Some(tutorial)) if !tutorial.is_finished() => {
                tutorial.came_from = came_from;
            }
            _ => self.0 = Some(TutorialGame::at(Lesson::Sow, came_from)),
        }
        Ok(Change::opened(Mode::Tutorial))
    }
}

impl TutorialGame {
    fn at(lesson: Lesson, came_from: Mode) -> TutorialGame {
        TutorialGame { lesson, game: lesson.game(), missed: false, came_from }
    }

    fn attempt(&self) -> Option<LessonAttempt> {
        let made = self.game.moves().first()?;
        Some(LessonAttempt { passed: self.lesson.is_met_by(made), landing: made.landing })
    }

    /// After a right move the next lesson, and after a wrong one another try. With no move made
    /// there is neither, so a double press skips no lesson.
    fn next(&self) -> Option<TutorialGame> {
        let passed = self.attempt()?.passed;
        let &lesson = Lesson::ALL.get(self.lesson as usize + usize::from(passed))?;
        Some(TutorialGame { missed: !passed, ..TutorialGame::at(lesson, self.came_from) })
    }

    fn is_finished(&self) -> bool {
        self.lesson == Lesson::Win && self.attempt().is_some_and(|attempt| attempt.passed)
    }

    /// The mode that it came from, or Classic if that can no longer be opened.
    fn way_back(&self, given: &Given) -> Mode {
        let is_open = self.came_from != Mode::Tutorial && given.openable.contains(&self.came_from);
        if is_open { self.came_from } else { Mode::Classic }
    }
}

impl Referee for Tutorial {
    fn seating(&self) -> Option<Seating<'_>> {
        let game = &self.0.as_ref()?.game;
        Some(Seating { closed: !game.moves().is_empty(), ..Seating::alone(game) })
    }

    fn detail(&self, given: &Given) -> Option<Detail> {
        let tutorial = self.0.as_ref()?;
        let attempt = tutorial.attempt();
        Some(Detail::Tutorial(TutorialDetail {
            lesson: tutorial.lesson,
            number: tutorial.lesson as usize + 1,
            lessons: Lesson::ALL.len(),
            answer: tutorial.lesson.answer().filter(|_| tutorial.missed && attempt.is_none()),
            attempt,
            came_from: tutorial.way_back(given),
        }))
    }

    fn sow(&mut self, pit: Pit, _given: &Given) -> Result<Change, AppError> {
        let tutorial = self.0.as_mut().ok_or(AppError::NoGame)?;
        let (_, steps) = tutorial.game.play_motions(pit)?;
        Ok(Change::sown(steps)
            .tracked(tutorial.is_finished().then_some(Activity::TutorialFinished)))
    }

    fn play_again(&mut self, given: &Given) -> Result<Change, AppError> {
        self.serve(TutorialRequest::StartTutorial, given)
    }
}
