use mancala_rules::{Ending, Rules, Setup, Side, VariantGame};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::dice::Dice;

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
    fn a_packed_move_is_the_plain_move_of_the_rules((rules, position) in positions()) {
        let mut packed = Root::packed(rules, &position).unwrap();
        let mut plain = Root::plain(&VariantGame::new(Setup::new(rules, position)?)).unwrap();
        prop_assert!(packed.maker.legal(&packed.node).eq(plain.maker.legal(&plain.node)));
        prop_assert_eq!(packed.node.row_seeds(), plain.node.row_seeds());
        prop_assert_eq!(packed.node.margin(), plain.node.margin());
        prop_assert_eq!(packed.node.rows.seeds(), position.seeds_in_play());
        for index in 0..position.pits() {
            let is_legal = plain.maker.is_legal(&plain.node, index);
            prop_assert_eq!(packed.maker.is_legal(&packed.node, index), is_legal);
        }
        for pit in position.legal_pits() {
            let Child { node, turn, captured, ends_in_store } = plain.play(pit);
            let node = Packed::new(&node.position, node.seat);
            prop_assert_eq!(packed.play(pit), Child { node, turn, captured, ends_in_store });
        }
    }
}

#[test]
fn the_search_has_room_for_the_widest_row_of_every_variant() {
    assert!(Variant::ALL.iter().all(|variant| variant.limits().pits <= WIDEST_ROW));
}

#[test]
fn under_a_repetition_rule_two_ways_to_a_position_differ_until_a_store_grows() {
    let key = |variant: Variant, line: &[usize]| {
        let start = variant.parse("1,0,1,0,0,1/1,0,1,0,0,1 0 0 s").unwrap();
        let game = VariantGame::new(Setup::new(variant, start).unwrap());
        let Root { mut maker, node, .. } = Root::plain(&game).unwrap();
        line.iter().fold(node, |node, &index| maker.play(&node, index).node).key()
    };
    assert_eq!(key(Variant::Avalanche, &[0, 2, 2, 3]), key(Variant::Avalanche, &[2, 2, 0, 3]));
    assert_ne!(key(Variant::Oware, &[0, 2, 2, 3]), key(Variant::Oware, &[2, 2, 0, 3]));
    assert_eq!(key(Variant::Oware, &[0, 2, 2, 3, 5]), key(Variant::Oware, &[2, 2, 0, 3, 5]));
}

#[test]
fn the_plain_maker_finds_the_repetitions_that_a_game_does() {
    let mut repetitions = 0;
    for (variant, start) in [
        (Variant::Oware, "1,0,1/2,0,1 9 9 n"),
        (Variant::Oware, "0,1/1,1 9 9 s"),
        (Variant::Toguz, "1,0,1/1,0,0 9 9 s"),
    ] {
        for seed in 0..200 {
            let setup = Setup::new(variant, variant.parse(start).unwrap()).unwrap();
            let (mut game, mut dice) = (VariantGame::new(setup), Dice::seeded(seed));
            // The first moves are the game's history, and the rest a line of the search.
            let Root { mut maker, mut node, .. } = Root::plain(&game).unwrap();
            while let Some(pit) = dice.pick(variant.legal_pits(game.position())) {
                if game.moves().len() as u64 == seed % 8 {
                    Root { maker, node, .. } = Root::plain(&game).unwrap();
                }
                let (child, made) = (maker.play(&node, pit.index()), game.play(pit).unwrap());
                node = child.node;
                assert_eq!(child.turn == Turn::Over, made.end.is_some());
                assert_eq!(
                    node.margin(),
                    made.position.margin(made.position.turn().unwrap_or(made.side))
                );
                repetitions += u32::from(made.end == Some(Ending::Repetition));
            }
        }
    }
    assert!(repetitions > 20, "{repetitions}");
}
