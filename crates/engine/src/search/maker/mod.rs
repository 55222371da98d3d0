//! What a search needs of a game. [`Root::plain`] serves every variant, and [`Root::packed`] serves
//! the Kalah family much faster.

mod evaluation;
mod family_evaluation;
mod packed;
mod plain;
#[cfg(test)]
mod tests;

use mancala_rules::{Move, Outcome, Pit, Position, Variant};
pub use packed::Packed;
pub use plain::PlainMaker;

/// The most pits a side that a search has room for.
pub const WIDEST_ROW: usize = 16;

/// Makes and judges the moves of one game. A pit is given by its index, from 0.
pub trait MoveMaker {
    type Node: Node;

    /// The mover's legal pits, nearest the store first.
    fn legal(&self, node: &Self::Node) -> impl Iterator<Item = usize> + use<Self>;

    fn is_legal(&self, node: &Self::Node, index: usize) -> bool {
        self.legal(node).any(|legal| legal == index)
    }

    /// Makes a legal move. A maker may hold one line of play, so callers go depth first: once a
    /// move is made from `node`, none may be made from the nodes that were below it.
    fn play(&mut self, node: &Self::Node, index: usize) -> Child<Self::Node>;

    /// The mover's score in a game that goes on, without looking ahead.
    fn estimate(&self, node: &Self::Node) -> i32;
}

/// A position seen from one seat, which is the mover's while the game goes on.
pub trait Node: Copy {
    /// The own store minus the rival's.
    fn margin(&self) -> i32;

    /// The seeds in the own row and in the rival's.
    fn row_seeds(&self) -> [u8; 2];

    /// A hash of all that bears on the rest of the game, the same on every processor.
    fn key(&self) -> u64;
}

/// Who moves after a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The same player, by a free turn or because the rival is skipped.
    Same,
    /// The rival, from whose seat the position is now seen.
    Rival,
    /// Nobody. The position is seen from the last mover's seat, with final stores.
    Over,
}

/// What came of a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Child<N> {
    pub node: N,
    pub turn: Turn,
    /// The seeds captured, the landing seed included.
    pub captured: u8,
    pub ends_in_store: bool,
}

/// A position with a mover, ready to be searched.
pub struct Root<M: MoveMaker> {
    pub maker: M,
    pub node: M::Node,
    /// The legal pits, in rising order.
    pub pits: Vec<Pit>,
    /// Whether the game ends as soon as a store reaches a target.
    pub is_race: bool,
    /// The pit that wins a race at once with the fullest store, if any wins it.
    pub immediate_win: Option<Pit>,
}

impl<M: MoveMaker> Root<M> {
    /// `moves` are all the legal ones, in rising order of pit.
    fn new(
        maker: M,
        node: M::Node,
        variant: Variant,
        position: &Position,
        moves: impl Iterator<Item = Move>,
    ) -> Root<M> {
        let (moves, is_race) = (Vec::from_iter(moves), variant.target(position).is_some());
        let immediate_win = moves
            .iter()
            .filter(|made| is_race && made.position.outcome(made.side) == Some(Outcome::Win))
            .max_by_key(|made| made.position.store(made.side))
            .map(|made| made.pit);
        let pits = moves.iter().map(|made| made.pit).collect();
        Root { maker, node, pits, is_race, immediate_win }
    }

    pub fn play(&mut self, pit: Pit) -> Child<M::Node> {
        self.maker.play(&self.node, pit.index())
    }
}

/// One round of a key's hash.
#[inline(always)]
fn mix(bits: u64, odd: u64) -> u64 {
    (bits ^ (bits >> 29)).wrapping_mul(odd)
}
