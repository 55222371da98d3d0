//! Her play in the games that the solver knows.

use mancala_rules::{Position, VariantGame};
use web_time::Instant;

use super::{Book, Memory, PerfectStart, TIME, outlook::Outlook, shortlist};
use crate::{
    Choice, Goal, Limit, Solvable, VariantSolver,
    players::{Thinking, sharp},
    search::{Budget, Candidate, MoveMaker, Root, SEED, Search},
};

/// The nodes that she spends on each pit besides the one that proved the result.
pub const NODES_A_PIT: u64 = 100_000;
/// Four times what any position at the edge of the book takes.
const NODES_OFF_A_DEEP_BOOK: u64 = 10_400_000;
/// The most that she gives up to vary her games. Margins differ by two, so it never costs an
/// ending that she sees to its end.
const WHIM: u32 = SEED as u32 * 3 / 2;
/// A position this little above the endgame table is proved sooner than a layer is built.
const EASY_HEIGHT: u8 = 20;

pub fn warm(solver: &mut VariantSolver, rules: Solvable, position: &Position, limit: &Limit) {
    let seeds = position.seeds_in_play().saturating_sub(EASY_HEIGHT);
    solver.warm(rules, position.pits(), seeds, limit);
}

pub(super) fn choose(
    rules: Solvable,
    root: Root<impl MoveMaker>,
    mut thinking: Thinking,
) -> Option<Choice> {
    let Thinking { game, time, stop, .. } = thinking;
    let position = game.position();
    if let Some(entry) = Book::shipped().get(rules, position) {
        return thinking.dice.pick(entry.pits()).map(|pit| Choice { pit, depth: 1 });
    }
    let mut pits = root.pits.clone();
    let mut budget = Budget::Work(sharp::work(rules.into()));
    if pits.len() > 1 {
        let mut memory = Memory::lock();
        let solver = memory.solver();
        let (began, allowed) = (Instant::now(), time.unwrap_or(TIME));
        let until = |time| Limit { stop: stop.clone(), nodes: None, deadline: Some(began + time) };
        let outlook = Outlook::new(rules, position);
        let (mut proof, mut ends) = (None, allowed);
        if time.is_none() && owes_a_proof(rules, game) {
            let limit = Limit { stop: stop.clone(), nodes: patience(rules, game), deadline: None };
            // Cold tables are built over several moves, since most proofs hardly need them.
            warm(solver, rules, position, &until(allowed / 4));
            proof = solver.best(rules, position, Goal::Outcome, &limit);
            // A proof that she gives up has outlasted her time, and she has yet to choose.
            ends = allowed.max(began.elapsed() + allowed / 2);
        } else if outlook.seems_provable() {
            warm(solver, rules, position, &until(allowed / 4));
            proof = solver.best(rules, position, Goal::Outcome, &until(allowed / 2));
        }
        if let Some((pit, value)) = proof {
            let limit = Limit { nodes: Some(NODES_A_PIT), ..until(allowed * 2 / 3) };
            pits = shortlist::shortlist(solver, rules, position, (pit, value.outcome), &limit);
        } else if game.variant().kalah().is_none() {
            drop(memory);
            return super::search(root, thinking, began.elapsed());
        } else if let Some(choice) = outlook.likeliest(&until(ends)) {
            return Some(choice);
        }
        if time.is_some() {
            budget = Budget::Time(allowed.saturating_sub(began.elapsed()).min(allowed / 4));
        }
    }
    // Of the pits that are left, the one that wins soonest in a race, or by most in another game.
    let liked = |pit| Candidate { pit, liking: thinking.dice.below(WHIM) as i32 };
    Search::new(root, budget, stop).best(pits.into_iter().map(liked)).map(Choice::from)
}

/// Whether she must search until she has a proof. A deep book closes only along her own pits.
fn owes_a_proof(rules: Solvable, game: &VariantGame) -> bool {
    let strayed = || {
        game.moves().iter().enumerate().any(|(index, made)| {
            let entry = Book::shipped().get(rules, game.position_after(index));
            Some(made.side) == game.position().turn()
                && entry.is_some_and(|entry| entry.pits().all(|pit| pit != made.pit))
        })
    };
    PerfectStart::of(rules, game.position()).is_some_and(|start| !(start.is_deep && strayed()))
}

/// The nodes after which she gives up a proof that she owes. A game that did not begin at a deep
/// start may stand anywhere, even where a proof takes minutes.
fn patience(rules: Solvable, game: &VariantGame) -> Option<u64> {
    let start = PerfectStart::of(rules, game.position())?;
    (start.is_deep && !start.is(game.start())).then_some(NODES_OFF_A_DEEP_BOOK)
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Pit, Rules, Setup, Side};

    use super::*;

    #[test]
    fn she_owes_no_proof_once_another_has_left_a_deep_book_in_her_seat() {
        let rules = Rules::Kalah;
        // Her book never opens with pit 1. After that alone, it is the rival who has strayed.
        for (seeds, pits, owes) in
            [(5, &[1, 6][..], false), (5, &[1], true), (4, &[1, 6], true), (6, &[], false)]
        {
            let start = Position::start(&[seeds; 6], Side::South).unwrap();
            let mut game = VariantGame::new(Setup::new(rules, start).unwrap());
            for &pit in pits {
                game.play(Pit::try_from(pit).unwrap()).unwrap();
            }
            assert_eq!(owes_a_proof(rules.into(), &game), owes, "{}", game.position());
        }
    }

    #[test]
    fn a_proof_has_a_limit_only_in_a_deep_game_that_began_elsewhere() {
        for (position, has_limit) in [
            ("5,5,5,5,5,5/5,5,5,5,5,5 0 0 n", false),
            ("4,6,5,5,5,5/5,5,5,5,5,5 0 0 s", true),
            ("3,5,4,4,4,4/4,4,4,4,4,4 0 0 s", false),
        ] {
            let start = Position::parse(position, Rules::Kalah).unwrap();
            let game = VariantGame::new(Setup::new(Rules::Kalah, start).unwrap());
            assert_eq!(patience(Rules::Kalah.into(), &game).is_some(), has_limit, "{position}");
        }
    }
}
