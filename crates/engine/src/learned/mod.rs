//! The engine of Oware and Toguz Kumalak, which are too large to solve: a network that learned from
//! its own games, and a search that it steers. `docs/oware-and-toguz.md` explains the method.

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

use board::Board;
pub(crate) use engine::Engine;
use mancala_rules::{Outcome, Position, Side, Variant, VariantGame};
use network::Network;
use oware::Oware;
use toguz::Toguz;
#[cfg(feature = "tools")]
pub use train::{Trained, train_network};

use crate::{Stop, Weights, search::SEED};

/// What a position is worth to the player in a seat, who is to move: a final lead, in [`SEED`]s.
pub(crate) type Estimator = fn(&Position, Side) -> i32;

/// Whether a network knows the game: Oware or Toguz, on its usual board with no more than its
/// usual seeds in play.
pub(crate) fn knows(variant: Variant, position: &Position) -> bool {
    Oware::fits(variant, position) || Toguz::fits(variant, position)
}

/// The network's judgement for the plain search, if it [`knows`] the game.
pub(crate) fn estimator(variant: Variant, position: &Position) -> Option<Estimator> {
    fn estimate<B: Board>(position: &Position, seat: Side) -> i32 {
        let board = B::new(position, seat);
        let (margin, in_play) = (SEED * board.margin(), SEED * board.seeds_in_play());
        network::<B>().guess(&board).lead.clamp(margin - in_play, margin + in_play)
    }
    let oware = Oware::fits(variant, position).then_some(estimate::<Oware> as Estimator);
    oware.or(Toguz::fits(variant, position).then_some(estimate::<Toguz>))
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
