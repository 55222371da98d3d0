//! The engine of Oware and Toguz Kumalak, which are too large to solve.
#![expect(dead_code, reason = "only the proofs use the boards so far")]

mod board;
mod oware;
mod proof;
mod toguz;

use board::Board;
use mancala_rules::{Outcome, VariantGame};
use oware::Oware;
use toguz::Toguz;

use crate::Stop;

/// The result for the mover in `game`, if about `nodes` positions prove it without relying on a
/// repetition. `None` too for a game that is over, or is not on the usual board of Oware or Toguz.
pub(crate) fn prove(game: &VariantGame, nodes: u64, stop: &Stop) -> Option<Outcome> {
    fn on<B: Board>(game: &VariantGame, nodes: u64, stop: &Stop) -> Option<Outcome> {
        proof::prove(&B::of(game)?, &B::earlier(game), nodes, stop)
    }
    on::<Oware>(game, nodes, stop).or_else(|| on::<Toguz>(game, nodes, stop))
}
