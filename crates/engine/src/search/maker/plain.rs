//! Any variant, by its own rules. Moves are made in a copy of the game, which has the history that
//! a repetition rule needs. A position is judged by its stores alone.

use std::hash::{Hash, Hasher};

use mancala_rules::{Pit, Place, Position, Side, VariantGame};

use super::{Child, MoveMaker, Node, Root, Turn, mix};
use crate::search::score;

pub struct PlainMaker {
    /// The moves of the game, then the line being searched.
    line: VariantGame,
    pub(super) ends_on_repetition: bool,
    half: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Plain {
    /// Turned so that the seat is South's.
    pub(super) position: Position,
    /// The moves of the line that lead here.
    moves: usize,
    /// A hash of the searched positions that could still come back and end the game. It is part
    /// of the key, since a score found along one line need not hold along another.
    trail: u64,
}

impl Root<PlainMaker> {
    /// `None` if the game is over.
    pub fn plain(game: &VariantGame) -> Option<Self> {
        let (variant, position) = (game.variant(), game.position());
        let seen = seen_from(position.turn()?, position);
        let node = Plain { position: seen, moves: game.moves().len(), trail: 0 };
        let maker = PlainMaker {
            line: game.clone(),
            ends_on_repetition: variant.ends_on_repetition(),
            half: position.total_seeds() / 2,
        };
        Some(Root::new(maker, node, variant, position, game.legal_moves()))
    }
}

impl MoveMaker for PlainMaker {
    type Node = Plain;

    fn legal(&self, node: &Plain) -> impl Iterator<Item = usize> + use<> {
        self.line.variant().legal_pits(&node.position).rev().map(Pit::index)
    }

    fn play(&mut self, node: &Plain, index: usize) -> Child<Plain> {
        self.line.truncate(node.moves);
        let before = *self.line.position();
        let pit = self.line.variant().pit(index as i64 + 1).expect("a legal pit exists");
        let made = self.line.play(pit).expect("a search makes only legal moves");
        let (seat, turn) = match made.position.turn() {
            None => (made.side, Turn::Over),
            Some(next) if next == made.side => (next, Turn::Same),
            Some(next) => (next, Turn::Rival),
        };
        // No seed leaves a store, so no position comes back once a store has grown.
        let may_return =
            self.ends_on_repetition && made.position.seeds_in_play() == before.seeds_in_play();
        let trail = if may_return { node.trail.wrapping_add(hash(&before)) } else { 0 };
        Child {
            node: Plain { position: seen_from(seat, &made.position), moves: node.moves + 1, trail },
            turn,
            captured: made.captured,
            ends_in_store: made.landing == Place::Store(made.side),
        }
    }

    fn estimate(&self, node: &Plain) -> i32 {
        score::of_stores(Side::BOTH.map(|side| node.position.store(side)), self.half)
    }
}

impl Node for Plain {
    fn margin(&self) -> i32 {
        self.position.margin(Side::South)
    }

    fn row_seeds(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.position.row_seeds(side))
    }

    fn key(&self) -> u64 {
        hash(&self.position) ^ self.trail
    }
}

fn seen_from(seat: Side, position: &Position) -> Position {
    if seat == Side::South { *position } else { position.mirrored() }
}

/// By the position's own [`Hash`], so that it covers whatever a new game adds to a position.
fn hash(position: &Position) -> u64 {
    let mut mixer = Mixer(1);
    position.hash(&mut mixer);
    mixer.finish()
}

/// The standard hashers depend on the width of `usize`. A key decides which entries the table
/// keeps, and so can decide a move.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
    }

    fn write_usize(&mut self, number: usize) {
        self.0 = mix(self.0.wrapping_add(number as u64), 0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
