//! The players who look no further than their own move.

use mancala_rules::{Move, Pit};

use crate::dice::Dice;

/// How often Gentle looks for a free turn or a capture, in percent.
const GENTLE_ATTENTION: u32 = 63;

pub fn random(moves: &[Move], dice: &mut Dice) -> Option<Pit> {
    dice.pick(moves).map(|made| made.pit)
}

/// The free turn nearest the store, else the biggest capture, else any pit.
pub fn beginner(moves: &[Move], dice: &mut Dice) -> Option<Pit> {
    if let Some(made) = moves.iter().rfind(|made| made.free_turn) {
        return Some(made.pit);
    }
    let most = moves.iter().map(|made| made.captured).max()?;
    dice.pick(moves.iter().filter(|made| made.captured == most).map(|made| made.pit))
}

/// A beginner whose attention wanders.
pub fn gentle(moves: &[Move], dice: &mut Dice) -> Option<Pit> {
    if dice.chance(GENTLE_ATTENTION) { beginner(moves, dice) } else { random(moves, dice) }
}
