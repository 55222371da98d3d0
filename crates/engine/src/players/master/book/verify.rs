use std::collections::HashSet;

use mancala_rules::{Outcome, Position, Side};

use super::{
    Book, BookError, Entry, PerfectStart, Walked,
    walk::{LIVE_NODES, Live, walk},
};
use crate::{Goal, Limit, Solver, Stop, VariantSolver, dice::Dice, players::master::shortlist};

/// The positions in which Master can come to move, up to her first outside the book.
struct Reached<'a> {
    entries: Vec<(Position, &'a Entry)>,
    leaves: Vec<Position>,
    walked: Walked,
}

impl Book {
    /// Whether `start` takes minutes to make, so that a book may do without it, and this one does.
    pub fn omits(&self, start: PerfectStart) -> bool {
        start.is_deep && !self.0.keys().any(|(rules, position)| start.leads_to(*rules, position))
    }

    /// Proves every entry of `start` afresh, and that no game leaves the book too early.
    pub fn verify(
        &self,
        start: PerfectStart,
        prover: &mut Solver,
        stop: &Stop,
    ) -> Result<Walked, BookError> {
        let Reached { entries, leaves, walked } = self.reach(start)?;
        check_entries(start, &entries, prover, stop)?;
        Ok(Walked { most_nodes: check_leaves(start, &leaves, stop)?, ..walked })
    }

    /// Proves every entry of `start` afresh, and returns their number. It is quicker than
    /// [`Book::verify`], since it does not search the ways out, which decide only Master's speed.
    pub fn prove(
        &self,
        start: PerfectStart,
        prover: &mut Solver,
        stop: &Stop,
    ) -> Result<u32, BookError> {
        let reached = self.reach(start)?;
        check_entries(start, &reached.entries, prover, stop).map(|()| reached.walked.entries)
    }

    /// As [`Book::verify`], but searches only up to `count` entries and `count` leaves, which
    /// `seed` picks, and counts only those. The entries are from the later half of the walk, since
    /// one of the first can take as long as hundreds of those.
    pub fn verify_sample(
        &self,
        start: PerfectStart,
        count: usize,
        seed: u64,
        prover: &mut Solver,
        stop: &Stop,
    ) -> Result<Walked, BookError> {
        let Reached { mut entries, leaves, .. } = self.reach(start)?;
        let mut dice = Dice::seeded(seed);
        let entries = sample(entries.split_off(entries.len() / 2), count, &mut dice);
        let leaves = sample(leaves, count, &mut dice);
        check_entries(start, &entries, prover, stop)?;
        let most_nodes = check_leaves(start, &leaves, stop)?;
        Ok(Walked { entries: entries.len() as u32, leaves: leaves.len() as u32, most_nodes })
    }

    fn reach(&self, start: PerfectStart) -> Result<Reached<'_>, BookError> {
        let (mut entries, mut leaves) = (Vec::new(), Vec::new());
        let walked = walk(start, |position, _| {
            let entry = self.get(start.rules, position);
            match entry {
                Some(entry) => entries.push((*position, entry)),
                None => leaves.push(*position),
            }
            Ok(entry.map(|entry| entry.pits.clone()))
        })?;
        let reached: HashSet<&Position> = entries.iter().map(|(position, _)| position).collect();
        let is_stray = |(rules, it): &&_| start.leads_to(*rules, it) && !reached.contains(it);
        match self.0.keys().find(is_stray) {
            Some(&(_, position)) => Err(BookError::Unreached(position)),
            None => Ok(Reached { entries, leaves, walked }),
        }
    }
}

fn sample<T>(mut all: Vec<T>, count: usize, dice: &mut Dice) -> Vec<T> {
    let count = count.min(all.len());
    (0..count).map(|_| all.swap_remove(dice.below(all.len() as u32) as usize)).collect()
}

/// The most nodes that one took.
fn check_leaves(start: PerfectStart, leaves: &[Position], stop: &Stop) -> Result<u64, BookError> {
    let mut live = Live::new(start, LIVE_NODES, stop);
    for leaf in leaves {
        if !live.proves(leaf)? {
            return Err(BookError::Missing(*leaf));
        }
    }
    Ok(live.most_nodes)
}

fn check_entries(
    start: PerfectStart,
    entries: &[(Position, &Entry)],
    prover: &mut Solver,
    stop: &Stop,
) -> Result<(), BookError> {
    entries
        .iter()
        .try_for_each(|(position, entry)| check_entry(start, position, entry, &mut prover.0, stop))
}

fn check_entry(
    start: PerfectStart,
    &position: &Position,
    entry: &Entry,
    prover: &mut VariantSolver,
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
