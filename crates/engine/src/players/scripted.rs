//! The players who look no further than their own move.

use mancala_rules::{Pit, VariantGame};

use crate::dice::Dice;

/// How often Gentle looks for a free turn or a capture, in percent.
const GENTLE_ATTENTION: u32 = 63;

pub fn random(game: &VariantGame, dice: &mut Dice) -> Option<Pit> {
    dice.pick(game.variant().legal_pits(game.position()))
}

/// The free turn nearest the store, else the biggest capture, else any pit.
pub fn beginner(game: &VariantGame, dice: &mut Dice) -> Option<Pit> {
    if let Some(made) = game.legal_moves().rfind(|made| made.free_turn) {
        return Some(made.pit);
    }
    let most = game.legal_moves().map(|made| made.captured).max()?;
    dice.pick(game.legal_moves().filter(|made| made.captured == most).map(|made| made.pit))
}

/// A beginner whose attention wanders.
pub fn gentle(game: &VariantGame, dice: &mut Dice) -> Option<Pit> {
    if dice.chance(GENTLE_ATTENTION) { beginner(game, dice) } else { random(game, dice) }
}
