//! Hands a game to the solver's review, or else to the search's.

use mancala_rules::{Setup, VariantGame};

use super::{
    Exploration, MoveReview, Review, explore::explore_by_solver, family, passes::review_by_solver,
};
use crate::{Solvable, Stop};

/// [`review`](crate::review()) for a game of any variant.
///
/// In a game that the solver does not know, every move gets a quick estimate, and then a full
/// search from the last move backward, while [`Review::pending`] counts down. The budget is of
/// work, so the verdicts are the same on every machine.
pub fn review_variant(
    game: &VariantGame,
    stop: &Stop,
    progress: impl FnMut(&Review),
) -> Option<Review> {
    match Solvable::of(game.variant()) {
        Some(_) => review_by_solver(game, stop, progress),
        None => family::review(game, stop, progress),
    }
}

/// The verdict on the last move of `game` alone. `None` if there is none, or `stop` was raised.
pub fn review_last_move(game: &VariantGame, stop: &Stop) -> Option<MoveReview> {
    let (variant, last) = (game.variant(), game.moves().last()?);
    let mut before = game.clone();
    before.truncate(game.moves().len() - 1);
    if Solvable::of(variant).is_none() {
        return family::judge(&mut before, last.pit, stop);
    }
    let mut alone = VariantGame::new(Setup::new(variant, *before.position()).ok()?);
    alone.play(last.pit).ok()?;
    review_by_solver(&alone, stop, |_| {})?.moves.pop()
}

/// [`explore`](crate::explore()) for the position now in a game of any variant. It knows of
/// repetitions, and gives the best whole turn in a game that has one.
pub fn explore_variant(game: &VariantGame, stop: &Stop, progress: impl FnMut(Exploration)) {
    if Solvable::of(game.variant()).is_some() {
        explore_by_solver(game.variant(), game.position(), stop, progress);
    } else {
        family::explore(game, stop, progress);
    }
}
