//! Master: proved moves where she can have them, and the likeliest win where she
//! cannot. `docs/master.md` says what is proved.

mod book;
mod likeliest;
mod outlook;
mod problems;
mod shortlist;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

#[cfg(feature = "tools")]
pub use book::Walked;
pub use book::{Book, BookError, PerfectStart};
use mancala_rules::{Outcome, Pit, Position, Rules};
use outlook::Outlook;
use web_time::Instant;

use super::{Choice, Thinking, sharp};
use crate::{
    Goal, Limit, Solver, Stop,
    search::{Budget, Candidate, MoveMaker, Root, SEED, Search},
};

/// The most that Master's tables take. With the rest of the engine, she stays within 128 MB.
pub const MASTER_MEGABYTES: usize = 84;
/// Leaves a margin within the second that a move may take.
const TIME: Duration = Duration::from_millis(850);
/// The nodes that she spends on each pit besides the one that proved the result.
const NODES_A_PIT: u64 = 100_000;
/// The most that she gives up to vary her games. Margins differ by two, so it never costs an
/// ending that she sees to its end.
const WHIM: u32 = SEED as u32 * 3 / 2;
/// The same outside the Kalah family, where no proof stands behind her choice.
const UNPROVED_WHIM: u32 = SEED as u32 / 4;
/// A position this little above the endgame table is proved sooner than a layer is built.
const EASY_HEIGHT: u8 = 20;

/// One for the process, so that her memory does not grow with the games in play.
static SOLVER: Mutex<Option<Solver>> = Mutex::new(None);

fn lock() -> MutexGuard<'static, Option<Solver>> {
    // The tables hold only finished proofs, so a panic cannot have left them wrong.
    SOLVER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether Master never spoils a result in a game under these rules with as many pits and seeds
/// as `position`. There she searches until she has a proof, however long it takes.
pub fn master_is_perfect(rules: Rules, position: &Position) -> bool {
    PerfectStart::ALL.iter().any(|start| start.leads_to(rules, position))
}

/// Builds Master's tables for a game, so that her moves need not wait for them. It is slow, so
/// call it in the background; after a `stop` it carries on where it was.
pub fn warm_master(rules: Rules, position: &Position, stop: &Stop) {
    let limit = Limit { stop: stop.clone(), ..Limit::default() };
    warm(lock().get_or_insert_with(|| Solver::new(MASTER_MEGABYTES)), rules, position, &limit);
}

/// Returns Master's memory to the system, once any move that she is making is done.
pub fn release_master() {
    *lock() = None;
}

fn warm(solver: &mut Solver, rules: Rules, position: &Position, limit: &Limit) {
    let seeds = position.seeds_in_play().saturating_sub(EASY_HEIGHT);
    solver.warm(rules, position.pits(), seeds, limit);
}

pub(super) fn choose(root: Root<impl MoveMaker>, thinking: Thinking) -> Option<Choice> {
    let Some(rules) = thinking.game.variant().kalah() else {
        // However slow the machine, she looks further than Sharp.
        let at_least = 2 * sharp::work(thinking.game.variant());
        let budget = thinking.time.map_or(Budget::TimeAndWork(TIME, at_least), Budget::Time);
        return sharp::search(root, thinking, budget, UNPROVED_WHIM);
    };
    let Thinking { game, time, mut dice, stop } = thinking;
    let position = game.position();
    if let Some(entry) = Book::shipped().get(rules, position) {
        return dice.pick(entry.pits()).map(|pit| Choice { pit, depth: 1 });
    }
    let mut pits = root.pits.clone();
    let mut budget = Budget::Work(sharp::work(rules.into()));
    if pits.len() > 1 {
        let mut solver = lock();
        let solver = solver.get_or_insert_with(|| Solver::new(MASTER_MEGABYTES));
        let (began, allowed) = (Instant::now(), time.unwrap_or(TIME));
        let until = |time| Limit { stop: stop.clone(), nodes: None, deadline: Some(began + time) };
        let outlook = Outlook::new(rules, position);
        let mut proof = None;
        if time.is_none() && master_is_perfect(rules, position) {
            let limit = Limit { stop: stop.clone(), ..Limit::default() };
            // Cold tables are built over several moves, since most proofs hardly need them.
            warm(solver, rules, position, &until(allowed / 4));
            proof = solver.best(rules, position, Goal::Outcome, &limit);
        } else if outlook.seems_provable() {
            warm(solver, rules, position, &until(allowed / 4));
            proof = solver.best(rules, position, Goal::Outcome, &until(allowed / 2));
        }
        if let Some((pit, value)) = proof {
            let limit = Limit { nodes: Some(NODES_A_PIT), ..until(allowed * 2 / 3) };
            pits = shortlist::shortlist(solver, rules, position, (pit, value.outcome), &limit);
        } else if let Some(choice) = outlook.likeliest(&until(allowed)) {
            return Some(choice);
        }
        if time.is_some() {
            budget = Budget::Time(allowed.saturating_sub(began.elapsed()).min(allowed / 4));
        }
    }
    // Of the pits that are left, the one that wins soonest in a race, or by most in Classic.
    let candidates = pits.into_iter().map(|pit| Candidate { pit, liking: dice.below(WHIM) as i32 });
    Search::new(root, budget, stop).best(candidates).map(Choice::from)
}

/// The result for the mover and a pit that keeps it, `favourite` if it does, where the book or a
/// brief search proves them. It uses a solver of its own, so the answer is always the same.
pub(crate) fn brief_proof(
    rules: Rules,
    position: &Position,
    favourite: Pit,
    stop: &Stop,
) -> Option<(Pit, Outcome)> {
    let (mut solver, limit) = (Solver::new(8), Limit::nodes(NODES_A_PIT, stop));
    let (pit, outcome) = match Book::shipped().get(rules, position) {
        Some(entry) if entry.pits().any(|pit| pit == favourite) => {
            return Some((favourite, entry.outcome));
        }
        Some(entry) => (entry.pits().next()?, entry.outcome),
        None if !Outlook::new(rules, position).seems_provable() => return None,
        None => solver
            .best(rules, position, Goal::Outcome, &limit)
            .map(|(pit, value)| (pit, value.outcome))?,
    };
    let kept = shortlist::keeps(&mut solver, rules, position, (favourite, outcome), &limit);
    Some((if kept == Some(true) { favourite } else { pit }, outcome))
}
