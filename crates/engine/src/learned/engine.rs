use std::array;

use mancala_rules::{Position, Variant, VariantGame};

use super::{
    board::{Board, WIDEST},
    endgame::Endgame,
    network::LOGIT,
    oware::Oware,
    search::{Aim, History, Search, Tables, TranspositionTable},
    toguz::Toguz,
};
use crate::{
    Choice, Room, Stop,
    dice::Dice,
    search::{Budget, Meter},
};

/// The most that a pit is liked to vary the games: under one point in a hundred.
const WHIM: u32 = LOGIT as u32 / 32;

/// The search, with the tables that it keeps from move to move.
pub(crate) struct Engine {
    transpositions: TranspositionTable,
    endgame: Endgame,
    nodes: u64,
}

impl Engine {
    /// `megabytes` are for what the search remembers. Oware's endgame table takes 17 more, once it
    /// is [built](Engine::warm), and twice that meanwhile.
    pub fn new(megabytes: usize) -> Engine {
        let transpositions = TranspositionTable::new(Room::granted(megabytes, 1).megabytes << 20);
        Engine { transpositions, endgame: Endgame::new(), nodes: 0 }
    }

    /// Builds on the tables that a game needs from `position`, while `may_go_on` says so.
    pub fn warm(&mut self, variant: Variant, position: &Position, may_go_on: impl FnMut() -> bool) {
        if Oware::fits(variant, position) {
            self.endgame.build(position.seeds_in_play(), may_go_on);
        }
    }

    /// Whether the endgame table holds the position, so that little is left to find.
    pub fn has_tabled(&self, game: &VariantGame) -> bool {
        Oware::of(game).and_then(|board| self.endgame.get(board.endgame_rows()?)).is_some()
    }

    /// The best pit, or with `dice` one that is nearly as good. `None` if the game is over, no
    /// network knows it, or `stop` was raised.
    pub fn choose(
        &mut self,
        game: &VariantGame,
        budget: Budget,
        mut dice: Option<Dice>,
        stop: &Stop,
    ) -> Option<Choice> {
        let likings = array::from_fn(|_| dice.as_mut().map_or(0, |dice| dice.below(WHIM) as i32));
        let oware = self.search::<Oware>(game, likings, Meter::new(budget, stop));
        oware.or_else(|| self.search::<Toguz>(game, likings, Meter::new(budget, stop)))
    }

    /// The positions that all its searches have visited.
    #[cfg(feature = "tools")]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn search<B: Board>(
        &mut self,
        game: &VariantGame,
        likings: [i32; WIDEST],
        meter: Meter,
    ) -> Option<Choice> {
        let root = B::of(game)?;
        let tables = Tables {
            transpositions: &mut self.transpositions,
            endgame: Some(&self.endgame),
            history: &mut History::new(&B::earlier(game)),
        };
        let mut search = Search::new(Aim::Win, B::network(), tables, meter);
        let best = search.best(&root, likings)?;
        self.nodes += search.meter.positions();
        Some(Choice { pit: B::pit(best.index), depth: best.full_depth() })
    }
}
