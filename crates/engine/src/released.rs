//! The first release's functions, as adapters. They take a position of the Kalah family, which
//! needs no history.

use std::time::Duration;

use mancala_rules::{Game, Position, Rules, VariantGame};

use crate::{Choice, Hint, Player, Stop};

/// [`Player::choose`] in a game that starts from `position`.
pub fn choose(
    player: Player,
    rules: Rules,
    position: &Position,
    seed: u64,
    stop: &Stop,
) -> Option<Choice> {
    player.choose(&game(rules, position), seed, stop)
}

/// [`Player::choose_within`] in a game that starts from `position`.
pub fn choose_within(
    player: Player,
    rules: Rules,
    position: &Position,
    seed: u64,
    time: Duration,
    stop: &Stop,
) -> Option<Choice> {
    player.choose_within(&game(rules, position), seed, time, stop)
}

/// [`Hint::of`] a game that starts from `position`.
pub fn hint(rules: Rules, position: &Position, stop: &Stop) -> Option<Hint> {
    Hint::of(&game(rules, position), stop)
}

/// [`fit_move_ordering`](crate::fit_move_ordering) for Classic or Rivals.
#[cfg(feature = "tools")]
pub fn fit_guide(rules: Rules, pits: usize, lessons: u64, limit: &crate::Limit) -> Option<Vec<u8>> {
    crate::fit_move_ordering(rules.into(), pits, lessons, limit)
}

fn game(rules: Rules, position: &Position) -> VariantGame {
    Game::new(rules, *position).into()
}
