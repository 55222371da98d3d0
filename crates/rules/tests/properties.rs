use std::collections::HashMap;

use mancala_rules::{Game, Pit, Place, Position, Rules, Side, Step};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn positions() -> impl Strategy<Value = (Rules, Position)> {
    let seeds = || prop_oneof![3 => 0..3u8, 3 => 0..8u8, 1 => 0..30u8];
    let rows = (1..=8usize).prop_flat_map(move |pits| (vec(seeds(), pits), vec(seeds(), pits)));
    (select(&Rules::ALL[..]), rows, [0..20u8, 0..20u8], select(&Side::BOTH[..])).prop_filter_map(
        "finished, or too many seeds",
        |(rules, (south, north), stores, turn)| {
            Some((rules, Position::new(rules, [&south, &north], stores, Some(turn)).ok()?))
        },
    )
}

fn seeds_by_place(position: &Position) -> HashMap<Place, u8> {
    let pits = |side| (0..position.pits()).map(move |i| Place::Pit(side, Pit::from_index(i)));
    Side::BOTH
        .into_iter()
        .flat_map(|side| pits(side).chain([Place::Store(side)]))
        .map(|place| (place, position.seeds(place)))
        .collect()
}

fn replay(seeds: &mut HashMap<Place, u8>, step: Step) {
    let (side, from, claimed) = match step {
        Step::Lift { from, seeds: lifted, .. } => {
            return assert_eq!(seeds.insert(from, 0), Some(lifted));
        }
        Step::Drop { to } => return *seeds.get_mut(&to).unwrap() += 1,
        Step::Capture { side, landing, across, seeds } => (side, vec![landing, across], seeds),
        Step::Sweep { side, seeds: swept } => {
            let in_row = |place: &Place| matches!(place, Place::Pit(owner, _) if *owner == side);
            (side, seeds.keys().copied().filter(in_row).collect(), swept)
        }
        Step::FreeTurn { .. } | Step::Skip { .. } | Step::End { .. } => return,
    };
    let taken: u8 = from.into_iter().map(|place| seeds.insert(place, 0).unwrap()).sum();
    assert_eq!(taken, claimed);
    *seeds.get_mut(&Place::Store(side)).unwrap() += taken;
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn seeds_are_conserved_and_stores_never_shrink((rules, before) in positions()) {
        for after in rules.sowings(&before).map(|sowing| sowing.position) {
            prop_assert_eq!(after.total_seeds(), before.total_seeds());
            for side in Side::BOTH {
                prop_assert!(after.store(side) >= before.store(side));
            }
        }
    }

    #[test]
    fn steps_replayed_give_the_position((rules, before) in positions()) {
        for pit in before.legal_pits() {
            let (sowing, steps) = rules.play_steps(&before, pit).unwrap();
            let mut seeds = seeds_by_place(&before);
            steps.into_iter().for_each(|step| replay(&mut seeds, step));
            prop_assert_eq!(seeds, seeds_by_place(&sowing.position));
        }
    }

    #[test]
    fn no_seed_is_sown_into_the_rivals_store((rules, before) in positions()) {
        for pit in before.legal_pits() {
            let (sowing, steps) = rules.play_steps(&before, pit).unwrap();
            let into_rivals_store = Step::Drop { to: Place::Store(!sowing.side) };
            prop_assert!(!steps.contains(&into_rivals_store));
        }
    }

    #[test]
    fn a_game_is_over_exactly_when_no_move_is_legal((rules, before) in positions()) {
        for sowing in rules.sowings(&before) {
            prop_assert_eq!(sowing.position.legal_pits().count() == 0, sowing.end.is_some());
            prop_assert_eq!(sowing.position.turn().is_none(), sowing.end.is_some());
        }
    }

    #[test]
    fn notation_round_trips((rules, before) in positions()) {
        for position in rules.sowings(&before).map(|sowing| sowing.position).chain([before]) {
            prop_assert_eq!(Position::parse(&position.to_string(), rules), Ok(position));
        }
    }

    #[test]
    fn mirrored_positions_play_mirrored((rules, before) in positions()) {
        for sowing in rules.sowings(&before) {
            let mirror = rules.play(&before.mirrored(), sowing.pit).unwrap();
            prop_assert_eq!(mirror.position, sowing.position.mirrored());
            prop_assert_eq!((mirror.free_turn, mirror.captured), (sowing.free_turn, sowing.captured));
        }
    }

    #[test]
    fn a_serialised_game_reads_back_the_same((rules, start) in positions(), picks in vec(0..8usize, 0..40)) {
        let mut game = Game::new(rules, start);
        for pick in picks {
            let legal: Vec<Pit> = game.position().legal_pits().collect();
            if !legal.is_empty() {
                game.play(legal[pick % legal.len()]).unwrap();
            }
        }
        let text = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&text).unwrap(), game);
    }
}
