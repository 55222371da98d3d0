use mancala_rules::{Place, Position, Side};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

/// Any position with South to move: sparse or crowded, with up to 127 seeds in one pit.
fn positions() -> impl Strategy<Value = (Solvable, Position)> {
    let seeds = prop_oneof![8 => Just(0), 10 => 0..4_u8, 5 => 0..20_u8, 1 => 0..=127_u8];
    let rules = prop::sample::select(Solvable::ALL).prop_filter("a race", |rules| !rules.is_race());
    (rules, 1..=8_usize, prop::collection::vec(seeds, 16)).prop_filter_map(
        "not a position",
        |(rules, pits, places)| {
            let rows = [&places[..pits], &places[8..8 + pits]];
            Some((rules, rules.variant().position(rows, [0, 0], Some(Side::South)).ok()?))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_sowing_by_table_and_its_sweep_are_those_of_the_rules((rules, position) in positions()) {
        let sower = Sower::new(rules, position.pits());
        for made in rules.variant().legal_moves(&position) {
            let Sown { mut rows, mut banked, captured, ends_in_store } =
                sower.sow(Rows::new(&position, Side::South), made.pit.index());
            if rows.own.is_empty() || rows.rival.is_empty() {
                banked += sower.swept(rows);
                rows = Rows::default();
            }
            prop_assert_eq!(rows, Rows::new(&made.position, Side::South));
            prop_assert_eq!((banked, captured), (made.position.store(Side::South), made.captured));
            prop_assert_eq!(ends_in_store, made.landing == Place::Store(Side::South));
        }
    }
}
