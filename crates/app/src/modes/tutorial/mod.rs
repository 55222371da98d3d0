//! Lessons of one move each: a course for each game.

mod goal;
mod lesson;

use mancala_protocol::Activity;
use mancala_rules::{Pit, Place, Variant, VariantGame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Change, Detail, Given, Mode, Organiser, Referee, Seating};
use crate::AppError;
use lesson::{Lesson, RIVALS};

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
    /// The lesson at which each other unfinished course was left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left_at: Vec<Lesson>,
}

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[expect(clippy::enum_variant_names, reason = "they are the commands' names")]
pub(crate) enum TutorialRequest {
    /// Goes to the first lesson of `variant`, which is Rivals if it is left out.
    StartTutorial {
        #[ts(optional)]
        variant: Option<Variant>,
    },
    /// Goes to the lesson that its course was left at, or to the first if none is unfinished.
    ResumeTutorial {
        #[ts(optional)]
        variant: Option<Variant>,
    },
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
        match request {
            TutorialRequest::StartTutorial { variant } => self.open(variant, false, came_from)?,
            TutorialRequest::ResumeTutorial { variant } => self.open(variant, true, came_from)?,
            TutorialRequest::ContinueTutorial => {
                let tutorial = self.0.as_mut().ok_or(AppError::NoGame)?;
                let Some(next) = tutorial.next() else { return Ok(Change::none()) };
                *tutorial = next;
            }
        }
        Ok(Change::opened(Mode::Tutorial))
    }
}

impl Tutorial {
    /// Takes a backup's place in each course in which the device has none.
    pub(super) fn merge(&mut self, theirs: Tutorial) {
        let Some(there) = theirs.0 else { return };
        let Some(here) = &mut self.0 else {
            self.0 = Some(there);
            return;
        };
        for lesson in there.unfinished() {
            if here.left_at.iter().chain([&here.lesson]).all(|it| it.variant() != lesson.variant())
            {
                here.left_at.push(lesson);
            }
        }
    }

    fn open(
        &mut self,
        variant: Option<Variant>,
        resumes: bool,
        came_from: Mode,
    ) -> Result<(), AppError> {
        let course = Lesson::course(variant.unwrap_or(RIVALS));
        let &first = course.first().ok_or(AppError::NoGame)?;
        let unfinished = self.0.iter().flat_map(TutorialGame::unfinished);
        let (own, left_at): (Vec<_>, _) = unfinished.partition(|lesson| course.contains(lesson));
        let resumed = own.first().copied().filter(|_| resumes);
        match &mut self.0 {
            Some(tutorial) if resumed == Some(tutorial.lesson) => tutorial.came_from = came_from,
            _ => self.0 = Some(TutorialGame::at(resumed.unwrap_or(first), came_from, left_at)),
        }
        Ok(())
    }
}

impl TutorialGame {
    fn at(lesson: Lesson, came_from: Mode, left_at: Vec<Lesson>) -> TutorialGame {
        TutorialGame { lesson, game: lesson.game(), missed: false, came_from, left_at }
    }

    fn attempt(&self) -> Option<LessonAttempt> {
        let made = self.game.moves().first()?;
        Some(LessonAttempt { passed: self.lesson.is_met_by(made.pit), landing: made.landing })
    }

    /// After a right move the next lesson, and after a wrong one another try. With no move made
    /// there is neither, so a double press skips no lesson.
    fn next(&self) -> Option<TutorialGame> {
        let passed = self.attempt()?.passed;
        let lesson = if passed { self.lesson.next()? } else { self.lesson };
        let next = TutorialGame::at(lesson, self.came_from, self.left_at.clone());
        Some(TutorialGame { missed: !passed, ..next })
    }

    fn is_finished(&self) -> bool {
        self.lesson.next().is_none() && self.attempt().is_some_and(|attempt| attempt.passed)
    }

    /// The lesson that each unfinished course has reached.
    fn unfinished(&self) -> impl Iterator<Item = Lesson> {
        let own = (!self.is_finished()).then_some(self.lesson);
        own.into_iter().chain(self.left_at.iter().copied())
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
            number: tutorial.lesson.number(),
            lessons: Lesson::course(tutorial.lesson.variant()).len(),
            answer: tutorial.lesson.answer().filter(|_| tutorial.missed && attempt.is_none()),
            attempt,
            came_from: tutorial.way_back(given),
        }))
    }

    fn sow(&mut self, pit: Pit, _given: &Given) -> Result<Change, AppError> {
        let tutorial = self.0.as_mut().ok_or(AppError::NoGame)?;
        let (_, steps) = tutorial.game.play_motions(pit)?;
        let finishes_kalah = tutorial.lesson.variant().kalah().is_some() && tutorial.is_finished();
        Ok(Change::sown(steps).tracked(finishes_kalah.then_some(Activity::TutorialFinished)))
    }

    fn play_again(&mut self, given: &Given) -> Result<Change, AppError> {
        let variant = self.0.as_ref().map(|tutorial| tutorial.lesson.variant());
        self.serve(TutorialRequest::StartTutorial { variant }, given)
    }
}
