//! Solves that are saved and resumed.

use mancala_engine::{Advance, Goal, Limit, LongSolve, Solvable, Stop, VariantSolver};
use mancala_rules::{Position, Rules, Side};

fn fresh(rules: Solvable, position: &Position, megabytes: usize, threads: usize) -> LongSolve {
    LongSolve::new(VariantSolver::new(megabytes).with_threads(threads), rules, position).unwrap()
}

fn saved(solve: &LongSolve) -> Vec<u8> {
    let mut file = Vec::new();
    solve.save(&mut file).unwrap();
    file
}

#[test]
fn a_solve_resumed_at_every_pause_closes_in_on_the_value_from_both_sides() {
    let start = Position::start(&[4; 4], Side::South).unwrap();
    let (unlimited, brief) = (Limit::default(), Limit::nodes(1_000, &Stop::default()));
    let mut pauses = 0;
    for (&rules, goal) in
        Solvable::ALL.iter().flat_map(|it| [(it, Goal::Margin), (it, Goal::Outcome)])
    {
        let values = VariantSolver::new(8).pits(rules, &start, goal, &unlimited).unwrap();
        let best = values.iter().max().unwrap().unwrap();
        let mut solve = fresh(rules, &start, 1, 1);
        let (pit, value) = loop {
            let before = solve.margins();
            match solve.advance(goal, &brief) {
                Advance::Solved(pit, value) => break (pit, value),
                Advance::Tightened => {
                    let (least, most) = solve.margins();
                    assert!(before.0 <= least && most <= before.1 && before != (least, most));
                    assert!(best.margin.is_none_or(|margin| (least..=most).contains(&margin)));
                }
                _ => {
                    pauses += 1;
                    let next = fresh(rules, &start, 1 + pauses % 3, 1 + pauses % 2);
                    let next = next.resumed(&saved(&solve)[..]).unwrap();
                    assert_eq!(
                        (next.margins(), next.progress().nodes()),
                        (before, solve.progress().nodes())
                    );
                    solve = next;
                }
            }
        };
        assert_eq!((value, values[pit.index()]), (best, Some(best)), "{rules}");
    }
    assert!(pauses > 20, "{pauses}");
}

#[test]
fn both_bounds_of_six_pits_of_six_move_within_the_first_nodes() {
    let start = Position::start(&[6; 6], Side::South).unwrap();
    let mut solve = fresh(Rules::Kalah.into(), &start, 8, 1);
    while solve.progress().nodes() < 200_000 {
        solve.advance(Goal::Margin, &Limit::nodes(20_000, &Stop::default()));
    }
    let (least, most) = solve.margins();
    assert!(least > -66 && most < 66, "from {least} to {most}");
}

#[test]
fn a_checkpoint_with_any_byte_changed_lost_or_added_is_refused() {
    let (rules, start) = (Rules::Kalah.into(), Position::start(&[2; 4], Side::South).unwrap());
    let mut solve = fresh(rules, &start, 1, 1);
    while solve.advance(Goal::Outcome, &Limit::default()) == Advance::Tightened {}
    let file = saved(&solve);
    let opens = |file: &[u8]| fresh(rules, &start, 0, 1).resumed(file).is_ok();
    assert!(opens(&file) && file.len() > saved(&fresh(rules, &start, 1, 1)).len());
    for place in 0..file.len() {
        let mut changed = file.clone();
        changed[place] ^= 1 << (place % 8);
        assert!(!opens(&changed) && !opens(&file[..place]), "byte {place}");
    }
    assert!(!opens(&[&file[..], b"\n"].concat()));
}
