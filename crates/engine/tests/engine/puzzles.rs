use std::collections::{HashMap, HashSet};

use mancala_engine::{Grade, Puzzle, Stop, Theme, UnsoundPuzzle};
use mancala_rules::{Outcome, Side, Sowing};

use crate::minimax::minimax;

#[test]
fn plain_minimax_finds_one_solution_to_each_small_puzzle() {
    let small: Vec<_> =
        Puzzle::shipped().iter().filter(|p| p.start().seeds_in_play() <= 10).collect();
    assert!(small.len() >= 20);
    for puzzle in small {
        let (solution, mut seen) = (puzzle.solution(), HashMap::new());
        let mut outcome = |sowing: &Sowing| {
            Outcome::from_margin(minimax(puzzle.rules(), &sowing.position, &mut seen))
        };
        for (index, right) in
            solution.sowings().iter().enumerate().filter(|(_, s)| s.side == Side::South)
        {
            let moves = puzzle.rules().sowings(solution.position_after(index));
            let solving: Vec<_> = moves.filter(|s| outcome(s) >= puzzle.goal()).collect();
            assert_eq!(solving, [*right], "{puzzle}");
        }
    }
}

#[test]
fn every_theme_and_grade_is_there_under_both_kinds_of_rules() {
    for race in [false, true] {
        let puzzles = || Puzzle::shipped().iter().filter(|puzzle| puzzle.rules().is_race() == race);
        for theme in Theme::ALL {
            assert!(puzzles().filter(|puzzle| puzzle.theme() == theme).count() >= 10, "{theme}");
        }
        for grade in Grade::ALL {
            assert!(puzzles().filter(|puzzle| puzzle.grade() == grade).count() >= 10, "{grade}");
        }
    }
    let ids: HashSet<u32> = Puzzle::shipped().iter().map(Puzzle::id).collect();
    assert_eq!(ids.len(), Puzzle::shipped().len());
}

#[test]
fn no_daily_puzzle_comes_twice_in_half_a_year() {
    for first in [-90, 20_000] {
        assert_eq!((first..first + 183).map(Puzzle::daily).collect::<HashSet<_>>().len(), 183);
    }
}

#[test]
fn every_wrong_first_move_is_refuted() {
    for puzzle in Puzzle::shipped().iter().step_by(20) {
        for pit in puzzle.start().legal_pits() {
            let refutation = puzzle.refute(0, pit, &Stop::default());
            assert_eq!(refutation.is_none(), pit == puzzle.solution().sowings()[0].pit);
            if let Some(refutation) = refutation {
                assert!(refutation.standing.outcome().unwrap() < puzzle.goal());
                assert_eq!(refutation.fault.line.pits().next(), Some(pit));
            }
        }
    }
}

#[test]
fn a_wrong_goal_or_label_fails_the_proof() {
    let win = Puzzle::shipped().iter().find(|puzzle| puzzle.goal() == Outcome::Win).unwrap();
    let altered = |from: &str, to: &str| {
        let text = Puzzle::write_all(std::slice::from_ref(win)).replace(from, to);
        Puzzle::read_all(&text).unwrap()[0].verify(&Stop::default())
    };
    assert_eq!(altered("win", "win"), Ok(()));
    assert!(matches!(altered("win", "tie"), Err(UnsoundPuzzle::Outcome { .. })));
    let other = Theme::ALL.into_iter().find(|&theme| theme != win.theme()).unwrap();
    assert_eq!(
        altered(&win.theme().to_string(), &other.to_string()),
        Err(UnsoundPuzzle::Mislabelled)
    );
}
