//! A solve of hours: it closes in on the margin from both sides, and can be saved and resumed.

mod checkpoint;

use std::time::Duration;

pub use checkpoint::CheckpointError;
use mancala_rules::{IllegalMove, Pit, Position, Side};
use web_time::Instant;

use super::{Call, Goal, Limit, Progress, Question, Shares, Value, VariantSolver};
use crate::Solvable;

/// The fewest nodes that one side is given before the other has its turn.
const SHORTEST_TURN: u64 = 1 << 16;

/// A bound moves by a seed, and by one more for every so many that are still open.
const STRIDES: i32 = 8;

/// The solve of one position, in steps.
///
/// ```
/// use mancala_engine::{Advance, Goal, Limit, LongSolve, VariantSolver};
/// use mancala_rules::{Position, Rules, Side};
///
/// let (rules, start) = (Rules::KalahEmpty, Position::start(&[3; 4], Side::South)?);
/// let mut solve = LongSolve::new(VariantSolver::new(16), rules, &start)?;
/// assert_eq!(solve.advance(Goal::Margin, &Limit::default()), Advance::Tightened);
/// let mut file = Vec::new();
/// solve.save(&mut file)?;
///
/// let resumed = LongSolve::new(VariantSolver::new(8), rules, &start)?.resumed(&file[..])?;
/// assert_eq!(resumed.margins(), solve.margins());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct LongSolve {
    solver: VariantSolver,
    rules: Solvable,
    position: Position,
    mover: Side,
    shares: Shares,
    /// The nodes that have gone into raising the least share, and into lowering the most.
    spent: [u64; 2],
    time: Duration,
}

/// What one step of a [`LongSolve`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advance {
    /// One of [the bounds](LongSolve::margins) has moved.
    Tightened,
    /// The limit was reached first.
    Paused,
    /// The value for the mover, and a pit that keeps it.
    Solved(Pit, Value),
}

impl LongSolve {
    /// A solve of `position` with the memory and threads of `solver`, unless the game is over.
    ///
    /// # Panics
    /// If `position` has more than eight pits a side.
    pub fn new(
        solver: VariantSolver,
        rules: impl Into<Solvable>,
        position: &Position,
    ) -> Result<LongSolve, IllegalMove> {
        let mover = position.turn().ok_or(IllegalMove::GameOver)?;
        let solve = LongSolve {
            solver: VariantSolver { tables: None, progress: Progress::default(), ..solver },
            rules: rules.into(),
            position: *position,
            mover,
            shares: Shares::new(position, mover),
            spent: [0; 2],
            time: Duration::ZERO,
        };
        solve.show_margins();
        Ok(solve)
    }

    /// A view of the work, that before any resumption included.
    pub fn progress(&self) -> Progress {
        self.solver.progress()
    }

    /// The time spent in [`LongSolve::advance`], that before any resumption included.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The least and the most that the mover's margin is proved to be. In a race only their signs
    /// have a meaning.
    pub fn margins(&self) -> (i32, i32) {
        self.shares.margins()
    }

    /// Works until a bound moves, `goal` is met or `limit` is reached.
    pub fn advance(&mut self, goal: Goal, limit: &Limit) -> Advance {
        let began = Instant::now();
        let advance = self.step(goal, &self.solver.call(self.rules, limit));
        self.show_margins();
        self.time += began.elapsed();
        advance
    }

    fn show_margins(&self) {
        self.solver.progress.set_margins(self.margins());
    }

    /// A question costs more the nearer it is to the truth, by a growing factor. So the two bounds
    /// move in ever smaller strides, and get equal work: then neither waits long for a cheap step.
    fn step(&mut self, goal: Goal, call: &Call) -> Advance {
        let (window, progress) = (goal.window(self.rules), self.progress());
        while let Some(needs) = self.shares.open_needs(&window) {
            if progress.nodes() >= call.last_node || call.limit.is_interrupted() {
                return Advance::Paused;
            }
            let side = usize::from(self.spent[1] < self.spent[0]);
            let skipped = (needs.end() - needs.start()) / STRIDES;
            let need = [needs.start() + skipped, needs.end() - skipped][side];
            let question = Question::new(self.shares.rows, need);
            // Each pause costs the way back down the tree, so the turns grow.
            let (before, turn) = (progress.nodes(), SHORTEST_TURN.max(self.spent[side] / 4));
            let tables = self.solver.tables(self.rules, self.position.pits());
            let last_node = call.last_node.min(before.saturating_add(turn));
            let share = tables.answer(question, call.limit, last_node);
            self.spent[side] += progress.nodes() - before;
            if let Some(share) = share {
                self.shares.narrow(question.need, share);
                return Advance::Tightened;
            }
        }
        let margin = self.margins().0.clamp(*window.start(), *window.end());
        let value = goal.value(self.rules, margin);
        match self.solver.pit_keeping(call, &self.position, self.mover, value) {
            Some(pit) => Advance::Solved(pit, value),
            None => Advance::Paused,
        }
    }
}
