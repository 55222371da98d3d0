//! What all games share: the order of a move, and who moves next.
//!
//! These functions are generic so that a caller who knows the game pays for no dynamic call. The path
//! of a move is inlined so that what a caller does not ask for, such as motions, costs nothing.

use crate::{
    Ending, IllegalMove, Motion, Move, Pit, Place, Position, Side, hand::Hand, ruleset::Ruleset,
};

/// Sows the mover's `pit`. `seen` says whether a position has stood before in this game.
#[inline(always)]
pub(crate) fn play(
    rules: &(impl Ruleset + ?Sized),
    before: &Position,
    pit: Pit,
    seen: impl Fn(&Position) -> bool,
    motions: Option<&mut Vec<Motion>>,
) -> Result<Move, IllegalMove> {
    let side = mover(rules, before, pit)?;
    let mut hand = Hand::new(side, *before, motions);
    let landing = rules.sow(&mut hand, pit);

    let in_store = landing == Place::Store(side);
    let due = if in_store { side } else { !side };
    hand.position.turn = Some(due);
    let mut end = rules.ending(&hand.position, side);
    let skipped = hand.position.row_is_empty(due);
    if skipped {
        hand.position.turn = Some(!due);
    }
    if end.is_none() && rules.ends_on_repetition() && seen(&hand.position) {
        end = Some(Ending::Repetition);
    }

    match end {
        Some(reason) => {
            rules.finish(&mut hand, reason);
            hand.position.turn = None;
            hand.show(Motion::End { reason });
        }
        None if skipped => hand.show(Motion::Skip { side: due }),
        None if in_store => hand.show(Motion::FreeTurn { side }),
        None => {}
    }
    let Hand { position, captured, takes, .. } = hand;
    let free_turn = in_store && position.turn == Some(side);
    Ok(Move { side, pit, landing, free_turn, captured, takes, end, position })
}

/// Counts the sequences of exactly `depth` moves from `position`.
pub(crate) fn perft(rules: &(impl Ruleset + ?Sized), position: &Position, depth: u32) -> u64 {
    let pits = position.occupied_pits();
    match depth {
        0 => 1,
        1 => pits.filter(|&pit| mover(rules, position, pit).is_ok()).count() as u64,
        _ => pits
            .filter_map(|pit| play(rules, position, pit, |_| false, None).ok())
            .map(|made| perft(rules, &made.position, depth - 1))
            .sum(),
    }
}

/// Who moves, if they may sow `pit`.
#[inline]
pub(crate) fn mover(
    rules: &(impl Ruleset + ?Sized),
    position: &Position,
    pit: Pit,
) -> Result<Side, IllegalMove> {
    let side = position.turn().ok_or(IllegalMove::GameOver)?;
    let pits = position.pits();
    if pit.index() >= pits {
        Err(IllegalMove::NoSuchPit { pit, pits })
    } else if position.seeds(Place::Pit(side, pit)) == 0 {
        Err(IllegalMove::EmptyPit { side, pit })
    } else if !rules.allows(position, side, pit) {
        Err(IllegalMove::Forbidden { side, pit })
    } else {
        Ok(side)
    }
}
