//! The solver against plain minimax over the rules crate.

use std::collections::HashMap;

use mancala_engine::{Goal, Limit, Solvable, Value, VariantSolver};
use mancala_rules::{Outcome, Position, Side};
use proptest::{prelude::*, test_runner::RngSeed};

/// South's final margin; in a race, only its sign.
pub fn minimax(
    rules: impl Into<Solvable>,
    position: &Position,
    seen: &mut HashMap<Position, i32>,
) -> i32 {
    let rules: Solvable = rules.into();
    let Some(mover) = position.turn() else {
        let margin = position.margin(Side::South);
        return if rules.is_race() { margin.signum() } else { margin };
    };
    if let Some(&margin) = seen.get(position) {
        return margin;
    }
    let margins =
        rules.variant().legal_moves(position).map(|made| minimax(rules, &made.position, seen));
    let margin = if mover == Side::South { margins.max() } else { margins.min() }.unwrap();
    seen.insert(*position, margin);
    margin
}

/// Boards of every width, with as many seeds as minimax can bear: enough for laps on narrow ones.
fn small_positions() -> impl Strategy<Value = (Solvable, Position)> {
    let drops = prop::collection::vec(0..840 * 2_usize, 2..100);
    (prop::sample::select(Solvable::ALL), 1..=8_usize, drops, [0..6_u8, 0..6_u8], 0..2_usize)
        .prop_filter_map("not a position", |(rules, pits, drops, stores, side)| {
            let mut places = vec![0; 2 * pits];
            for drop in drops.iter().take([100, 24, 13, 10, 8, 7, 6, 6][pits - 1]) {
                places[drop % (2 * pits)] += 1;
            }
            let rows = places.split_at(pits).into();
            Some((rules, rules.variant().position(rows, stores, Some(Side::BOTH[side])).ok()?))
        })
}

#[test]
fn two_threads_agree_with_minimax_where_six_pits_are_lapped() {
    for rules in [Solvable::Mangala, Solvable::Avalanche] {
        let mut seen = HashMap::new();
        for position in ["0,0,0,14,0,0/0,0,1,0,0,0 0 0 s", "0,0,0,0,0,1/0,0,0,0,0,15 0 0 n"] {
            let position = rules.variant().parse(position).unwrap();
            let mut solver = VariantSolver::new(1).with_threads(2);
            let value =
                solver.value(rules, &position, Side::South, Goal::Margin, &Limit::default());
            assert_eq!(value.unwrap().margin, Some(minimax(rules, &position, &mut seen)));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 450,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_solver_agrees_with_minimax((rules, position) in small_positions(), megabytes in 0..2_usize) {
        let (mut solver, mut seen) = (VariantSolver::new(megabytes), HashMap::new());
        for goal in [Goal::Outcome, Goal::Margin] {
            let mut expected = vec![None; position.pits()];
            for made in rules.variant().legal_moves(&position) {
                let south = minimax(rules, &made.position, &mut seen);
                let margin = if made.side == Side::South { south } else { -south };
                expected[made.pit.index()] = Some(Value {
                    outcome: Outcome::from_margin(margin),
                    margin: (goal == Goal::Margin && !rules.is_race()).then_some(margin),
                });
            }
            let (pit, value) = solver.best(rules, &position, goal, &Limit::default()).unwrap();
            prop_assert_eq!(Some(value), *expected.iter().max().unwrap());
            prop_assert_eq!(Some(value), expected[pit.index()]);
            prop_assert_eq!(solver.pits(rules, &position, goal, &Limit::default()), Some(expected));
        }
    }
}
