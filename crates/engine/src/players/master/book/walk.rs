//! Making and verifying are one walk: every reply to every pit that Master may choose, from both
//! seats, until her live search proves the result from an empty table.

use std::collections::{HashSet, VecDeque};

use mancala_rules::{Outcome, Pit, Position, Side};
use serde::Serialize;

use super::{Book, BookError, Entry, PerfectStart};
use crate::{
    Goal, Limit, Solver, Stop,
    players::{
        master::{MASTER_MEGABYTES, NODES_A_PIT, shortlist, warm},
        sharp,
    },
    search::{Budget, Root, Search},
};

/// What a live search may take: about two thirds of her second.
const LIVE_NODES: u64 = 2_000_000;
/// A position is entered well before that, so that a small change to the search keeps the book.
const ENTRY_NODES: u64 = LIVE_NODES / 2;
/// Her first turn is in the book even where it is easy, so that the walk goes on to the close
/// positions that follow a first gift.
const TURNS_ALWAYS: u32 = 1;
/// Enough for variety. Each one more multiplies the walk.
const MOST_PITS: usize = 2;

/// What a walk covered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Walked {
    /// The positions in the book.
    pub entries: u32,
    /// The positions at which the live search took over.
    pub leaves: u32,
    /// The most nodes that it needed at one of them.
    pub most_nodes: u64,
}

impl Book {
    /// Replaces the entries of `start`. `prover` solves them, so it pays to give it more memory
    /// than Master has. Nothing changes on an error.
    pub fn make(
        &mut self,
        start: PerfectStart,
        prover: &mut Solver,
        stop: &Stop,
    ) -> Result<Walked, BookError> {
        let mut made = self.clone();
        made.0.retain(|(rules, position), _| !start.leads_to(*rules, position));
        let walked = walk(start, Limit::nodes(ENTRY_NODES, stop), |position, turns, live| {
            if turns >= TURNS_ALWAYS && live.proves(position)? {
                return Ok(None);
            }
            let entry = make_entry(start, position, prover, stop).ok_or(BookError::Interrupted)?;
            Ok(Some(made.0.entry((start.rules, *position)).or_insert(entry).pits.clone()))
        })?;
        *self = made;
        Ok(walked)
    }

    /// Proves every entry of `start` afresh, and that no game leaves the book too early.
    pub fn verify(
        &self,
        start: PerfectStart,
        prover: &mut Solver,
        stop: &Stop,
    ) -> Result<Walked, BookError> {
        self.check(start, prover, stop, |position, live| live.proves(position))
    }

    /// Proves every entry of `start` afresh, and returns their number. It is quicker than
    /// [`Book::verify`], since it does not search the ways out, which decide only Master's speed.
    pub fn prove(
        &self,
        start: PerfectStart,
        prover: &mut Solver,
        stop: &Stop,
    ) -> Result<u32, BookError> {
        self.check(start, prover, stop, |_, _| Ok(true)).map(|walked| walked.entries)
    }

    fn check(
        &self,
        start: PerfectStart,
        prover: &mut Solver,
        stop: &Stop,
        may_leave: impl Fn(&Position, &mut Live) -> Result<bool, BookError>,
    ) -> Result<Walked, BookError> {
        let entries = self.0.keys().filter(|(rules, position)| start.leads_to(*rules, position));
        let mut unreached: HashSet<Position> = entries.map(|&(_, position)| position).collect();
        let walked = walk(start, Limit::nodes(LIVE_NODES, stop), |position, _, live| {
            match self.get(start.rules, position) {
                Some(entry) => {
                    unreached.remove(position);
                    check_entry(start, position, entry, prover, stop)
                        .map(|()| Some(entry.pits.clone()))
                }
                None if may_leave(position, live)? => Ok(None),
                None => Err(BookError::Missing(*position)),
            }
        })?;
        unreached
            .into_iter()
            .next()
            .map_or(Ok(walked), |position| Err(BookError::Unreached(position)))
    }
}

impl PerfectStart {
    fn position(self, first: Side) -> Position {
        Position::start(self.row, first).expect("every start is within the limits")
    }
}

/// Master's solver, as it is at worst: warm, but with no proof left from an earlier move.
struct Live {
    start: PerfectStart,
    solver: Solver,
    limit: Limit,
    most_nodes: u64,
}

impl Live {
    fn proves(&mut self, position: &Position) -> Result<bool, BookError> {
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

/// Master sits South. `visit` is given each position in which she moves and the turns that she
/// has had, and returns her pits, or `None` where the book ends.
fn walk(
    start: PerfectStart,
    limit: Limit,
    mut visit: impl FnMut(&Position, u32, &mut Live) -> Result<Option<Vec<Pit>>, BookError>,
) -> Result<Walked, BookError> {
    let mut live = Live { start, solver: Solver::new(MASTER_MEGABYTES), limit, most_nodes: 0 };
    let mut waiting = VecDeque::from(Side::BOTH.map(|first| (start.position(first), 0)));
    let (mut seen, mut walked) = (HashSet::new(), Walked::default());
    while let Some((position, turns)) = waiting.pop_front() {
        let Some(mover) = position.turn().filter(|_| seen.insert(position)) else { continue };
        let mut sowings: Vec<_> = start.rules.sowings(&position).collect();
        if mover == Side::South {
            let pits = visit(&position, turns, &mut live)?;
            *if pits.is_some() { &mut walked.entries } else { &mut walked.leaves } += 1;
            sowings.retain(|sowing| pits.iter().flatten().any(|&pit| pit == sowing.pit));
        }
        for sowing in sowings {
            let turn_over = mover == Side::South && !sowing.free_turn;
            waiting.push_back((sowing.position, turns + u32::from(turn_over)));
        }
    }
    Ok(Walked { most_nodes: live.most_nodes, ..walked })
}

fn make_entry(
    start: PerfectStart,
    position: &Position,
    prover: &mut Solver,
    stop: &Stop,
) -> Option<Entry> {
    let (rules, unlimited) = (start.rules, Limit { stop: stop.clone(), ..Limit::default() });
    let (pit, value) = prover.best(rules, position, Goal::Outcome, &unlimited)?;
    // A lost position has many more lines to weigh, and no proof hangs on them.
    let nodes = if value.outcome == Outcome::Loss { 2 * NODES_A_PIT } else { ENTRY_NODES };
    let limit = Limit::nodes(nodes, stop);
    let mut pits = shortlist::shortlist(prover, rules, position, (pit, value.outcome), &limit);
    if pits.len() > MOST_PITS {
        let budget = Budget::Work(sharp::work(rules.into()));
        let scores = Search::new(Root::packed(rules, position)?, budget, stop).every_pit()?;
        let score =
            |pit: Pit| scores.iter().find(|found| found.pit == pit).map(|found| found.score);
        pits.sort_by_key(|&pit| std::cmp::Reverse(score(pit)));
        pits.truncate(MOST_PITS);
        pits.sort();
    }
    Some(Entry { outcome: value.outcome, pits })
}

fn check_entry(
    start: PerfectStart,
    &position: &Position,
    entry: &Entry,
    prover: &mut Solver,
    stop: &Stop,
) -> Result<(), BookError> {
    let limit = Limit { stop: stop.clone(), ..Limit::default() };
    let value = prover.value(start.rules, &position, Side::South, Goal::Outcome, &limit);
    let (given, proved): (Outcome, _) =
        (entry.outcome, value.ok_or(BookError::Interrupted)?.outcome);
    if given != proved {
        return Err(BookError::WrongOutcome { position, given, proved });
    }
    entry.pits().try_for_each(|pit| {
        match shortlist::keeps(prover, start.rules, &position, (pit, given), &limit) {
            Some(true) => Ok(()),
            Some(false) => Err(BookError::WrongPit { position, pit }),
            None => Err(BookError::Interrupted),
        }
    })
}
