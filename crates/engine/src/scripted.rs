//! The players who look no further than their own move.

use mancala_rules::{Outcome, Pit, Position, Rules};

use crate::dice::Dice;

/// How often Gentle looks for a free turn or a capture, in percent.
const GENTLE_ATTENTION: u32 = 63;

pub(crate) fn random(position: &Position, dice: &mut Dice) -> Option<Pit> {
    dice.pick(position.legal_pits())
}

/// The free turn nearest the store, else the biggest capture, else any pit.
pub(crate) fn beginner(rules: Rules, position: &Position, dice: &mut Dice) -> Option<Pit> {
    if let Some(sowing) = rules.sowings(position).rfind(|sowing| sowing.free_turn) {
        return Some(sowing.pit);
    }
    let most = rules.sowings(position).map(|sowing| sowing.captured).max()?;
    let biggest = rules.sowings(position).filter(|sowing| sowing.captured == most);
    dice.pick(biggest.map(|sowing| sowing.pit))
}

/// A beginner whose attention wanders, though never from a move that wins at once.
pub(crate) fn gentle(rules: Rules, position: &Position, dice: &mut Dice) -> Option<Pit> {
    immediate_win(rules, position).or_else(|| match dice.chance(GENTLE_ATTENTION) {
        true => beginner(rules, position, dice),
        false => random(position, dice),
    })
}

/// The sowing that reaches the target of a race with the most pearls, if any reaches it.
pub(crate) fn immediate_win(rules: Rules, position: &Position) -> Option<Pit> {
    rules
        .sowings(position)
        .filter(|sowing| {
            rules.is_race() && sowing.position.outcome(sowing.side) == Some(Outcome::Win)
        })
        .max_by_key(|sowing| sowing.position.store(sowing.side))
        .map(|sowing| sowing.pit)
}
