//! Pepper's twenty strengths, and the rating that chooses among them.

use mancala_engine::{Level, Opponent, Player, Rating, Stop, Strength};
use mancala_rules::{Outcome, Rules, Setup, Side, Variant, VariantGame};

use crate::{games::replay, json::comes_back};

const CLASSIC: Variant = Variant::Kalah(Rules::Kalah);

fn strength(number: i32) -> Opponent {
    Strength::nearest(number).into()
}

/// South's result. The seed also says who opens.
fn result(variant: Variant, players: [Opponent; 2], seed: u64) -> Outcome {
    let mut game = VariantGame::new(Setup::usual(variant, Side::BOTH[seed as usize % 2]));
    while let Some(side) = game.position().turn() {
        game.play(players[side.index()].choose(&game, seed, &Stop::default()).unwrap().pit)
            .unwrap();
    }
    game.position().outcome(Side::South).unwrap()
}

fn percent(results: impl Iterator<Item = Outcome>) -> usize {
    let points = |outcome| match outcome {
        Outcome::Win => 100,
        Outcome::Tie => 50,
        Outcome::Loss => 0,
    };
    let points = Vec::from_iter(results.map(points));
    points.iter().sum::<usize>() / points.len()
}

fn score(variant: Variant, players: [Opponent; 2], games: u64) -> usize {
    percent((0..games).map(|seed| result(variant, players, seed)))
}

#[test]
fn on_classic_each_strength_scores_55_to_70_percent_against_the_one_below() {
    let first = score(CLASSIC, [strength(1), Player::Random.into()], 4000);
    assert!((51..60).contains(&first), "{first}");
    for number in 2..=17 {
        let scored = score(CLASSIC, [strength(number), strength(number - 1)], 800);
        assert!((55..70).contains(&scored), "{number} scores {scored}");
    }
}

#[test]
fn in_every_game_the_strengths_rise() {
    for &variant in Variant::ALL {
        for (weaker, stronger, games) in [(1, 4, 100), (6, 10, 60), (10, 15, 10)] {
            let scored = score(variant, [strength(stronger), strength(weaker)], games);
            assert!(scored > 55, "{variant}: {stronger} scores {scored} against {weaker}");
        }
    }
}

#[test]
fn a_named_level_plays_the_same_by_its_number() {
    let stop = &Stop::default();
    for level in [Level::Gentle, Level::Steady, Level::Sharp] {
        let (by_number, mut game) =
            (Opponent::from(Strength::from(level)), replay(CLASSIC, "4,4,4,4/4,4,4,4 0 0 s", ""));
        while let Some(choice) = Player::Level(level).choose(&game, 3, stop) {
            assert_eq!(by_number.choose(&game, 3, stop), Some(choice));
            game.play(choice.pit).unwrap();
        }
    }
}

#[test]
fn a_weak_pepper_misses_a_long_capture_more_often_than_a_short_one() {
    // Pit 1 captures 7, by one seed or by a whole lap.
    let taken = |start, number| {
        let game = replay(CLASSIC, start, "");
        assert_eq!(game.legal_moves().next().unwrap().captured, 7);
        let choice = |seed| strength(number).choose(&game, seed, &Stop::default()).unwrap();
        (0..200).filter(|&seed| choice(seed).pit.number() == 1).count()
    };
    let (short, long) = ("1,0,2,1,0,0/1,1,1,1,6,1 16 17 s", "13,0,2,1,0,0/1,1,1,1,1,5 10 12 s");
    assert!(
        taken(short, 6) > 190 && taken(long, 6) < 120,
        "{} {}",
        taken(short, 6),
        taken(long, 6)
    );
    assert!(taken(long, 12) > 190, "{}", taken(long, 12));
}

#[test]
fn players_of_fixed_strength_come_to_score_40_to_60_percent_within_ten_games() {
    for own in [2, 5, 9, 13, 16] {
        let careers = (0..60).flat_map(|career| {
            let mut games = Vec::new();
            for number in 0..14 {
                let rival = Rating::of(&games).map_or(Level::Gentle.into(), Rating::next_strength);
                // Sharp and Master would take most of the time, and are seldom reached.
                let rival = rival.min(Strength::nearest(18));
                games.push((
                    rival,
                    result(CLASSIC, [strength(own), rival.into()], career * 14 + number),
                ));
            }
            games.split_off(10).into_iter().map(|(_, outcome)| outcome)
        });
        let scored = percent(careers);
        assert!((40..=60).contains(&scored), "a player of strength {own} scores {scored}");
    }
}

#[test]
fn a_rating_follows_a_player_who_improves() {
    let even = |number| [Outcome::Win, Outcome::Loss].map(|it| (Strength::nearest(number), it));
    let games = [even(6).repeat(50), even(12).repeat(20)].concat();
    assert_eq!(Rating::of(&games[..100]).unwrap().next_strength().number(), 6);
    assert_eq!(Rating::of(&games).unwrap().next_strength().number(), 12);
}

#[test]
fn an_opponent_is_written_as_a_name_or_a_number() {
    let written =
        [strength(7), Player::Beginner.into()].map(|it| serde_json::to_string(&it).unwrap());
    assert_eq!(written, ["7", r#""beginner""#]);
    Strength::all().map(Opponent::from).for_each(|opponent| comes_back(&opponent));
    for number in ["0", "21", "300", "7.5"] {
        let error = number.parse::<Opponent>().unwrap_err().to_string();
        assert_eq!(error, "a strength is a whole number from 1 to 20");
        assert!(serde_json::from_str::<Strength>(number).is_err());
    }
}

#[test]
fn in_a_relay_game_she_holds_back_in_the_first_turn_even_after_a_handicap() {
    for number in [9, 13, 16] {
        let mut game = replay(Variant::Congkak, "7,7,7,7,7,7,7/6,6,6,7,7,7,7 3 0 n", "");
        while game.position().turn() == Some(Side::North) {
            game.play(strength(number).choose(&game, 1, &Stop::default()).unwrap().pit).unwrap();
        }
        assert!(game.position().store(Side::North) <= 98 / 3, "{number}: {}", game.position());
    }
}
