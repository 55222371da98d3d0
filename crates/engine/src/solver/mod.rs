//! Exact results. `docs/solver.md` explains the method.

mod endgame;
mod goal;
mod limit;
#[cfg(feature = "tools")]
mod long;
mod ordering;
mod question;
mod ranking;
mod recent;
mod released;
mod search;
mod shares;
mod tables;
#[cfg(test)]
mod tests;
mod transposition_table;

use std::ops::RangeInclusive;

pub use goal::{Goal, Value};
pub use limit::{Limit, Progress};
#[cfg(feature = "tools")]
pub use long::{Advance, CheckpointError, LongSolve};
use mancala_rules::{Outcome, Pit, Position, Side};
#[cfg(feature = "tools")]
pub use ordering::fit_move_ordering;
pub(crate) use ordering::{Network, UNIT};
pub(crate) use question::{Question, Sequel};
pub(crate) use ranking::Ranking;
pub use released::Solver;
use shares::Shares;
use tables::SolverTables;

use crate::packed::Solvable;

/// Proves results in any [`Solvable`] game, within a fixed amount of memory.
///
/// Its tables grow as the work warrants, and serve later calls until the rules or the number of
/// pits change. Each call returns `None` if it reaches its [`Limit`] first. Where the system grants
/// less [`Room`](crate::Room) than was asked for, it uses smaller tables and fewer threads.
///
/// A position must suit the rules given with it. A call panics at one of more than eight pits a
/// side, such as Toguz Kumalak's.
///
/// ```
/// use mancala_engine::{Goal, Limit, Solvable, VariantSolver};
/// use mancala_rules::Variant;
///
/// let ending = Variant::Mangala.parse("0,0,0,0,0,1/0,0,0,0,2,3 20 22 s")?;
/// let rules = Solvable::try_from(Variant::Mangala)?;
/// let best = VariantSolver::new(16).best(rules, &ending, Goal::Margin, &Limit::default());
/// assert_eq!(best.and_then(|(_, value)| value.margin), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct VariantSolver {
    megabytes: usize,
    threads: usize,
    tables: Option<SolverTables>,
    progress: Progress,
}

/// One call's rules and limit.
struct Call<'a> {
    rules: Solvable,
    limit: &'a Limit,
    last_node: u64,
}

impl VariantSolver {
    /// A solver on one thread whose tables take at most `megabytes` (of 2^20 bytes).
    pub fn new(megabytes: usize) -> VariantSolver {
        VariantSolver { megabytes, threads: 1, tables: None, progress: Progress::default() }
    }

    /// The same solver on `threads` threads. Values stay the same; node counts begin to vary.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> VariantSolver {
        VariantSolver { threads: threads.max(1), tables: None, ..self }
    }

    /// A view of this solver's work.
    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// The value of `position`, finished or not, for `side`.
    pub fn value(
        &mut self,
        rules: impl Into<Solvable>,
        position: &Position,
        side: Side,
        goal: Goal,
        limit: &Limit,
    ) -> Option<Value> {
        self.prove(&self.call(rules, limit), position, side, goal)
    }

    /// The value for the mover after each pit, `None` for an empty one.
    pub fn pits(
        &mut self,
        rules: impl Into<Solvable>,
        position: &Position,
        goal: Goal,
        limit: &Limit,
    ) -> Option<Vec<Option<Value>>> {
        let call = self.call(rules, limit);
        let mut values = vec![None; position.pits()];
        for made in call.rules.variant().legal_moves(position).rev() {
            values[made.pit.index()] = Some(self.prove(&call, &made.position, made.side, goal)?);
        }
        Some(values)
    }

    /// The value for the mover and a pit that keeps it. `None` also for a finished game.
    pub fn best(
        &mut self,
        rules: impl Into<Solvable>,
        position: &Position,
        goal: Goal,
        limit: &Limit,
    ) -> Option<(Pit, Value)> {
        let (call, mover) = (self.call(rules, limit), position.turn()?);
        let value = self.prove(&call, position, mover, goal)?;
        Some((self.pit_keeping(&call, position, mover, value)?, value))
    }

    /// Whether `side` can end with a margin of at least `margin`: 1 asks for a win, and 0 for a tie
    /// or better. In a race only those two have a meaning.
    pub fn reaches(
        &mut self,
        rules: impl Into<Solvable>,
        position: &Position,
        side: Side,
        margin: i32,
        limit: &Limit,
    ) -> Option<bool> {
        self.attains(&self.call(rules, limit), position, side, margin.clamp(-128, 128))
    }

    /// Builds the endgame table up to `seeds` now, so that no later call waits for it.
    pub(crate) fn warm(
        &mut self,
        rules: impl Into<Solvable>,
        pits: usize,
        seeds: u8,
        limit: &Limit,
    ) {
        self.tables(rules.into(), pits).grow_endgame(seeds, limit);
    }

    /// Forgets the searches, so that the next one does not depend on them. The endgame table stays.
    #[cfg(feature = "tools")]
    pub(crate) fn forget(&mut self) {
        if let Some(tables) = &mut self.tables {
            tables.forget();
        }
    }

    fn call<'a>(&self, rules: impl Into<Solvable>, limit: &'a Limit) -> Call<'a> {
        let last_node = self.progress.nodes().saturating_add(limit.nodes.unwrap_or(u64::MAX));
        Call { rules: rules.into(), limit, last_node }
    }

    fn tables(&mut self, rules: Solvable, pits: usize) -> &mut SolverTables {
        // The old tables go first, so that the two never take memory together.
        self.tables.take_if(|tables| (tables.sower.rules, tables.sower.pits) != (rules, pits));
        self.tables.get_or_insert_with(|| {
            SolverTables::new(rules, pits, self.megabytes, self.threads, &self.progress)
        })
    }

    fn prove(&mut self, call: &Call, position: &Position, side: Side, goal: Goal) -> Option<Value> {
        let margin = self.margin_within(call, position, side, goal.window(call.rules))?;
        Some(goal.value(call.rules, margin))
    }

    fn pit_keeping(
        &mut self,
        call: &Call,
        position: &Position,
        mover: Side,
        value: Value,
    ) -> Option<Pit> {
        let margin = value.margin.unwrap_or(match value.outcome {
            Outcome::Win => 1,
            Outcome::Tie => 0,
            Outcome::Loss => i32::from(i8::MIN),
        });
        // One pit has just been proved. Taking turns finds it without refuting the others.
        let mut turn_nodes = 1;
        while self.progress.nodes() < call.last_node && !call.limit.is_interrupted() {
            for made in call.rules.variant().legal_moves(position).rev() {
                let last_node = call.last_node.min(self.progress.nodes() + turn_nodes);
                let turn = Call { last_node, ..*call };
                if self.attains(&turn, &made.position, mover, margin) == Some(true) {
                    return Some(made.pit);
                }
            }
            turn_nodes *= 4;
        }
        None
    }

    fn attains(
        &mut self,
        call: &Call,
        position: &Position,
        side: Side,
        margin: i32,
    ) -> Option<bool> {
        Some(self.margin_within(call, position, side, margin - 1..=margin)? == margin)
    }

    /// The final margin for `side`, clamped to `window`, by a series of yes-or-no searches.
    fn margin_within(
        &mut self,
        call: &Call,
        position: &Position,
        side: Side,
        window: RangeInclusive<i32>,
    ) -> Option<i32> {
        let (low, high) = window.clone().into_inner();
        let Some(mover) = position.turn() else {
            return Some(position.margin(side).clamp(low, high));
        };
        if mover != side {
            return self.margin_within(call, position, mover, -high..=-low).map(|margin| -margin);
        }
        let mut shares = Shares::new(position, mover);
        // A budget may run out, and is better spent on the easier questions first.
        let mut guess = match high - low > 2 && call.limit.nodes.is_none() {
            true => self.tables(call.rules, position.pits()).network.first_doubt(shares.rows),
            false => (shares.most + 1) / 2,
        };
        loop {
            // One question alone is about some move, and not about the position that is shown.
            if high - low > 1 {
                self.progress.set_margins(shares.margins());
            }
            let Some(needs) = shares.open_needs(&window) else {
                return Some(shares.margins().0.clamp(low, high));
            };
            let question = Question::new(shares.rows, guess.clamp(*needs.start(), *needs.end()));
            let tables = self.tables(call.rules, position.pits());
            guess = tables.answer(question, call.limit, call.last_node)?;
            shares.narrow(question.need, guess);
        }
    }
}
