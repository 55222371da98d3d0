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

use std::sync::OnceLock;

pub(crate) use analyst::Analyst;
use board::Board;
pub(crate) use engine::Engine;
use mancala_rules::{Outcome, Position, Variant, VariantGame};
use network::Network;
use oware::Oware;
use toguz::Toguz;
#[cfg(feature = "tools")]
pub use train::{Trained, train_network};

use crate::{Stop, Weights};

/// Whether a network knows the game: Oware or Toguz, on its usual board with no more than its
/// usual seeds in play.
pub(crate) fn knows(variant: Variant, position: &Position) -> bool {
    Oware::fits(variant, position) || Toguz::fits(variant, position)
}

/// The result for the mover in `game`, if about `nodes` positions prove it without relying on a
/// repetition. `None` too for a game that is over, or that no network [`knows`].
pub(crate) fn prove(game: &VariantGame, nodes: u64, stop: &Stop) -> Option<Outcome> {
    fn on<B: Board>(game: &VariantGame, nodes: u64, stop: &Stop) -> Option<Outcome> {
        proof::prove(&B::of(game)?, &B::earlier(game), nodes, stop)
    }
    on::<Oware>(game, nodes, stop).or_else(|| on::<Toguz>(game, nodes, stop))
}

/// The shipped network, which is read when it is first needed.
fn network<B: Board>() -> &'static Network {
    static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
    let (index, weights) = match B::VARIANT {
        Variant::Oware => (0, Weights::OWARE),
        _ => (1, Weights::TOGUZ),
    };
    NETWORKS[index].get_or_init(|| Network::new::<B>(weights.bytes()))
}
