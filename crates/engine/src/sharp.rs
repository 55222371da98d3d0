//! Sharp: the heuristic search on a fixed budget of work.

use std::time::Duration;

use mancala_rules::{Position, Rules};

use crate::{
    Choice, Stop,
    dice::Dice,
    search::{Budget, Candidate, SEED, Search},
};

pub(crate) const BUDGET: Budget = Budget::Work(200_000);
/// The most that she gives up to vary her games. Under one seed, so it never costs an ending
/// that she sees to its end.
const WHIM: u32 = SEED as u32 * 3 / 4;

pub(crate) fn choose(
    rules: Rules,
    position: &Position,
    time: Option<Duration>,
    dice: &mut Dice,
    stop: &Stop,
) -> Option<Choice> {
    let candidates =
        position.legal_pits().map(|pit| Candidate { pit, liking: dice.below(WHIM) as i32 });
    let budget = time.map_or(BUDGET, Budget::Time);
    Search::new(rules, position, budget, stop)?.best(candidates).map(Choice::from)
}
