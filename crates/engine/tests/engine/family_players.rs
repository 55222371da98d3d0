//! What Pepper must know in the games beyond Kalah.

use mancala_engine::{Hint, Level, Player, Stop};
use mancala_rules::{Ending, Outcome, Setup, Side, Variant, VariantGame};

use crate::{
    games::{long_game, replay},
    variants::play,
};

/// The pits that the hint and each of `levels` choose, with several seeds.
fn choices(game: &VariantGame, levels: &[Level]) -> Vec<u8> {
    let stop = &Stop::default();
    let mut pits = vec![Hint::of(game, stop).unwrap().pit.number()];
    for &level in levels {
        let seeds = if level >= Level::Sharp { 0..1 } else { 0..20 };
        let choose = |seed| Player::Level(level).choose(game, seed, stop);
        pits.extend(seeds.map(|seed| choose(seed).unwrap().pit.number()));
    }
    pits.dedup();
    pits
}

/// The one pit that repeats a position, which must tie the game.
fn repeating_pit(game: &VariantGame) -> u8 {
    let made = game.legal_moves().find(|made| made.end == Some(Ending::Repetition)).unwrap();
    assert_eq!(made.position.outcome(made.side), Some(Outcome::Tie));
    made.pit.number()
}

#[test]
fn when_ahead_she_avoids_a_repetition_that_would_tie() {
    for (start, pits, winning) in [
        ("0,1,0,0,0,0/1,0,1,0,0,1 23 21 n", "12633441255", 2),
        ("1,0,0,1,0,2/0,0,1,0,0,0 20 23 s", "13243561425614253", 3),
    ] {
        let game = replay(Variant::Oware, start, pits);
        assert_ne!(repeating_pit(&game), winning);
        assert_eq!(choices(&game, &Level::ALL), [winning], "{start}");
    }
}

#[test]
fn when_behind_she_saves_the_game_by_repetition() {
    let pits = "66112332445366152132461354256136122344553662132435415612233462455";
    let game = replay(Variant::Oware, "0,1,1,0,0,1/0,0,0,0,0,1 21 23 n", pits);
    assert_eq!(game.legal_moves().count(), 3);
    assert_eq!(choices(&game, &Level::ALL), [repeating_pit(&game)]);
}

#[test]
fn a_search_repeats_despite_a_lead_in_store_if_playing_on_loses() {
    let game = replay(Variant::Oware, "1,1,1,0,0,1/0,1,0,0,0,0 20 23 s", "32632445115");
    assert_eq!(choices(&game, &[Level::Sharp, Level::Master]), [repeating_pit(&game)]);
}

#[test]
fn gentle_loses_to_the_beginner_more_often_than_she_wins() {
    for variant in [Variant::Oware, Variant::Toguz, Variant::Mangala] {
        let players = [Player::Level(Level::Gentle), Player::Beginner];
        let game = |seed| play(variant, Side::BOTH[seed as usize % 2], players, seed);
        let balance: i32 =
            (0..300).map(|seed| game(seed).position().margin(Side::South).signum()).sum();
        assert!(balance < -30, "{variant} {balance}");
    }
}

/// Her store when her first turn is over. She is shown the moves so far only if `with_history`.
fn first_turn(variant: Variant, level: Level, seed: u64, with_history: bool) -> u8 {
    let mut game = VariantGame::new(Setup::usual(variant, Side::North));
    while game.position().turn() == Some(Side::North) {
        if !with_history {
            game = VariantGame::new(Setup::new(variant, *game.position()).unwrap());
        }
        game.play(Player::Level(level).choose(&game, seed, &Stop::default()).unwrap().pit).unwrap();
    }
    game.position().store(Side::North)
}

#[test]
fn gentle_and_steady_bank_at_most_a_third_in_the_first_turn_of_a_relay_game() {
    for (variant, third) in [(Variant::Avalanche, 16), (Variant::Congkak, 32)] {
        for (level, seeds) in [(Level::Gentle, 500), (Level::Steady, 20)] {
            for seed in 0..seeds {
                let store = first_turn(variant, level, seed, seed.is_multiple_of(2));
                assert!(store <= third, "{variant} {level} {seed}: {store}");
            }
        }
    }
}

#[test]
fn sharp_wins_avalanche_from_the_even_start_before_the_rival_moves() {
    assert!(first_turn(Variant::Avalanche, Level::Sharp, 1, true) > 24);
}

#[test]
fn a_thousand_moves_of_history_do_not_shorten_her_search() {
    let long = long_game(1000);
    let afresh = VariantGame::new(Setup::new(Variant::Oware, *long.position()).unwrap());
    let sharp = Player::Level(Level::Sharp);
    let depth = |game| sharp.choose(game, 1, &Stop::default()).unwrap().depth;
    assert!(long.legal_moves().count() > 1);
    assert!(depth(&long) + 1 >= depth(&afresh));
}
