use std::{cmp::Reverse, collections::HashSet};

use mancala_rules::{Outcome, Pit, Position, Setup, VariantGame};

use super::{
    Book, BookError, Entry, PerfectStart, Walked,
    walk::{LIVE_NODES, Live, walk},
};
use crate::{
    Goal, Limit, Solver, Stop, VariantSolver,
    players::{
        master::{outlook::Outlook, proving::NODES_A_PIT, shortlist::shortlist},
        sharp,
    },
    search::{Budget, Root, Search},
};

/// A position is entered well before it is too much for her live search, so that a small change
/// to the search keeps the book.
const ENTRY_NODES: u64 = LIVE_NODES * 2 / 5;
/// A deep book has less to spare, since it grows faster than this falls.
const DEEP_ENTRY_NODES: u64 = LIVE_NODES * 4 / 5;
/// Her first turn is in the book even where it is easy, so that the walk goes on to the close
/// positions that follow a first gift.
const TURNS_ALWAYS: u32 = 1;
/// Enough for variety. Each one more multiplies the walk.
const MOST_PITS: usize = 2;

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
        let walked = made.extend(start, prover, stop)?;
        *self = made;
        Ok(walked)
    }

    /// As [`Book::make`], but takes the entries that are there on trust, and keeps those that it
    /// has added when it is interrupted. So it resumes a walk, or closes it for a changed solver.
    pub fn extend(
        &mut self,
        start: PerfectStart,
        prover: &mut Solver,
        stop: &Stop,
    ) -> Result<Walked, BookError> {
        let nodes = if start.is_deep { DEEP_ENTRY_NODES } else { ENTRY_NODES };
        let (mut live, mut reached) = (Live::new(start, nodes, stop), HashSet::new());
        let walked = walk(start, |position, turns| {
            if self.get(start.rules, position).is_none() {
                // A live search that fails takes longer than the entry's proof.
                let seems_hard = start.is_deep && Outlook::new(start.rules, position).seems_hard();
                if turns >= TURNS_ALWAYS && !seems_hard && live.proves(position)? {
                    return Ok(None);
                }
                let entry = make_entry(start, position, turns, &mut prover.0, stop);
                self.0.insert((start.rules, *position), entry.ok_or(BookError::Interrupted)?);
            }
            reached.insert(*position);
            Ok(self.get(start.rules, position).map(|entry| entry.pits.clone()))
        })?;
        self.0.retain(|(rules, it), _| !start.leads_to(*rules, it) || reached.contains(it));
        Ok(Walked { most_nodes: live.most_nodes, ..walked })
    }
}

fn make_entry(
    start: PerfectStart,
    position: &Position,
    turns: u32,
    prover: &mut VariantSolver,
    stop: &Stop,
) -> Option<Entry> {
    let (rules, unlimited) = (start.rules, Limit { stop: stop.clone(), ..Limit::default() });
    let (pit, value) = prover.best(rules, position, Goal::Outcome, &unlimited)?;
    let (outcome, is_lost) = (value.outcome, value.outcome == Outcome::Loss);
    let pits = if start.is_deep && is_lost {
        strongest(start, position, rules.variant().legal_pits(position).collect(), 1, stop)?
    } else if start.is_deep && turns >= TURNS_ALWAYS {
        // The pit that was proved first has the smallest proof, and so the fewest entries below it.
        vec![pit]
    } else {
        // A lost position has many more lines to weigh, and no proof hangs on them.
        let limit = Limit::nodes(if is_lost { 2 * NODES_A_PIT } else { ENTRY_NODES }, stop);
        let pits = shortlist(prover, rules, position, (pit, outcome), &limit);
        strongest(start, position, pits, MOST_PITS, stop)?
    };
    Some(Entry { outcome, pits })
}

/// The `most` of `pits` that Sharp's search likes best.
fn strongest(
    start: PerfectStart,
    position: &Position,
    mut pits: Vec<Pit>,
    most: usize,
    stop: &Stop,
) -> Option<Vec<Pit>> {
    let budget = Budget::Work(sharp::work(start.rules.into()));
    let game = VariantGame::new(Setup::new(start.rules, *position).ok()?);
    let scores = match game.variant().kalah() {
        Some(rules) => Search::new(Root::packed(rules, position)?, budget, stop).every_pit()?,
        None => Search::new(Root::plain(&game)?, budget, stop).every_pit()?,
    };
    let score = |pit: Pit| scores.iter().find(|found| found.pit == pit).map(|found| found.score);
    pits.sort_by_key(|&pit| Reverse(score(pit)));
    pits.truncate(most);
    pits.sort();
    Some(pits)
}
