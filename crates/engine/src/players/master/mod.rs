//! Master: proved moves where she can have them, and the likeliest win where she
//! cannot. `docs/master.md` says what is proved.

mod book;
mod brief_proof;
mod learned;
mod likeliest;
mod memory;
mod outlook;
mod problems;
mod proving;
mod shortlist;

use std::time::Duration;

#[cfg(feature = "tools")]
pub use book::Walked;
pub use book::{Book, BookError, PerfectStart};
pub(crate) use brief_proof::brief_proof;
use mancala_rules::{Position, Rules, Variant};
use memory::Memory;
pub use memory::{MASTER_MEGABYTES, release_master};

use super::{Choice, Thinking, sharp};
use crate::{
    Limit, Solvable, Stop,
    search::{Budget, MoveMaker, Root, SEED},
};

/// Leaves a margin within the second that a move may take.
const TIME: Duration = Duration::from_millis(850);
/// The most that she gives up to vary her games, where no proof stands behind her choice.
const UNPROVED_WHIM: u32 = SEED as u32 / 4;

/// Whether Master never spoils a result in a game that she plays from `position`. There she
/// searches until she has a proof, however long it takes.
///
/// With five seeds and in Mangala that holds only from the start. A proof of a position that her
/// book avoids might take minutes, so she sets herself a limit.
pub fn master_is_perfect_in(variant: Variant, position: &Position) -> bool {
    let start = Solvable::of(variant).and_then(|rules| PerfectStart::of(rules, position));
    start.is_some_and(|start| !start.is_deep || start.is(position))
}

/// [`master_is_perfect_in`] a game of the Kalah family.
pub fn master_is_perfect(rules: Rules, position: &Position) -> bool {
    master_is_perfect_in(rules.into(), position)
}

/// Builds Master's tables for a game, so that her moves need not wait for them. It is slow, so
/// call it in the background; after a `stop` it carries on where it was.
pub fn warm_master_for(variant: Variant, position: &Position, stop: &Stop) {
    if let Some(rules) = Solvable::of(variant) {
        let limit = Limit { stop: stop.clone(), ..Limit::default() };
        proving::warm(Memory::lock().solver(), rules, position, &limit);
    } else if crate::learned::knows(variant, position) {
        Memory::lock().learned().warm(variant, position, || !stop.is_stopped());
    }
}

/// [`warm_master_for`] a game of the Kalah family.
pub fn warm_master(rules: Rules, position: &Position, stop: &Stop) {
    warm_master_for(rules.into(), position, stop);
}

/// Hands the move to the engine that knows the game.
pub(super) fn choose(root: Root<impl MoveMaker>, thinking: Thinking) -> Option<Choice> {
    let (variant, position) = (thinking.game.variant(), thinking.game.position());
    match Solvable::of(variant) {
        Some(rules) => proving::choose(rules, root, thinking),
        None if crate::learned::knows(variant, position) => learned::choose(thinking),
        None => search(root, thinking, Duration::ZERO),
    }
}

/// Sharp's search for what is left of her time, once she has `spent` some.
fn search(root: Root<impl MoveMaker>, thinking: Thinking, spent: Duration) -> Option<Choice> {
    let left = thinking.time.unwrap_or(TIME).saturating_sub(spent);
    // However slow the machine, she looks further than Sharp.
    let at_least = 2 * sharp::work(thinking.game.variant());
    let budget = budget(thinking.time, left, at_least);
    sharp::search(root, thinking, budget, UNPROVED_WHIM)
}

/// A time that she was `given` is kept to the letter. Her own stretches until `work` is done.
fn budget(given: Option<Duration>, left: Duration, work: u64) -> Budget {
    if given.is_some() { Budget::Time(left) } else { Budget::TimeAndWork(left, work) }
}
