use std::sync::{
    Mutex,
    atomic::{AtomicBool, AtomicU64},
};

use super::{
    Limit, Progress,
    endgame::Endgame,
    ordering::Network,
    question::Question,
    ranking::Ranking,
    recent::Recent,
    search::{self, Shared},
    transposition_table::TranspositionTable,
};
use crate::{
    Room,
    packed::{Solvable, Sower},
};

/// A layer of the endgame table is built once the search has taken a node for every so many of
/// its positions, which keeps the two costs in step.
const fn positions_a_node(rules: Solvable) -> u64 {
    match rules {
        Solvable::Kalah(_) | Solvable::Mangala => 120,
        Solvable::Avalanche => 2,
    }
}

/// The part of `bytes` that the endgame table and its builders may take.
const fn endgame_share(rules: Solvable, bytes: usize) -> usize {
    match rules {
        Solvable::Kalah(_) | Solvable::Mangala => bytes / 8 * 7,
        // Its layers are slow to build and cannot be left halfway, which a move has no time for.
        Solvable::Avalanche if bytes > 16 << 20 => 8 << 20,
        Solvable::Avalanche => bytes / 2,
    }
}

/// The transposition table grows once the search has taken so many nodes for each of its entries.
const NODES_AN_ENTRY: u64 = 4;

/// All that a solver knows of one rule set on one size of board.
pub struct SolverTables {
    pub sower: Sower,
    pub ranking: Ranking,
    pub endgame: Endgame,
    pub table: TranspositionTable,
    pub network: Network,
    /// Keeps to the portable code even where there is a vector path.
    pub portable: bool,
    /// One for each thread that has searched.
    recent: Mutex<Vec<Recent>>,
    room: Room,
    progress: Progress,
    /// The solver's nodes when these tables were new.
    first_node: u64,
}

impl SolverTables {
    pub fn new(
        rules: Solvable,
        pits: usize,
        megabytes: usize,
        threads: usize,
        progress: &Progress,
    ) -> SolverTables {
        let ranking = Ranking::new(pits);
        let room = Room::granted(megabytes, threads);
        // With under a megabyte a proof might never end, so that much is taken from the spare.
        let bytes = room.megabytes.max(megabytes.min(1)) << 20;
        let endgame = Endgame::new(&ranking, endgame_share(rules, bytes), room.threads);
        let table = TranspositionTable::new(bytes.saturating_sub(endgame.most_bytes(&ranking)));
        let (sower, first_node) = (Sower::new(rules, pits), progress.nodes());
        SolverTables {
            sower,
            ranking,
            endgame,
            table,
            network: Network::new(sower),
            portable: false,
            recent: Mutex::default(),
            room,
            progress: progress.clone(),
            first_node,
        }
    }

    /// Builds the endgame table up to `seeds`, or as far as memory allows.
    pub fn grow_endgame(&mut self, seeds: u8, limit: &Limit) {
        while self.endgame.seeds < seeds.min(self.endgame.most_seeds) && !limit.is_interrupted() {
            self.endgame.grow(self.sower, &self.ranking, limit);
        }
    }

    /// Empties the transposition table, and holds both tables at one size from now on.
    #[cfg(feature = "tools")]
    pub fn forget(&mut self) {
        self.endgame.most_seeds = self.endgame.seeds;
        self.table.clear();
        self.recent = Mutex::default();
    }

    /// Has a new endgame table give way, with up to half of the memory, until so many `entries` fit.
    #[cfg(feature = "tools")]
    pub fn make_room_for(&mut self, entries: u64) {
        let (bytes, needed) = (self.room.megabytes << 20, TranspositionTable::bytes_for(entries));
        if entries > self.table.most_entries() && needed <= bytes as u64 / 2 {
            self.endgame = Endgame::new(&self.ranking, bytes - needed as usize, self.room.threads);
            self.table = TranspositionTable::new(bytes - self.endgame.most_bytes(&self.ranking));
        }
    }

    /// Takes up new tables as if they had done `nodes` of work already.
    #[cfg(feature = "tools")]
    pub fn count_earlier_nodes(&mut self, nodes: u64) {
        self.progress.add_nodes(nodes);
        while self.progress.nodes() >= self.growth_due() {
            self.table.grow();
        }
    }

    /// The solver's nodes at which the next layer is due, if one would help with `seeds` in play.
    fn layer_due(&self, seeds: u8) -> u64 {
        match self.endgame.seeds < self.endgame.most_seeds.min(seeds) {
            true => {
                self.first_node
                    + self.ranking.count_up_to(self.endgame.seeds + 1)
                        / positions_a_node(self.sower.rules)
            }
            false => u64::MAX,
        }
    }

    fn growth_due(&self) -> u64 {
        self.table
            .entries_before_growth()
            .map_or(u64::MAX, |entries| self.first_node + entries * NODES_AN_ENTRY)
    }

    /// As [`search::answer`]. The search pauses whenever a table is due to grow,
    /// and finds its way back through the transposition table.
    pub fn answer(&mut self, question: Question, limit: &Limit, last_node: u64) -> Option<i32> {
        let seeds = question.rows.seeds();
        while self.progress.nodes() < last_node && !limit.is_interrupted() {
            if self.progress.nodes() >= self.layer_due(seeds) {
                self.grow_endgame(self.endgame.seeds + 1, limit);
            } else if self.progress.nodes() >= self.growth_due() {
                self.table.grow();
            } else {
                let pause = last_node.min(self.layer_due(seeds)).min(self.growth_due());
                if let Some(share) = self.search(question, limit, pause) {
                    return Some(share);
                }
            }
        }
        None
    }

    fn search(&self, question: Question, limit: &Limit, last_node: u64) -> Option<i32> {
        let slots = if self.room.threads > 1 { 4093 } else { 0 };
        let busy: Vec<AtomicU64> = (0..slots).map(|_| AtomicU64::new(0)).collect();
        let shared = Shared {
            sower: self.sower,
            ranking: &self.ranking,
            endgame: self.endgame.shares(),
            endgame_seeds: self.endgame.seeds.into(),
            table: self.table.buckets(),
            limit,
            progress: &self.progress,
            last_node,
            network: &self.network,
            finished: &AtomicBool::new(false),
            busy: &busy,
        };
        let idle = || self.recent.lock().expect("nothing panics under this lock");
        let answers = self.room.run(|| {
            let mut recent = idle().pop().unwrap_or_default();
            let answer = search::answer(shared, &mut recent, question, self.portable);
            idle().push(recent);
            answer
        });
        answers.into_iter().flatten().next()
    }
}
