//! The first release's solver, as an adapter.

use mancala_rules::{Pit, Position, Rules, Side};

use super::{Goal, Limit, Progress, Value, VariantSolver};

/// A [`VariantSolver`] that takes [`Rules`], and so only Classic and Rivals.
///
/// ```
/// use mancala_engine::{Goal, Limit, Solver};
/// use mancala_rules::{Position, Rules, Side};
///
/// let start = Position::start(&[3; 4], Side::South)?;
/// let best = Solver::new(16).best(Rules::KalahEmpty, &start, Goal::Margin, &Limit::default());
/// assert_eq!(best.and_then(|(_, value)| value.margin), Some(8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver(pub(crate) VariantSolver);

impl Solver {
    /// As [`VariantSolver::new`].
    pub fn new(megabytes: usize) -> Solver {
        Solver(VariantSolver::new(megabytes))
    }

    /// As [`VariantSolver::with_threads`].
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Solver {
        Solver(self.0.with_threads(threads))
    }

    /// As [`VariantSolver::progress`].
    pub fn progress(&self) -> Progress {
        self.0.progress()
    }

    /// As [`VariantSolver::value`].
    pub fn value(
        &mut self,
        rules: Rules,
        position: &Position,
        side: Side,
        goal: Goal,
        limit: &Limit,
    ) -> Option<Value> {
        self.0.value(rules, position, side, goal, limit)
    }

    /// As [`VariantSolver::pits`].
    pub fn pits(
        &mut self,
        rules: Rules,
        position: &Position,
        goal: Goal,
        limit: &Limit,
    ) -> Option<Vec<Option<Value>>> {
        self.0.pits(rules, position, goal, limit)
    }

    /// As [`VariantSolver::best`].
    pub fn best(
        &mut self,
        rules: Rules,
        position: &Position,
        goal: Goal,
        limit: &Limit,
    ) -> Option<(Pit, Value)> {
        self.0.best(rules, position, goal, limit)
    }

    /// As [`VariantSolver::reaches`].
    pub fn reaches(
        &mut self,
        rules: Rules,
        position: &Position,
        side: Side,
        margin: i32,
        limit: &Limit,
    ) -> Option<bool> {
        self.0.reaches(rules, position, side, margin, limit)
    }
}
