//! The proof behind a hint.

use mancala_rules::{Outcome, Pit, Position};

use super::{Book, outlook::Outlook, proving::NODES_A_PIT, shortlist};
use crate::{Goal, Limit, Solvable, Stop, VariantSolver};

/// In Mangala most middle games take ten times the nodes that do elsewhere.
const MANGALA_HINT_NODES: u64 = 10 * NODES_A_PIT;

/// The result for the mover and a pit that keeps it, `favourite` if it does, where the book or a
/// brief search proves them. It uses a solver of its own, so the answer is always the same.
pub(crate) fn brief_proof(
    rules: Solvable,
    position: &Position,
    favourite: Pit,
    stop: &Stop,
) -> Option<(Pit, Outcome)> {
    let is_mangala = rules == Solvable::Mangala;
    let limit = Limit::nodes(if is_mangala { MANGALA_HINT_NODES } else { NODES_A_PIT }, stop);
    let mut solver = VariantSolver::new(8);
    let (pit, outcome) = match Book::shipped().get(rules, position) {
        Some(entry) if entry.pits().any(|pit| pit == favourite) => {
            return Some((favourite, entry.outcome));
        }
        Some(entry) => (entry.pits().next()?, entry.outcome),
        None if !is_mangala && !Outlook::new(rules, position).seems_provable() => return None,
        None => solver
            .best(rules, position, Goal::Outcome, &limit)
            .map(|(pit, value)| (pit, value.outcome))?,
    };
    let kept = shortlist::keeps(&mut solver, rules, position, (favourite, outcome), &limit);
    Some((if kept == Some(true) { favourite } else { pit }, outcome))
}
