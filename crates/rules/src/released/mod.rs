//! The first release's interface, which knows only the Kalah family, as adapters over
//! [`Variant`](crate::Variant). No rule of any game is here.

mod game;
mod position;
mod record;
mod sowing;
mod step;

pub use game::Game;
pub use record::Record;
pub use sowing::{Sowing, perft};
pub use step::{EndReason, Step};

use crate::{Board, Position, Rules, Setup};

/// The set-up of a game that was stored without one, as a save of the first release, a record or
/// a puzzle is. Under Rivals rules, its board is the one with as many pits and seeds as `start`.
///
/// `start` must be a position under `rules`, as for [`Game::new`].
pub fn infer_setup(rules: Rules, start: Position) -> Setup {
    let setup = Setup { variant: rules.into(), start, board: None };
    Board::ALL.into_iter().find_map(|board| setup.with_board(board).ok()).unwrap_or(setup)
}
