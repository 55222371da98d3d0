//! One position to solve.

use mancala_engine::MoveReview;
use mancala_rules::{IllegalMove, Motion, Pit, Setup, Side, VariantGame, any_pit};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CourseLesson, Habit, playable::read_only_if};
use crate::{Job, modes::refuting::next_of_refutation, view::WrongMove};

/// After so many wrong tries, the answer is shown.
const MISSES_BEFORE_THE_ANSWER: u8 = 2;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct Drill {
    pub source: Source,
    pub game: VariantGame,
    /// For each sowing of the solution, Pepper's too, the pits that are right.
    solution: Vec<Pits>,
    /// The fault that it came from was not proved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub estimated: bool,
    pub misses: u8,
    /// The verdict on a wrong move.
    #[serde(skip)]
    pub judged: Option<MoveReview>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pits(#[serde(with = "any_pit::list")] pub Vec<Pit>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Source {
    /// `position` counts from 0.
    Course { lesson: CourseLesson, position: usize },
    /// The player sowed `played` here. With a `habit`, the mistakes of that kind are being practised,
    /// and without one those that are due.
    Mistake {
        #[serde(with = "any_pit")]
        #[ts(as = "Pit")]
        played: Pit,
        habit: Option<Habit>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DrillStatus {
    Solving,
    /// The refutation is being found, or played on the board.
    Refuting,
    Wrong {
        answer: Option<WrongMove>,
    },
    Solved,
}

impl Drill {
    pub fn new(source: Source, setup: Setup, solution: Vec<Pits>) -> Drill {
        Drill {
            source,
            game: VariantGame::new(setup),
            solution,
            estimated: false,
            misses: 0,
            judged: None,
        }
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Vec<Motion>, IllegalMove> {
        let (_, steps) = self.game.play_motions(pit)?;
        let has_just_erred = self.followed() + 1 == self.game.moves().len();
        self.misses = self.misses.saturating_add(has_just_erred.into());
        Ok(steps)
    }

    /// Takes in the verdict on a wrong move. The review that a mistake came from may not have had the
    /// time to find every pit that mends it.
    pub fn judge(&mut self, judged: MoveReview) {
        match (&self.source, &mut self.solution[..]) {
            (Source::Mistake { .. }, [Pits(right)]) if judged.mends(!self.estimated) => {
                right.push(judged.pit);
                self.misses = self.misses.saturating_sub(1);
            }
            _ => self.judged = Some(judged),
        }
    }

    /// Whether the solution can be played, as it always can unless the save is damaged.
    pub fn is_sound(&self) -> bool {
        let mut game = VariantGame::new(*self.game.setup());
        game.position().turn() == Some(Side::South)
            && !self.solution.is_empty()
            && self
                .solution
                .iter()
                .all(|Pits(right)| right.first().is_some_and(|&pit| game.play(pit).is_ok()))
    }

    /// Whether the game's own move has been found to be no fault after all.
    pub fn is_cleared(&self) -> bool {
        let Source::Mistake { played, .. } = self.source else { return false };
        self.status() == DrillStatus::Solved && self.game.moves()[0].pit == played
    }

    /// How many sowings have followed the solution.
    fn followed(&self) -> usize {
        let pairs = self.game.moves().iter().zip(&self.solution);
        pairs.take_while(|(made, right)| right.0.contains(&made.pit)).count()
    }

    pub fn found(&self) -> usize {
        self.game.moves()[..self.followed()].iter().filter(|made| made.side == Side::South).count()
    }

    pub fn is_wrong(&self) -> bool {
        self.followed() < self.game.moves().len()
    }

    pub fn take_back(&mut self) {
        self.game.truncate(self.followed());
        self.judged = None;
    }

    pub fn answer(&self) -> Option<Pit> {
        let is_due =
            self.misses >= MISSES_BEFORE_THE_ANSWER && self.status() == DrillStatus::Solving;
        let is_asked = is_due && self.game.position().turn() == Some(Side::South);
        self.solution.get(self.followed()).filter(|_| is_asked)?.0.first().copied()
    }

    pub fn status(&self) -> DrillStatus {
        match &self.judged {
            _ if !self.is_wrong() && self.followed() < self.solution.len() => DrillStatus::Solving,
            _ if !self.is_wrong() => DrillStatus::Solved,
            Some(judged) if self.automatic().is_none() => DrillStatus::Wrong {
                answer: judged.fault.as_ref().map(|fault| WrongMove::of(judged.after, fault)),
            },
            _ => DrillStatus::Refuting,
        }
    }

    /// The sowing that comes without a tap: Pepper's in the solution, or the next of a refutation,
    /// which is played until she has answered.
    pub fn automatic(&self) -> Option<Pit> {
        let followed = self.followed();
        let turn = self.game.position().turn()?;
        if !self.is_wrong() {
            return self.solution.get(followed).filter(|_| turn == Side::North)?.0.first().copied();
        }
        next_of_refutation(&self.game, followed, self.judged.as_ref()?.fault.as_ref()?)
    }

    pub fn job(&self) -> Option<Job> {
        if self.is_wrong() && self.judged.is_none() {
            let mut game = self.game.clone();
            game.truncate(self.followed() + 1);
            return Some(Job::Judge { game });
        }
        self.automatic().map(|pit| Job::Known { pit })
    }
}

read_only_if!(Drill, Drill::is_sound);
