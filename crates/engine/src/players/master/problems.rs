//! When she is lost, Master plays for the likeliest gift.

use mancala_rules::{Move, Pit, Position, Side};

use crate::{Limit, Solvable, VariantSolver};

/// The sowings followed through free turns, hers and the rival's together.
const DEEPEST: u32 = 4;
/// There are several replies to a pit, so each gets this fraction of the pit's nodes.
const REPLIES: u64 = 10;
/// People take a free turn or a capture this many times as readily as another pit.
const TEMPTATION: f32 = 3.0;
/// Pits within this part of the best chance count as equally hard.
const AS_HARD: f32 = 0.9;

struct Problems<'a> {
    solver: &'a mut VariantSolver,
    rules: Solvable,
    loser: Side,
    limit: Limit,
}

/// The pits of a lost position after which the rival is likeliest to throw the win away.
pub fn hardest(
    solver: &mut VariantSolver,
    rules: Solvable,
    position: &Position,
    limit: &Limit,
) -> Vec<Pit> {
    let Some(loser) = position.turn() else { return Vec::new() };
    let limit = Limit { nodes: limit.nodes.map(|nodes| nodes / REPLIES), ..limit.clone() };
    let mut problems = Problems { solver, rules, loser, limit };
    let chances: Vec<(Pit, f32)> = rules
        .variant()
        .legal_moves(position)
        .map(|sowing| (sowing.pit, problems.chance(&sowing.position, 1)))
        .collect();
    if problems.limit.is_interrupted() {
        return rules.variant().legal_pits(position).collect();
    }
    let best = chances.iter().map(|&(_, chance)| chance).fold(0.0, f32::max);
    chances
        .into_iter()
        .filter(|&(_, chance)| chance >= AS_HARD * best)
        .map(|(pit, _)| pit)
        .collect()
}

impl Problems<'_> {
    /// The chance of a gift before the rival's next turn ends, in a position that is still lost.
    fn chance(&mut self, position: &Position, depth: u32) -> f32 {
        let sowings = self.rules.variant().legal_moves(position);
        match position.turn() {
            None => 0.0,
            Some(mover) if mover == self.loser && depth >= DEEPEST => 0.0,
            Some(mover) if mover == self.loser => {
                sowings.map(|sowing| self.chance(&sowing.position, depth + 1)).fold(0.0, f32::max)
            }
            Some(_) => {
                let (mut gifts, mut all) = (0.0, 0.0);
                for reply in sowings {
                    let weight =
                        if reply.free_turn || reply.captured > 0 { TEMPTATION } else { 1.0 };
                    gifts += weight * self.chance_after_reply(&reply, depth + 1);
                    all += weight;
                }
                gifts / all
            }
        }
    }

    fn chance_after_reply(&mut self, reply: &Move, depth: u32) -> f32 {
        match self.solver.reaches(self.rules, &reply.position, self.loser, 0, &self.limit) {
            Some(true) => 1.0,
            // Only a close game is hard to prove.
            None => 0.5,
            Some(false) if reply.free_turn && depth < DEEPEST => {
                self.chance(&reply.position, depth)
            }
            Some(false) => 0.0,
        }
    }
}
