//! The engine of Oware and Toguz Kumalak, which are too large to solve: a network that learned from
//! its own games, and a search that it steers. `docs/oware-and-toguz.md` explains the method.

mod analyst;
mod board;
mod endgame;
mod engine;
mod network;
mod oware;
mod proof;
mod search;
#[cfg(test)]
mod tests;
mod toguz;
#[cfg(feature = "tools")]
mod train;

pub(crate) use analyst::Analyst;
use board::Board;
pub(crate) use engine::Engine;
use mancala_rules::{Outcome, Position, Variant};
use oware::Oware;
use toguz::Toguz;
#[cfg(feature = "tools")]
pub use train::{Trained, train_network};

use crate::Stop;

/// Whether a network knows the game: Oware or Toguz, on its usual board with no more than its
/// usual seeds in play.
pub(crate) fn knows(variant: Variant, position: &Position) -> bool {
    Oware::fits(variant, position) || Toguz::fits(variant, position)
}

/// The result for the mover in a game that starts at `position`, if about `nodes` positions prove it
/// without relying on a repetition. `None` too for a game that is over, or that no network [`knows`].
pub(crate) fn prove(
    variant: Variant,
    position: &Position,
    nodes: u64,
    stop: &Stop,
) -> Option<Outcome> {
    let oware = Oware::at(variant, position).and_then(|root| proof::prove(&root, nodes, stop));
    oware.or_else(|| proof::prove(&Toguz::at(variant, position)?, nodes, stop))
}
