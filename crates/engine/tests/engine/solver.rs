//! `cases/solved.jsonl` comes from an independent implementation. The values of the starts are
//! those of Irving, Donkers and Uiterwijk, "Solving Kalah" (2000), and of LifesLight/CMancala.

use std::time::Instant;

use mancala_engine::{Goal, Limit, Solver, Stop, Value};
use mancala_rules::{Board, Outcome, Pit, Position, Rules, Side};
use serde::Deserialize;

fn start(pits: usize, seeds: u8) -> Position {
    Position::start(&vec![seeds; pits], Side::South).unwrap()
}

fn margin(solver: &mut Solver, rules: Rules, position: &Position) -> i32 {
    let value = solver.value(rules, position, Side::South, Goal::Margin, &Limit::default());
    value.unwrap().margin.unwrap()
}

#[test]
fn every_value_matches_the_independent_implementation() {
    #[derive(Debug, Deserialize)]
    struct Case {
        rules: Rules,
        position: String,
        outcomes: Vec<Option<Outcome>>,
        margins: Option<Vec<Option<i32>>>,
    }
    let lines = include_str!("../cases/solved.jsonl").lines();
    let cases: Vec<Case> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 120);
    let mut solver = Solver::new(32);
    for case in cases {
        let position = Position::parse(&case.position, case.rules).unwrap();
        let values = solver.pits(case.rules, &position, Goal::Margin, &Limit::default()).unwrap();
        let outcomes: Vec<_> = values.iter().map(|value| Some((*value)?.outcome)).collect();
        let margins: Vec<_> = values.iter().map(|value| (*value)?.margin).collect();
        assert_eq!(outcomes, case.outcomes, "{case:?}");
        assert_eq!(margins, case.margins.clone().unwrap_or(vec![None; values.len()]), "{case:?}");
    }
}

#[test]
fn the_small_starts_have_their_published_margins() {
    let published: [(usize, &[i32]); 3] =
        [(4, &[2, 6, 8, 2, 2, 0]), (5, &[0, 0, 8, 12]), (6, &[2, 10, 2])];
    let mut solver = Solver::new(64);
    for (pits, margins) in published {
        for (seeds, &expected) in (1..).zip(margins) {
            let found = margin(&mut solver, Rules::KalahEmpty, &start(pits, seeds));
            assert_eq!(found, expected, "{pits} pits of {seeds}");
        }
    }
    assert_eq!(margin(&mut solver, Rules::Kalah, &start(6, 3)), 2);
}

#[test]
fn sprint_is_won_by_the_middle_pits() {
    let start = Board::Sprint.start(Side::South);
    let values = Solver::new(8).pits(Rules::Rivals, &start, Goal::Margin, &Limit::default());
    let expected = [Outcome::Loss, Outcome::Win, Outcome::Win, Outcome::Tie];
    assert_eq!(values.unwrap(), expected.map(|outcome| Some(Value { outcome, margin: None })));
}

#[test]
fn a_solver_with_almost_no_memory_is_slower_but_right() {
    let (mut cramped, mut roomy) = (Solver::new(0), Solver::new(16));
    assert_eq!(margin(&mut cramped, Rules::KalahEmpty, &start(4, 4)), 2);
    assert_eq!(margin(&mut roomy, Rules::KalahEmpty, &start(4, 4)), 2);
    assert!(cramped.progress().nodes() > 2 * roomy.progress().nodes());
}

#[test]
fn several_threads_reach_the_same_result() {
    let mut solver = Solver::new(32).with_threads(3);
    let best = solver.best(Rules::Kalah, &start(6, 3), Goal::Margin, &Limit::default()).unwrap();
    assert_eq!(best, (Pit::from_index(4), Value { outcome: Outcome::Win, margin: Some(2) }));
}

#[test]
fn every_kind_of_limit_ends_a_search_that_is_out_of_reach() {
    let stop = Stop::default();
    let limits = [
        Limit::nodes(20_000, &Stop::default()),
        Limit { deadline: Some(Instant::now()), ..Limit::default() },
        Limit { stop: stop.clone(), ..Limit::default() },
    ];
    stop.stop();
    for limit in limits {
        let (mut solver, grand) = (Solver::new(8), Board::Grand.start(Side::South));
        assert_eq!(solver.best(Rules::Rivals, &grand, Goal::Outcome, &limit), None);
        assert!(solver.progress().nodes() < 21_000);
    }
}

#[test]
fn searches_that_were_cut_short_leave_nothing_false_behind() {
    let (mut solver, limit) = (Solver::new(8), Limit::nodes(600, &Stop::default()));
    let mut attempts = (0..10_000)
        .map(|_| solver.value(Rules::KalahEmpty, &start(4, 6), Side::South, Goal::Margin, &limit));
    assert_eq!(attempts.next(), Some(None));
    assert_eq!(attempts.flatten().next().unwrap().margin, Some(0));
}
