//! The moves that the easier levels leave alone. The Kalah family has none.

use mancala_rules::{Ending, MAX_HANDICAP, Move, Outcome, Variant, VariantGame};

use crate::sowing_style::has_relays;

/// The moves that the strengths below Sharp choose among.
///
/// The first player can win a relay game before the rival has moved. So in the game's first turn
/// they keep to moves after which the turn can end with at most a third of the seeds banked.
pub(super) fn sporting(game: &VariantGame) -> Vec<Move> {
    let (variant, position) = (game.variant(), game.position());
    let moves = Vec::from_iter(game.legal_moves());
    if !holds_back(game) {
        return moves;
    }
    let within = |most| preferring(&moves, |made| can_stop(variant, made, most));
    let total = position.total_seeds();
    within(total / 3).or_else(|| within(total / 2)).unwrap_or(moves)
}

/// Whether this is the first turn of a relay game. A position given without its moves counts as one
/// while the rival's store is empty, or holds only what could be a handicap.
pub(super) fn holds_back(game: &VariantGame) -> bool {
    has_relays(game.variant())
        && game.position().turn().is_some_and(|mover| {
            let most = if game.start().store(mover) == 0 { MAX_HANDICAP } else { 0 };
            game.position().store(!mover) <= most
                && game.moves().iter().all(|made| made.side == mover)
        })
}

/// Can the turn that `made` is part of end with at most `most` seeds in its maker's store?
fn can_stop(variant: Variant, made: &Move, most: u8) -> bool {
    made.position.store(made.side) <= most
        && (made.position.turn() != Some(made.side)
            || variant.legal_moves(&made.position).any(|next| can_stop(variant, &next, most)))
}

/// `moves` as Gentle narrows them, who does not search. She repeats a position if that ends the
/// game better than the stores now stand, and avoids a repetition that loses or ends it worse.
pub(super) fn minding_repetition(game: &VariantGame, moves: Vec<Move>) -> Vec<Move> {
    let standing = |made: &Move| Outcome::from_margin(game.position().margin(made.side));
    let result = |made: &Move| {
        made.position.outcome(made.side).filter(|_| made.end == Some(Ending::Repetition))
    };
    let saves = |made: &Move| result(made).is_some_and(|result| result > standing(made));
    let spoils = |made: &Move| {
        result(made).is_some_and(|result| result == Outcome::Loss || result < standing(made))
    };
    preferring(&moves, saves).or_else(|| preferring(&moves, |made| !spoils(made))).unwrap_or(moves)
}

/// Those of `moves` that are `wanted`, if any is.
fn preferring(moves: &[Move], wanted: impl Fn(&Move) -> bool) -> Option<Vec<Move>> {
    Some(Vec::from_iter(moves.iter().copied().filter(wanted))).filter(|kept| !kept.is_empty())
}
