//! What one player can take from a review.

use mancala_rules::{MAX_HANDICAP, Side, VariantGame};
use serde::Serialize;

use super::{Certainty, Fault, MoveReview, Remedy, Review, Verdict, line::runs, scale::Scale};

/// The opening is each player's first two turns.
const OPENING_RUNS: usize = 4;

/// One player's lesson, accuracy and best move. A move is given by its index in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Coaching {
    /// The fault from which there is most to learn.
    pub lesson: Option<usize>,
    /// What the lesson's better move would have done.
    pub remedy: Option<Remedy>,
    /// From 0 to 100, over the moves that were not forced. `None` if there was no such move.
    pub accuracy: Option<u8>,
    /// The best move that was hardest to find.
    pub finest: Option<usize>,
}

impl Coaching {
    /// `review` must be of `game`.
    pub fn of(game: &VariantGame, review: &Review, side: Side) -> Coaching {
        let scale = Scale::of(game.variant());
        let choices = |index| game.variant().legal_pits(game.position_after(index)).count();
        let moves = review.moves.iter().enumerate().take(game.moves().len());
        let own =
            Vec::from_iter(moves.filter(|&(index, it)| it.side == side && choices(index) > 1));
        let opening = opening_length(game);

        // Of equals, the earliest: the later ones may only follow from it.
        let lessons = own.iter().rev().filter_map(|&(index, judged)| {
            Some((index, worth_as_lesson(judged, index < opening, scale)?))
        });
        let lesson = lessons.max_by_key(|&(_, worth)| worth).map(|(index, _)| index);
        let remedy = lesson.and_then(|index| {
            let fault = review.moves[index].fault.as_ref()?;
            // A deal will not come again, so there is nothing in it to remember.
            match index < opening && !fault.shows_at_once() && !game.setup().is_deal() {
                true => Some(Remedy::Opening),
                false => Remedy::of(game.variant(), game.position_after(index), fault),
            }
        });
        let best = own.iter().rev().filter(|(_, judged)| judged.verdict == Verdict::Best);
        let finest = best.filter_map(|&(index, judged)| Some((index, merit(game, index, judged)?)));
        let marks: u32 = own.iter().map(|(_, judged)| mark(judged, scale)).sum();
        Coaching {
            lesson,
            remedy,
            accuracy: (marks + own.len() as u32 / 2)
                .checked_div(own.len() as u32)
                .map(|it| it as u8),
            finest: finest.max_by_key(|&(_, merit)| merit).map(|(index, _)| index),
        }
    }

    /// The faults of `side` that can be set as puzzles: the lesson, and then the mistakes and blunders.
    pub fn exercises(game: &VariantGame, review: &Review, side: Side) -> Vec<usize> {
        let (lesson, opening) = (Coaching::of(game, review, side).lesson, opening_length(game));
        let mistakes = (0..review.moves.len().min(game.moves().len())).filter(|&index| {
            let judged = &review.moves[index];
            judged.side == side && judged.verdict.changes_outcome() && Some(index) != lesson
        });
        let faults = lesson.into_iter().chain(mistakes);
        faults.filter(|&index| makes_a_puzzle(&review.moves[index], index < opening)).collect()
    }
}

/// In sowings. A game that was set up with more in store than a head start has no opening.
fn opening_length(game: &VariantGame) -> usize {
    let banked = game.start().total_seeds() - game.start().seeds_in_play();
    let turns = if banked <= MAX_HANDICAP { OPENING_RUNS } else { 0 };
    runs(game.moves()).take(turns).map(<[_]>::len).sum()
}

/// A fault in a game that was still open beats one in a game that was decided, and a cause that shows
/// at once beats one that takes some turns. The opening is the last place to look for such a one.
/// Within each rank the cost decides.
fn worth_as_lesson(judged: &MoveReview, is_opening: bool, scale: Scale) -> Option<(u8, i32)> {
    let matters =
        judged.verdict.changes_outcome() || judged.before.lead.abs() <= 2 * scale.good_loss;
    let fault = judged.fault.as_ref()?;
    let rank = match (fault.has_cause(), fault.shows_at_once(), is_opening) {
        (true, true, _) if matters => 6,
        (true, false, false) if matters => 5,
        (true, true, _) => 4,
        (true, false, false) => 3,
        (true, false, true) => 2,
        (false, _, false) => 1,
        (false, _, true) => 0,
    };
    let loss = scale.loss_to_explain(judged.before, judged.after);
    let cost = loss + if judged.verdict.changes_outcome() { 2 * scale.good_loss } else { 0 };
    Some((rank, if is_opening { cost } else { 2 * cost }))
}

/// A puzzle needs an answer, and a cause that a player could find from its position alone.
fn makes_a_puzzle(judged: &MoveReview, is_opening: bool) -> bool {
    // The best move is proved to have the same outcome, and is better only by a guess.
    let is_idle =
        judged.verdict == Verdict::Inaccuracy && judged.before.certainty == Certainty::Outcome;
    let can_be_found = |fault: &Fault| {
        fault.has_cause()
            && (fault.shows_at_once() || !is_opening)
            && !fault.special.as_ref().is_some_and(|it| it.needs_the_past())
    };
    !is_idle && !judged.mending_pits().is_empty() && judged.fault.as_ref().is_some_and(can_be_found)
}

/// 100 for a best move, 69 for the most that a good one gives up, and 36 for twice that. A move
/// that spoils the result gets at most 50, or 25 if it turns a win into a loss.
fn mark(judged: &MoveReview, scale: Scale) -> u32 {
    let loss = scale.loss_to_explain(judged.before, judged.after).max(0).unsigned_abs();
    let half_at = 9 * scale.good_loss.unsigned_abs().pow(2);
    let mark = 100 * half_at / (half_at + 4 * loss * loss);
    match judged.verdict {
        Verdict::Mistake => mark.min(50),
        Verdict::Blunder => mark.min(25),
        _ => mark,
    }
}

/// Credit goes to the only move that held, or else to one that took seeds. A quiet only move is the
/// harder to find, and so is one among many.
fn merit(game: &VariantGame, index: usize, judged: &MoveReview) -> Option<(bool, bool, usize)> {
    let made = &game.moves()[index];
    let choices = game.variant().legal_pits(game.position_after(index)).count();
    match judged.only {
        true => Some((true, !made.free_turn && made.captured == 0, choices)),
        false => (made.captured > 2).then_some((false, false, made.captured.into())),
    }
}
