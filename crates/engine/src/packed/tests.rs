use mancala_rules::{Position, Rules, Side};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

/// Any position with a mover: sparse or crowded, with up to 127 seeds in one pit.
fn positions() -> impl Strategy<Value = (Rules, Position)> {
    let seeds = prop_oneof![8 => Just(0), 10 => 0..4_u8, 5 => 0..20_u8, 1 => 0..=127_u8];
    let places = prop::collection::vec(seeds, 18);
    (0..3_usize, 1..=8_usize, places, 0..2_usize).prop_filter_map(
        "not a position",
        |(rules, pits, places, side)| {
            let rules = Rules::ALL[rules];
            let rows = [&places[..pits], &places[8..8 + pits]];
            let stores = [places[16], places[17]];
            Some((rules, Position::new(rules, rows, stores, Some(Side::BOTH[side])).ok()?))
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
    fn a_packed_move_is_the_move_of_the_rules((rules, position) in positions()) {
        let mover = position.turn().unwrap();
        let packed = Packed::new(&position, mover);
        let sower = Sower::new(rules, position.pits());
        prop_assert!(packed.rows.own.legal().eq(position.legal_pits().rev().map(|pit| pit.index())));
        prop_assert_eq!(packed.rows.seeds(), position.seeds_in_play());
        for sowing in rules.sowings(&position) {
            let (seat, turn) = match sowing.position.turn() {
                None => (mover, Turn::Over),
                Some(next) if next == mover => (mover, Turn::Same),
                Some(next) => (next, Turn::Rival),
            };
            let position = Packed::new(&sowing.position, seat);
            let expected = Child { position, turn, captured: sowing.captured };
            prop_assert_eq!(sower.play(&packed, sowing.pit.index()), expected);
        }
    }
}
