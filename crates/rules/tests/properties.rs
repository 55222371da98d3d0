//! What must hold in every game of `Variant::ALL`.

use std::collections::HashMap;

use mancala_rules::{Motion, Pit, Place, Position, Setup, Side, Variant, VariantGame};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

/// Far more moves than any game takes.
const ENDLESS: usize = 100_000;

/// Seeds strewn over a board of any size that the variant takes.
fn strewn(variant: Variant) -> impl Strategy<Value = Position> {
    let seeds = || prop_oneof![3 => 0..3u8, 3 => 0..8u8, 1 => 0..30u8];
    let rows = (1..=variant.limits().pits)
        .prop_flat_map(move |pits| (vec(seeds(), pits), vec(seeds(), pits)));
    (rows, [0..20u8, 0..20u8], select(&Side::BOTH[..])).prop_filter_map(
        "finished, or too many seeds",
        move |((south, north), stores, turn)| {
            variant.position([&south, &north], stores, Some(turn)).ok()
        },
    )
}

/// A position some way into a game from the usual start.
fn reached(variant: Variant) -> impl Strategy<Value = Position> {
    (select(&Side::BOTH[..]), picks()).prop_map(move |(first, picks)| {
        let game = played(Setup::usual(variant, first), picks);
        *game.position_after(game.moves().len() - 1)
    })
}

/// Positions that have a mover.
fn positions() -> impl Strategy<Value = (Variant, Position)> {
    select(Variant::ALL).prop_flat_map(|variant| {
        (Just(variant), prop_oneof![4 => strewn(variant), 1 => reached(variant)])
    })
}

fn picks() -> impl Strategy<Value = Vec<usize>> {
    vec(0..100usize, 1..60)
}

/// Makes the legal move that each of `picks` chooses, until they or the game end.
fn played(setup: Setup, picks: impl IntoIterator<Item = usize>) -> VariantGame {
    let mut game = VariantGame::new(setup);
    for pick in picks {
        let legal: Vec<_> = game.legal_moves().collect();
        if legal.is_empty() {
            break;
        }
        let chosen = legal[pick % legal.len()];
        assert_eq!(game.play(chosen.pit), Ok(chosen));
    }
    game
}

fn games() -> impl Strategy<Value = VariantGame> {
    (positions(), picks())
        .prop_map(|((variant, start), picks)| played(Setup::new(variant, start).unwrap(), picks))
}

fn row(variant: Variant, pits: usize) -> impl Iterator<Item = Pit> {
    (1..=pits as i64).map(move |number| variant.pit(number).unwrap())
}

fn seeds_by_place(variant: Variant, position: &Position) -> HashMap<Place, u8> {
    let pits = |side| row(variant, position.pits()).map(move |pit| Place::Pit(side, pit));
    Side::BOTH
        .into_iter()
        .flat_map(|side| pits(side).chain([Place::Store(side)]))
        .map(|place| (place, position.seeds(place)))
        .collect()
}

/// Moves `seeds` as a board that knows no rule would.
fn replay(seeds: &mut HashMap<Place, u8>, motions: &[Motion]) {
    let mut in_hand = 0;
    for &motion in motions {
        assert_eq!(
            in_hand > 0,
            matches!(motion, Motion::Drop { .. } | Motion::DropThrough { .. }),
            "{motions:?}"
        );
        match motion {
            Motion::Lift { from, seeds: lifted, .. }
            | Motion::Relay { from, seeds: lifted, .. } => {
                *seeds.get_mut(&from).unwrap() -= lifted;
                in_hand = lifted;
            }
            Motion::Drop { to } => {
                *seeds.get_mut(&to).unwrap() += 1;
                in_hand -= 1;
            }
            Motion::DropThrough { side, .. } => {
                *seeds.get_mut(&Place::Store(side)).unwrap() += 1;
                in_hand -= 1;
            }
            Motion::Capture { side, places, seeds: claimed } => {
                assert_eq!(bank(seeds, |place| places.contains(&place), side), claimed);
            }
            Motion::Sweep { side, to, seeds: claimed } => {
                let in_row = |place| matches!(place, Place::Pit(owner, _) if owner == side);
                assert_eq!(bank(seeds, in_row, to), claimed);
            }
            _ => {}
        }
    }
    assert_eq!(in_hand, 0, "{motions:?}");
}

fn bank(seeds: &mut HashMap<Place, u8>, empties: impl Fn(Place) -> bool, to: Side) -> u8 {
    let emptied = seeds.iter_mut().filter(|(place, _)| empties(**place));
    let taken = emptied.map(|(_, seeds)| std::mem::take(seeds)).sum();
    *seeds.get_mut(&Place::Store(to)).unwrap() += taken;
    taken
}

#[test]
fn every_variant_has_one_name_of_its_own() {
    for &variant in Variant::ALL {
        let name = variant.name();
        assert_eq!((variant.to_string().as_str(), name.parse()), (name, Ok(variant)));
        assert_eq!(serde_json::to_value(variant).unwrap(), name);
        assert_eq!(serde_json::from_value::<Variant>(name.into()).unwrap(), variant);
    }
}

#[test]
fn every_variant_takes_its_limits_and_refuses_more() {
    for &variant in Variant::ALL {
        let (pits, seeds) = (variant.limits().pits, variant.limits().seeds);
        let south_to_move =
            |row: &[u8], stores| variant.position([row, row], stores, Some(Side::South));
        let spare = seeds - 2 * pits as u8;
        let full = south_to_move(&vec![1; pits], [spare / 2, spare - spare / 2]).unwrap();
        assert_eq!((full.pits(), full.total_seeds()), (pits, seeds));
        assert_eq!(variant.legal_moves(&full).count(), pits);

        let too_wide = south_to_move(&vec![1; pits + 1], [0, 0]).unwrap_err().to_string();
        assert!(too_wide.ends_with(&format!("but 1 to {pits} are supported")), "{too_wide}");
        let too_many = south_to_move(&[1], [seeds - 1, 0]).unwrap_err().to_string();
        assert!(too_many.ends_with(&format!("but at most {seeds} are supported")), "{too_many}");
        assert!(variant.pit(0).is_err() && variant.pit(pits as i64 + 1).is_err());
    }
}

#[test]
fn every_variant_has_a_usual_start_for_either_side() {
    for &variant in Variant::ALL {
        let start = variant.start(Side::South);
        assert_eq!((start.turn(), start.seeds_in_play()), (Some(Side::South), start.total_seeds()));
        assert_eq!(variant.start(Side::North), start.mirrored());
        let setup = Setup::usual(variant, Side::South);
        assert_eq!((*setup.start(), setup.mirrored()), (start, Setup::usual(variant, Side::North)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300 * Variant::ALL.len() as u32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn seeds_are_conserved_and_stores_never_shrink((variant, before) in positions()) {
        for after in variant.legal_moves(&before).map(|made| made.position) {
            prop_assert_eq!(after.total_seeds(), before.total_seeds());
            for side in Side::BOTH {
                prop_assert!(after.store(side) >= before.store(side));
            }
        }
    }

    #[test]
    fn the_legal_pits_are_exactly_those_that_play((variant, before) in positions()) {
        let legal: Vec<Pit> = variant.legal_pits(&before).collect();
        let plays = |&pit: &Pit| variant.play(&before, pit).is_ok();
        prop_assert_eq!(&legal, &row(variant, variant.limits().pits).filter(plays).collect::<Vec<_>>());
        prop_assert_eq!(&legal, &variant.legal_moves(&before).map(|made| made.pit).collect::<Vec<_>>());
        prop_assert!(!legal.is_empty());
    }

    #[test]
    fn motions_replayed_give_the_position((variant, before) in positions()) {
        for pit in variant.legal_pits(&before) {
            let (made, motions) = variant.play_motions(&before, pit).unwrap();
            prop_assert_eq!(Ok(made), variant.play(&before, pit));
            let mut seeds = seeds_by_place(variant, &before);
            replay(&mut seeds, &motions);
            prop_assert_eq!(seeds, seeds_by_place(variant, &made.position));
        }
    }

    #[test]
    fn a_move_says_what_its_motions_show((variant, before) in positions()) {
        for pit in variant.legal_pits(&before) {
            let (made, motions) = variant.play_motions(&before, pit).unwrap();
            let side = before.turn().unwrap();
            let begins = matches!(motions[0], Motion::Lift { from, .. } if from == Place::Pit(side, pit));
            prop_assert!(begins);
            let last_drop = motions.iter().rev().find_map(|motion| match *motion {
                Motion::Drop { to } | Motion::DropThrough { pit: to, .. } => Some(to),
                _ => None,
            });
            prop_assert_eq!(last_drop, Some(made.landing));

            let shown = motions.iter().find_map(|motion| match *motion {
                Motion::Capture { side, places, seeds } => {
                    Some((side, seeds, made.takes.iter().all(|place| places.contains(place))))
                }
                _ => None,
            });
            prop_assert_eq!(shown, (made.captured > 0).then_some((side, made.captured, true)));
            prop_assert!(made.takes.len() <= made.captured.into());
            prop_assert_eq!(made.takes.first(), (made.captured > 0).then_some(&made.landing));
            prop_assert_eq!(motions.contains(&Motion::FreeTurn { side }), made.free_turn);
            if let Some(reason) = made.end {
                prop_assert_eq!(motions.last(), Some(&Motion::End { reason }));
            }
        }
    }

    #[test]
    fn no_seed_is_sown_into_the_rivals_store((variant, before) in positions()) {
        for pit in variant.legal_pits(&before) {
            let (made, motions) = variant.play_motions(&before, pit).unwrap();
            let into_rivals_store = Motion::Drop { to: Place::Store(!made.side) };
            prop_assert!(!motions.contains(&into_rivals_store));
        }
    }

    #[test]
    fn a_game_is_over_exactly_when_no_move_is_legal((variant, before) in positions()) {
        for made in variant.legal_moves(&before) {
            prop_assert_eq!(variant.legal_pits(&made.position).count() == 0, made.end.is_some());
            prop_assert_eq!(made.position.turn().is_none(), made.end.is_some());
        }
    }

    #[test]
    fn mirrored_positions_play_mirrored((variant, before) in positions()) {
        for made in variant.legal_moves(&before) {
            let mirror = variant.play(&before.mirrored(), made.pit).unwrap();
            prop_assert_eq!(mirror.position, made.position.mirrored());
            prop_assert_eq!((mirror.free_turn, mirror.captured), (made.free_turn, made.captured));
        }
    }

    #[test]
    fn every_game_ends((variant, start) in positions(), picks in picks()) {
        let game = played(Setup::new(variant, start).unwrap(), picks.into_iter().cycle().take(ENDLESS));
        prop_assert_eq!(game.position().turn(), None);
        prop_assert_eq!(variant.parse(&game.position().to_string()), Ok(*game.position()));
    }

    #[test]
    fn notation_round_trips((variant, before) in positions()) {
        for position in variant.legal_moves(&before).map(|made| made.position).chain([before]) {
            prop_assert_eq!(variant.parse(&position.to_string()), Ok(position));
        }
    }

    #[test]
    fn a_serialised_game_reads_back_the_same(game in games()) {
        let text = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<VariantGame>(&text).unwrap(), game);
    }

    #[test]
    fn moves_taken_back_can_be_made_again(game in games(), kept in 0..20usize) {
        let mut again = game.clone();
        again.truncate(kept);
        prop_assert_eq!(again.position(), game.position_after(kept));
        for &made in game.moves().iter().skip(kept) {
            prop_assert_eq!(again.play_motions(made.pit).unwrap().0, made);
        }
        prop_assert_eq!(again, game);
    }
}
