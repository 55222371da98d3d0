//! What holds for every variant.

use std::time::Duration;

use mancala_engine::{Boss, Hint, Level, Player, Reason, Solvable, Stop};
use mancala_rules::{Outcome, Pit, Setup, Side, Variant, VariantGame};

const SHARP: Player = Player::Level(Level::Sharp);
const MASTER: Player = Player::Level(Level::Master);
/// Those whose moves depend on the seed alone.
const REPEATABLE: [Player; 6] = [
    Player::Random,
    Player::Beginner,
    Player::Level(Level::Gentle),
    Player::Level(Level::Steady),
    SHARP,
    Player::Boss(Boss::Bramble),
];

/// A game from the usual start. `players` are South, then North. Every choice must be legal.
pub fn play(variant: Variant, first: Side, players: [Player; 2], seed: u64) -> VariantGame {
    play_some(variant, first, players, seed, usize::MAX)
}

/// The first `moves` of the same.
fn play_some(
    variant: Variant,
    first: Side,
    players: [Player; 2],
    seed: u64,
    moves: usize,
) -> VariantGame {
    let mut game = VariantGame::new(Setup::usual(variant, first));
    while let Some(side) = game.position().turn()
        && game.moves().len() < moves
    {
        let choice = players[side.index()].choose(&game, seed, &Stop::default());
        game.play(choice.unwrap().pit).unwrap();
    }
    game
}

fn pits(game: &VariantGame) -> Vec<Pit> {
    game.moves().iter().map(|made| made.pit).collect()
}

/// `game` as it stood before several of its moves, from the last back to the opening.
fn moments(game: &VariantGame) -> impl Iterator<Item = VariantGame> {
    (0..game.moves().len()).rev().step_by(game.moves().len().div_ceil(8)).map(|moves| {
        let mut earlier = game.clone();
        earlier.truncate(moves);
        earlier
    })
}

/// Of `games` with the first move alternating, those that `player` wins against the beginner.
fn wins(variant: Variant, player: Player, games: u64) -> usize {
    let game =
        |seed| play(variant, Side::BOTH[seed as usize % 2], [player, Player::Beginner], seed);
    let won = |game: &VariantGame| game.position().outcome(Side::South) == Some(Outcome::Win);
    (0..games).map(game).filter(won).count()
}

#[test]
fn a_seed_plays_the_same_legal_game_from_either_seat() {
    for &variant in Variant::ALL {
        for player in REPEATABLE {
            let moves = if variant.kalah().is_some() { usize::MAX } else { 6 };
            let south = play_some(variant, Side::South, [player, Player::Random], 5, moves);
            let north = play_some(variant, Side::North, [Player::Random, player], 5, moves);
            assert_eq!(pits(&south), pits(&north), "{variant} {player}");
        }
    }
}

#[test]
fn steady_and_sharp_beat_the_beginner() {
    for &variant in Variant::ALL {
        assert!(wins(variant, Player::Level(Level::Steady), 100) >= 65, "{variant}");
        let (games, least) = if variant.kalah().is_some() { (4, 3) } else { (1, 1) };
        assert!(wins(variant, SHARP, games) >= least, "{variant}");
    }
}

#[test]
fn master_finds_a_legal_move_even_with_no_time() {
    for &variant in Variant::ALL {
        for mut game in moments(&play(variant, Side::South, [Player::Random; 2], 1)) {
            let choice = MASTER.choose_within(&game, 0, Duration::ZERO, &Stop::default()).unwrap();
            assert!(game.play(choice.pit).is_ok(), "{variant} {}", game.position());
        }
    }
}

#[test]
fn a_hint_is_legal_and_tells_what_its_pit_does() {
    for &variant in Variant::ALL {
        for mut game in moments(&play(variant, Side::North, [Player::Random; 2], 2)) {
            let hint = Hint::of(&game, &Stop::default()).unwrap();
            let made = game.play(hint.pit).unwrap();
            assert_eq!(hint.reason == Reason::FreeTurn, made.free_turn);
            assert_eq!(hint.reason == Reason::Capture, made.captured > 0);
            assert!(hint.proved.is_none() || Solvable::of(variant).is_some());
        }
    }
}

#[test]
fn nobody_moves_in_a_finished_game_or_after_a_stop() {
    let stopped = Stop::default();
    stopped.stop();
    for &variant in Variant::ALL {
        let over = play(variant, Side::South, [Player::Random; 2], 3);
        let new = VariantGame::new(*over.setup());
        for (game, stop) in [(&over, &Stop::default()), (&new, &stopped)] {
            for player in REPEATABLE.into_iter().chain([MASTER]) {
                assert_eq!(player.choose(game, 0, stop), None, "{variant} {player}");
            }
            assert_eq!(Hint::of(game, stop), None, "{variant}");
        }
    }
}
