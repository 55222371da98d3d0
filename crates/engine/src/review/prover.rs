//! Who proves a game's results: the solver, or in a game that it does not know, a search for a
//! forced majority.

use mancala_rules::{Move, Variant};

use crate::{Goal, Limit, Solvable, Stop, Value, VariantSolver};

/// Each method takes what it does from `work`, and gives `None` if that was not enough.
pub(super) struct Prover {
    variant: Variant,
    solver: VariantSolver,
}

impl Prover {
    pub fn new(variant: Variant, megabytes: usize) -> Prover {
        Prover { variant, solver: VariantSolver::new(megabytes) }
    }

    /// Whether the maker of a move can finish with `lead` or more. In a race, `lead` is 0 or 1.
    pub fn reaches(&mut self, made: &Move, lead: i32, work: &mut u64, stop: &Stop) -> Option<bool> {
        let variant = Solvable::of(self.variant)?;
        self.solve(work, stop, |solver, limit| {
            solver.reaches(variant, &made.position, made.side, lead, limit)
        })
    }

    /// The value of a move for its maker.
    pub fn value(&mut self, made: &Move, goal: Goal, work: &mut u64, stop: &Stop) -> Option<Value> {
        let variant = Solvable::of(self.variant)?;
        self.solve(work, stop, |solver, limit| {
            solver.value(variant, &made.position, made.side, goal, limit)
        })
    }

    fn solve<T>(
        &mut self,
        work: &mut u64,
        stop: &Stop,
        ask: impl FnOnce(&mut VariantSolver, &Limit) -> Option<T>,
    ) -> Option<T> {
        let before = self.solver.progress().nodes();
        let answer = ask(&mut self.solver, &Limit::nodes(*work, stop));
        *work = work.saturating_sub(self.solver.progress().nodes() - before);
        answer
    }
}
