//! Who proves a game's results: the solver, or in a game that it does not know, a search for a
//! forced ending.

use std::collections::HashMap;

use mancala_rules::{Move, Outcome, Position, Variant};

use crate::{Goal, Limit, Solvable, Stop, Value, VariantSolver, learned};

/// A search may never end, so each has a tenth of the work that is left, within these bounds.
const LEAST_SEARCH: u64 = 20_000;
const MOST_SEARCH: u64 = 200_000;

/// Each method takes what it does from `work`, and gives `None` if that was not enough.
pub(super) enum Prover {
    Solver(Solvable, Box<VariantSolver>),
    /// With the mover's outcome in each position that it has proved.
    Search(Variant, HashMap<Position, Outcome>),
}

impl Prover {
    pub fn new(variant: Variant, megabytes: usize) -> Prover {
        match Solvable::of(variant) {
            Some(rules) => Prover::Solver(rules, Box::new(VariantSolver::new(megabytes))),
            None => Prover::Search(variant, HashMap::new()),
        }
    }

    /// Whether the maker of a move can finish with `lead` or more. In a race, `lead` is 0 or 1.
    pub fn reaches(&mut self, made: &Move, lead: i32, work: &mut u64, stop: &Stop) -> Option<bool> {
        match self {
            Prover::Solver(rules, solver) => solve(solver, work, stop, |solver, limit| {
                solver.reaches(*rules, &made.position, made.side, lead, limit)
            }),
            Prover::Search(..) => {
                let value = self.value(made, Goal::Outcome, work, stop)?;
                Some(value.outcome >= Outcome::from_margin(lead))
            }
        }
    }

    /// The value of a move for its maker.
    pub fn value(&mut self, made: &Move, goal: Goal, work: &mut u64, stop: &Stop) -> Option<Value> {
        let Move { position, side, .. } = made;
        match self {
            Prover::Solver(rules, solver) => solve(solver, work, stop, |solver, limit| {
                solver.value(*rules, position, *side, goal, limit)
            }),
            Prover::Search(variant, known) => {
                let outcome = position.outcome(*side).or_else(|| {
                    let found = known.get(position).copied();
                    let outcome = found.or_else(|| search(*variant, position, work, stop))?;
                    known.insert(*position, outcome);
                    Some(if position.turn() == Some(*side) { outcome } else { -outcome })
                })?;
                Some(Value { outcome, margin: None })
            }
        }
    }
}

fn solve<T>(
    solver: &mut VariantSolver,
    work: &mut u64,
    stop: &Stop,
    ask: impl FnOnce(&mut VariantSolver, &Limit) -> Option<T>,
) -> Option<T> {
    let before = solver.progress().nodes();
    let answer = ask(solver, &Limit::nodes(*work, stop));
    *work = work.saturating_sub(solver.progress().nodes() - before);
    answer
}

/// Only a search that fails is charged.
fn search(variant: Variant, position: &Position, work: &mut u64, stop: &Stop) -> Option<Outcome> {
    if *work == 0 {
        return None;
    }
    let nodes = (*work / 10).clamp(LEAST_SEARCH, MOST_SEARCH);
    let outcome = learned::prove(variant, position, nodes, stop);
    if outcome.is_none() {
        *work = work.saturating_sub(nodes);
    }
    outcome
}
