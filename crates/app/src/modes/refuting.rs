//! How a wrong move is answered in a puzzle or a drill, where the player is South.

use mancala_engine::Fault;
use mancala_rules::{Pit, Side, VariantGame};

/// The next sowing of `fault`'s line, which began after `followed` right sowings of `game`. It is
/// played until Pepper has answered.
pub(super) fn next_of_refutation(
    game: &VariantGame,
    followed: usize,
    fault: &Fault,
) -> Option<Pit> {
    let (turn, made) = (game.position().turn()?, game.moves());
    let answered = turn == Side::South && made.last()?.side == Side::North;
    fault.line.pits().nth(made.len() - followed).filter(|_| !answered)
}
