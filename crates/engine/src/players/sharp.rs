//! Sharp: the heuristic search on a fixed budget of work.

use super::{Choice, Thinking};
use crate::search::{Budget, Candidate, MoveMaker, Root, SEED, Search};

pub(crate) const BUDGET: Budget = Budget::Work(200_000);
/// The most that she gives up to vary her games. Under one seed, so it never costs an ending
/// that she sees to its end.
const WHIM: u32 = SEED as u32 * 3 / 4;

pub(super) fn choose(root: Root<impl MoveMaker>, thinking: Thinking) -> Option<Choice> {
    let Thinking { time, mut dice, stop, .. } = thinking;
    let pits = root.pits.clone().into_iter();
    let candidates = pits.map(|pit| Candidate { pit, liking: dice.below(WHIM) as i32 });
    Search::new(root, time.map_or(BUDGET, Budget::Time), stop).best(candidates).map(Choice::from)
}
