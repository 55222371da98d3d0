//! The walk that makes a book and the walk that verifies one. Both follow every reply to every
//! pit that Master may choose, from both seats, until her live search can take over.

use std::collections::{HashSet, VecDeque};

use mancala_rules::{Pit, Position, Side};
use serde::Serialize;

use super::{BookError, PerfectStart};
use crate::{
    Goal, Limit, Stop, VariantSolver,
    players::master::{MASTER_MEGABYTES, proving::warm},
};

/// What a live search may take: about two thirds of her second.
pub const LIVE_NODES: u64 = 2_600_000;

/// What a walk covered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Walked {
    /// The positions in the book.
    pub entries: u32,
    /// The positions at which a game leaves the book.
    pub leaves: u32,
    /// The most nodes that her live search took at one of them.
    pub most_nodes: u64,
}

/// Master's solver, as it is at worst: warm, but with no proof left from an earlier move.
pub struct Live {
    start: PerfectStart,
    solver: VariantSolver,
    limit: Limit,
    pub most_nodes: u64,
}

impl Live {
    pub fn new(start: PerfectStart, nodes: u64, stop: &Stop) -> Live {
        let solver = VariantSolver::new(MASTER_MEGABYTES);
        Live { start, solver, limit: Limit::nodes(nodes, stop), most_nodes: 0 }
    }

    pub fn proves(&mut self, position: &Position) -> Result<bool, BookError> {
        let rules = self.start.rules;
        warm(&mut self.solver, rules, &self.start.position(Side::South), &self.limit);
        self.solver.forget();
        let before = self.solver.progress().nodes();
        let proved = self.solver.best(rules, position, Goal::Outcome, &self.limit).is_some();
        if proved {
            self.most_nodes = self.most_nodes.max(self.solver.progress().nodes() - before);
        }
        if self.limit.is_interrupted() { Err(BookError::Interrupted) } else { Ok(proved) }
    }
}

/// Master sits South. `visit` is given each position in which she moves, the earliest first, and
/// the turns that she has had. It returns her pits, or `None` where the book ends.
pub fn walk(
    start: PerfectStart,
    mut visit: impl FnMut(&Position, u32) -> Result<Option<Vec<Pit>>, BookError>,
) -> Result<Walked, BookError> {
    let mut waiting = VecDeque::from(Side::BOTH.map(|first| (start.position(first), 0)));
    let (mut seen, mut walked) = (HashSet::new(), Walked::default());
    while let Some((position, turns)) = waiting.pop_front() {
        let Some(mover) = position.turn().filter(|_| seen.insert(position)) else { continue };
        let mut moves: Vec<_> = start.rules.variant().legal_moves(&position).collect();
        if mover == Side::South {
            let pits = visit(&position, turns)?;
            *if pits.is_some() { &mut walked.entries } else { &mut walked.leaves } += 1;
            moves.retain(|made| pits.iter().flatten().any(|&pit| pit == made.pit));
        }
        for made in moves {
            let turn_over = mover == Side::South && !made.free_turn;
            waiting.push_back((made.position, turns + u32::from(turn_over)));
        }
    }
    Ok(walked)
}
