//! Sharp: the heuristic search on a fixed budget of work.

use mancala_rules::Variant;

use super::{Choice, Thinking};
use crate::search::{Budget, Candidate, MoveMaker, Root, SEED, Search};

/// The most that she gives up to vary her games. Under one seed, so it never costs an ending
/// that she sees to its end.
const WHIM: u32 = SEED as u32 * 3 / 4;

/// The positions that she expands for a move: fewer where each has more moves, or longer ones.
pub(crate) fn work(variant: Variant) -> u64 {
    match variant {
        Variant::Kalah(_) => 200_000,
        Variant::Mangala | Variant::Avalanche => 150_000,
        Variant::Toguz => 70_000,
        _ => 110_000,
    }
}

pub(super) fn choose(root: Root<impl MoveMaker>, thinking: Thinking) -> Option<Choice> {
    let budget = thinking.time.map_or(Budget::Work(work(thinking.game.variant())), Budget::Time);
    search(root, thinking, budget, WHIM)
}

/// The best pit, after each is given a random liking of less than `whim`.
pub(super) fn search(
    root: Root<impl MoveMaker>,
    thinking: Thinking,
    budget: Budget,
    whim: u32,
) -> Option<Choice> {
    let Thinking { mut dice, stop, .. } = thinking;
    let pits = root.pits.clone().into_iter();
    let candidates = pits.map(|pit| Candidate { pit, liking: dice.below(whim) as i32 });
    Search::new(root, budget, stop).best(candidates).map(Choice::from)
}
