use mancala_rules::{Outcome, Pit, Position};

use super::problems;
use crate::{Limit, Solvable, VariantSolver};

/// The pits that Master may play, given one that is proved to keep the position's outcome: every
/// pit that can be proved as good or, when she is lost, those that set the hardest problems.
/// `limit` applies to each pit.
pub fn shortlist(
    solver: &mut VariantSolver,
    rules: Solvable,
    position: &Position,
    (proved, outcome): (Pit, Outcome),
    limit: &Limit,
) -> Vec<Pit> {
    if outcome == Outcome::Loss {
        return problems::hardest(solver, rules, position, limit);
    }
    let mut as_good = |pit| keeps(solver, rules, position, (pit, outcome), limit) == Some(true);
    rules.variant().legal_pits(position).filter(|&pit| pit == proved || as_good(pit)).collect()
}

/// Whether the mover gets at least `outcome` after `pit`.
pub fn keeps(
    solver: &mut VariantSolver,
    rules: Solvable,
    position: &Position,
    (pit, outcome): (Pit, Outcome),
    limit: &Limit,
) -> Option<bool> {
    let Ok(sowing) = rules.variant().play(position, pit) else { return Some(false) };
    match outcome {
        Outcome::Loss => Some(true),
        Outcome::Tie => solver.reaches(rules, &sowing.position, sowing.side, 0, limit),
        Outcome::Win => solver.reaches(rules, &sowing.position, sowing.side, 1, limit),
    }
}
