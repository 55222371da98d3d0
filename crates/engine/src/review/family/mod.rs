//! The review of a game that the solver does not know. The search estimates every move, and proves
//! those from which it sees the result.

pub(super) mod appraisal;
mod standings;

use mancala_rules::{Setup, VariantGame};

use super::{
    Certainty, Exploration, MoveReview, Review, explore::explore_by_solver,
    passes::review_by_solver,
};
use crate::{Solvable, Stop, players::sharp, search::Found};
use appraisal::Appraisal;

/// The work of a whole review, in moves of Sharp. A longer game has less for each position.
const SHARP_MOVES: u64 = 100;
/// The positions searched for a first estimate, and the least for a final one.
const GLANCE: u64 = 1_024;
/// The most times that a review is shown while it improves. Showing a long one is not free.
const REPORTS: usize = 50;

/// [`review`](crate::review()) for a game of any variant.
///
/// In a game that the solver does not know, every move gets a quick estimate, and then a full search from the
/// last move backward, while [`Review::pending`] counts down. The budget is of work, so the
/// verdicts are the same on every machine.
pub fn review_variant(
    game: &VariantGame,
    stop: &Stop,
    mut progress: impl FnMut(&Review),
) -> Option<Review> {
    if Solvable::of(game.variant()).is_some() {
        return review_by_solver(game, stop, progress);
    }
    let (made, mut before) = (game.moves(), game.clone());
    let mut review = Review { moves: Vec::new(), pending: made.len() as u32 };
    for (index, played) in made.iter().enumerate().rev() {
        before.truncate(index);
        review.moves.push(Appraisal::new(&mut before, GLANCE, stop)?.verdict(played.pit));
    }
    review.moves.reverse();
    progress(&review);

    let most = sharp::work(game.variant());
    let work = (most * SHARP_MOVES / made.len().max(1) as u64).clamp(GLANCE, most);
    let (mut before, mut later) = (game.clone(), None);
    for (index, played) in made.iter().enumerate().rev() {
        before.truncate(index);
        let mut appraisal = Appraisal::new(&mut before, work, stop)?;
        if let Some(proof) = later.take() {
            appraisal.learn(played, proof);
        }
        review.moves[index] = appraisal.explained(played.pit);
        later = appraisal.proof();
        review.pending = index as u32;
        if index.is_multiple_of(made.len().div_ceil(REPORTS)) && !stop.is_stopped() {
            progress(&review);
        }
    }
    (!stop.is_stopped()).then_some(review)
}

/// The verdict on the last move of `game` alone. `None` if there is none, or `stop` was raised.
pub fn review_last_move(game: &VariantGame, stop: &Stop) -> Option<MoveReview> {
    let (variant, last) = (game.variant(), game.moves().last()?);
    let mut before = game.clone();
    before.truncate(game.moves().len() - 1);
    if Solvable::of(variant).is_none() {
        let judged = Appraisal::new(&mut before, sharp::work(variant), stop)?.explained(last.pit);
        return (!stop.is_stopped()).then_some(judged);
    }
    let mut alone = VariantGame::new(Setup::new(variant, *before.position()).ok()?);
    alone.play(last.pit).ok()?;
    review_by_solver(&alone, stop, |_| {})?.moves.pop()
}

/// [`explore`](crate::explore()) for the position now in a game of any variant. It knows of
/// repetitions, and gives the best whole turn in a game that has one.
pub fn explore_variant(game: &VariantGame, stop: &Stop, mut progress: impl FnMut(Exploration)) {
    if Solvable::of(game.variant()).is_some() {
        explore_by_solver(game.variant(), game.position(), stop, progress);
        return;
    }
    let (mut game, sharp) = (game.clone(), sharp::work(game.variant()));
    let is_race = game.variant().target(game.position()).is_some();
    let utmost = if is_race { Certainty::Outcome } else { Certainty::Margin };
    for work in [sharp / 8, sharp, sharp * 8] {
        let Some(appraisal) = Appraisal::new(&mut game, work, stop) else { return };
        let standings = appraisal.standings();
        let is_final = standings.iter().all(|pit| pit.standing.certainty == utmost);
        progress(Exploration { pits: standings, turn: None });
        if is_final {
            return;
        }
    }
}

/// The mover's estimated lead after each pit of `found`, which are all those of the position now.
pub(super) fn leads(game: &VariantGame, found: &[Found]) -> Vec<i32> {
    standings::standings(game, found).iter().map(|standing| standing.lead).collect()
}
