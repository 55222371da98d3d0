//! The player's own mistakes, which come back at growing intervals until they are solved.

use mancala_engine::{Coaching, Review};
use mancala_rules::{Pit, Setup, Side, Variant, VariantGame, any_pit};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Practice,
    drill::{Drill, Pits, Source},
    playable::read_only_if,
    progress::cause_of,
};
use crate::statistics::counted_as;

const HOUR: i64 = 3_600_000;
/// The waits after each solution at the first try: about one day, three and seven. They are four hours
/// short, so that practice need not come later each day. One more solution retires the mistake.
const WAITS: [i64; 3] = [20 * HOUR, 68 * HOUR, 164 * HOUR];
const WAIT_AFTER_A_MISS: i64 = HOUR / 6;
/// The most that one game adds, and the most that are kept. The oldest make way.
const MOST_FROM_A_GAME: usize = 3;
pub(super) const MOST: usize = 40;

/// One kind of mistake in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Habit {
    pub(super) variant: Variant,
    #[ts(type = r#"(Cause | SpecialCause)["kind"]"#)]
    pub(super) cause: String,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct Mistake {
    setup: Setup,
    #[serde(with = "any_pit")]
    played: Pit,
    /// The pits that mend it.
    right: Pits,
    /// Its verdict was not proved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    estimated: bool,
    cause: String,
    /// When it comes back, in milliseconds since 1970 began in UTC.
    due: i64,
    /// How often in a row it has been solved at the first try.
    solved: u8,
}

impl Mistake {
    pub fn drill(&self, habit: Option<Habit>) -> Drill {
        let source = Source::Mistake { played: self.played, habit };
        let mut drill = Drill::new(source, self.setup, vec![self.right.clone()]);
        drill.estimated = self.estimated;
        drill
    }

    pub fn is_same(&self, other: &Mistake) -> bool {
        self.setup == other.setup
    }

    /// Takes the standing of `other`, if that is the same mistake and has got further.
    pub fn catch_up_with(&mut self, other: &Mistake) {
        if self.is_same(other) {
            (self.solved, self.due) = (self.solved, self.due).max((other.solved, other.due));
        }
    }

    /// `None` once it is retired. It then keeps its place in the list until another is opened.
    pub fn due(&self) -> Option<i64> {
        (usize::from(self.solved) <= WAITS.len()).then_some(self.due)
    }

    /// Whether it is of `habit`, or without one whether it is due.
    pub fn is_wanted(&self, habit: &Option<Habit>, now: i64) -> bool {
        self.due().is_some_and(|due| match habit {
            Some(habit) => {
                (habit.variant, &habit.cause) == (counted_as(self.setup.variant()), &self.cause)
            }
            None => due <= now,
        })
    }
}

impl Practice {
    /// Keeps those of South's faults that make puzzles.
    pub(super) fn keep_mistakes(&mut self, game: &VariantGame, review: &Review, now: i64) {
        let found =
            Coaching::exercises(game, review, Side::South).into_iter().filter_map(|index| {
                let judged = &review.moves[index];
                Some(Mistake {
                    setup: game.setup().with_start(*game.position_after(index)).ok()?,
                    played: judged.pit,
                    right: Pits(judged.mending_pits().to_vec()),
                    estimated: !judged.proved,
                    cause: cause_of(judged)?,
                    due: now,
                    solved: 0,
                })
            });
        for mistake in found.take(MOST_FROM_A_GAME) {
            self.mistakes.retain(|kept| kept.setup != mistake.setup);
            self.mistakes.push(mistake);
        }
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST));
    }

    /// Those still to come after `drill`: of one kind the later ones, and else all others that are due.
    pub(super) fn mistakes_after(
        &self,
        drill: &Drill,
        habit: &Option<Habit>,
        now: i64,
    ) -> impl Iterator<Item = &Mistake> {
        let own = self.mistakes.iter().position(|it| it.setup == *drill.game.setup());
        let later = &self.mistakes[own.map_or(0, |own| own + 1)..];
        let earlier = &self.mistakes[..own.filter(|_| habit.is_none()).unwrap_or(0)];
        later.iter().chain(earlier).filter(move |it| it.is_wanted(habit, now))
    }

    fn mistake_at(&mut self, setup: Setup) -> impl Iterator<Item = &mut Mistake> {
        self.mistakes.iter_mut().filter(move |it| it.setup == setup)
    }

    /// Its waits begin again from the shortest.
    pub(super) fn unlearn(&mut self, setup: Setup) {
        self.mistake_at(setup).for_each(|mistake| mistake.solved = 0);
    }

    pub(super) fn miss(&mut self, setup: Setup, now: i64) {
        for mistake in self.mistake_at(setup) {
            (mistake.solved, mistake.due) = (0, now.saturating_add(WAIT_AFTER_A_MISS));
        }
    }

    pub(super) fn retire(&mut self, setup: Setup) {
        self.mistake_at(setup).for_each(|mistake| mistake.solved = WAITS.len() as u8 + 1);
    }

    /// To solve one before it is due proves little, and leaves it as it was.
    pub(super) fn solve(&mut self, setup: Setup, now: i64) {
        for mistake in self.mistake_at(setup).filter(|it| it.is_wanted(&None, now)) {
            let wait = WAITS.get(usize::from(mistake.solved)).unwrap_or(&0);
            (mistake.solved, mistake.due) = (mistake.solved + 1, now.saturating_add(*wait));
        }
    }
}

read_only_if!(Mistake, |mistake: &Mistake| mistake.drill(None).is_sound());
