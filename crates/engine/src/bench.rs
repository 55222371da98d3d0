//! A fixed amount of search, for `mancala-cli bench`.

use std::cell::Cell;

use mancala_rules::VariantGame;

use crate::{
    Stop,
    learned::{self, Engine},
    search::{Budget, MoveMaker, Root, Search, maker::Child},
};

/// The positions that Master's search counts in choosing a move in `game` by deepening `depth`
/// times, without the solver or an endgame table. The number is the same on every
/// processor, and changes with any change to the search or its network. `None` if the game is over.
pub fn search_nodes(game: &VariantGame, depth: u32) -> Option<u64> {
    if learned::knows(game.variant(), game.position()) {
        let mut engine = Engine::new(4);
        engine.choose(game, Budget::Depth(depth), None, &Stop::default())?;
        return Some(engine.nodes());
    }
    let Root { maker, node, pits, is_race, immediate_win } = Root::plain(game)?;
    let (nodes, stop) = (Cell::new(0), Stop::default());
    let maker = Counting { maker, nodes: &nodes };
    let root = Root { maker, node, pits: pits.clone(), is_race, immediate_win };
    Search::new(root, Budget::Depth(depth), &stop).best(pits)?;
    Some(nodes.get())
}

struct Counting<'a, M> {
    maker: M,
    nodes: &'a Cell<u64>,
}

impl<'a, M: MoveMaker> MoveMaker for Counting<'a, M> {
    type Node = M::Node;

    fn legal(&self, node: &M::Node) -> impl Iterator<Item = usize> + use<'a, M> {
        self.nodes.set(self.nodes.get() + 1);
        self.maker.legal(node)
    }

    fn is_legal(&self, node: &M::Node, index: usize) -> bool {
        self.maker.is_legal(node, index)
    }

    fn play(&mut self, node: &M::Node, index: usize) -> Child<M::Node> {
        self.maker.play(node, index)
    }

    fn estimate(&self, node: &M::Node) -> i32 {
        self.maker.estimate(node)
    }
}
