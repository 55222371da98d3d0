//! The review of a game that the solver does not know. The search estimates every move, and proves
//! those from which it sees the result.

pub(super) mod appraisal;
mod standings;

use mancala_rules::{Pit, VariantGame};

use super::{Certainty, Exploration, MoveReview, Review};
use crate::{Stop, players::sharp, search::Found};
use appraisal::Appraisal;

/// The work of a whole review, in moves of Sharp. A longer game has less for each position.
const SHARP_MOVES: u64 = 100;
/// The positions searched for a first estimate, and the least for a final one.
const GLANCE: u64 = 1_024;
/// The most times that a review is shown while it improves. Showing a long one is not free.
const REPORTS: usize = 50;

pub(super) fn review(
    game: &VariantGame,
    stop: &Stop,
    mut progress: impl FnMut(&Review),
) -> Option<Review> {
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

/// The verdict on sowing `pit` in the position now.
pub(super) fn judge(game: &mut VariantGame, pit: Pit, stop: &Stop) -> Option<MoveReview> {
    let judged = Appraisal::new(game, sharp::work(game.variant()), stop)?.explained(pit);
    (!stop.is_stopped()).then_some(judged)
}

pub(super) fn explore(game: &VariantGame, stop: &Stop, mut progress: impl FnMut(Exploration)) {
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
