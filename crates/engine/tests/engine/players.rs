use std::{collections::BTreeSet, thread, time::Duration};

use mancala_engine::{Boss, Level, Player, Reason, Stop, choose, choose_within, hint};
use mancala_rules::{Board, Position, Rules, Side};

use crate::games::{pits, play, south_won};

const GENTLE: Player = Player::Level(Level::Gentle);
const STEADY: Player = Player::Level(Level::Steady);
const SHARP: Player = Player::Level(Level::Sharp);

fn classic(first: Side) -> Position {
    Position::start(&[4; 6], first).unwrap()
}

/// Every pit that `player` picks, over twenty seeds.
fn picks(player: Player, rules: Rules, position: &str) -> Vec<u8> {
    let position = Position::parse(position, rules).unwrap();
    let pick = |seed| choose(player, rules, &position, seed, &Stop::default()).unwrap().pit;
    (0..20).map(|seed| pick(seed).number()).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Of `games` Classic games with the first move alternating, those that `player` wins.
fn wins(player: Player, rival: Player, games: u64) -> usize {
    let game =
        |seed| play(Rules::Kalah, classic(Side::BOTH[seed as usize % 2]), [player, rival], seed);
    (0..games).map(game).filter(south_won).count()
}

/// These games change only when a level is meant to, and then the docs' tables change too.
#[test]
fn a_seed_plays_the_same_game_on_every_processor() {
    let sungka = Board::Sungka.start(Side::South);
    let games = [
        play(Rules::Kalah, classic(Side::South), [Player::Random, Player::Beginner], 1),
        play(Rules::KalahEmpty, classic(Side::North), [GENTLE, STEADY], 2),
        play(Rules::Kalah, classic(Side::South), [STEADY, SHARP], 3),
        play(Rules::Rivals, sungka, [SHARP, Player::Boss(Boss::Inky)], u64::MAX),
    ];
    assert_eq!(
        games.each_ref().map(pits),
        [
            "532561653645625331542656241355465634",
            "626261546262114165",
            "6252614563452563665344611365656",
            "1336147621574774757366216574361465"
        ]
    );
}

#[test]
fn no_level_answers_the_same_play_the_same_way_every_time() {
    for level in [GENTLE, STEADY, SHARP] {
        let opening = |seed| {
            let mut position = classic(Side::South);
            for _ in 0..12 {
                let pit = match position.turn() {
                    Some(Side::North) => {
                        choose(level, Rules::Kalah, &position, seed, &Stop::default()).unwrap().pit
                    }
                    _ => position.legal_pits().next().unwrap(),
                };
                position = Rules::Kalah.play(&position, pit).unwrap().position;
            }
            position.to_string()
        };
        assert!((0..8).map(opening).collect::<BTreeSet<_>>().len() > 1, "{level}");
    }
}

#[test]
fn a_player_moves_alike_from_either_seat() {
    let south = play(Rules::Kalah, classic(Side::South), [STEADY, GENTLE], 9);
    let north = play(Rules::Kalah, classic(Side::North), [GENTLE, STEADY], 9);
    assert_eq!(pits(&south), pits(&north));
}

#[test]
fn the_beginner_takes_the_nearest_free_turn_then_the_biggest_capture() {
    let beginner = |position| picks(Player::Beginner, Rules::Kalah, position);
    assert_eq!(beginner("1,0,4,3,0,0/1,1,1,1,9,1 0 0 s"), [4]);
    assert_eq!(beginner("1,0,1,0,0,2/1,1,3,1,9,1 0 0 s"), [1]);
    assert_eq!(beginner("1,0,1,0,0,2/1,1,9,1,9,1 0 0 s"), [1, 3]);
    assert_eq!(beginner("1,1,0,0,0,2/1,1,1,0,1,1 0 0 s"), [1, 2, 6]);
}

#[test]
fn the_levels_stand_where_they_should_against_the_beginner() {
    assert!((700..=800).contains(&wins(Player::Beginner, GENTLE, 1000)));
    assert!((750..=950).contains(&wins(STEADY, Player::Beginner, 1000)));
    assert!(wins(SHARP, Player::Beginner, 20) >= 19);
}

#[test]
fn sharp_keeps_her_chances_on_sprint_where_the_second_player_is_lost() {
    let start = Board::Sprint.start(Side::North);
    let game = |seed| play(Rules::Rivals, start, [SHARP, Player::Beginner], seed);
    let wins = (0..100).map(game).filter(south_won).count();
    assert!(wins >= 50, "{wins}");
}

#[test]
fn a_run_of_free_turns_does_not_hide_the_reply_from_steady() {
    // Four sowings and no more would pick pit 4, then pit 3: each starts a run of free turns
    // that fills her view, and ends eight or nine seeds worse once North has replied.
    assert_eq!(picks(STEADY, Rules::Kalah, "6,0,0,3,0,1/1,8,0,0,10,9 7 3 s"), [6]);
    assert_eq!(picks(STEADY, Rules::Kalah, "10,5,4,1,1,1/4,0,7,2,0,0 7 6 s"), [6]);
}

#[test]
fn sharp_searches_twelve_sowings_deep_in_a_crowded_position() {
    for seeds in 3..=5 {
        let start = Position::start(&[seeds; 6], Side::South).unwrap();
        assert!(choose(SHARP, Rules::Kalah, &start, 0, &Stop::default()).unwrap().depth >= 12);
    }
}

#[test]
fn an_immediate_win_comes_before_a_larger_capture_later() {
    // Pit 1 captures two and wins. The extra turn of pit 4 would lead to a capture of seven.
    let bosses = Boss::ALL.map(Player::Boss);
    for player in Level::ALL.map(Player::Level).into_iter().chain(bosses) {
        assert_eq!(picks(player, Rules::Rivals, "1,0,1,1/6,0,1,0 11 3 s"), [1], "{player}");
    }
}

#[test]
fn a_skipped_rival_is_left_unfed_until_the_winning_move() {
    for player in [STEADY, SHARP] {
        assert_eq!(picks(player, Rules::Rivals, "1,0,0,6/0,0,0,0 11 6 s"), [1], "{player}");
    }
}

#[test]
fn every_player_copes_with_the_oddest_boards() {
    let odd = [
        "1/1 0 0 s",
        "63/64 0 0 n",
        "0,0,0,0,0,0,0,126/1,0,0,0,0,0,0,0 0 0 s",
        "8,7,6,5,4,3,2,1/8,7,6,5,4,3,2,1 0 0 s",
    ];
    let players = [Player::Random, GENTLE, STEADY, SHARP, Player::Boss(Boss::Ember)];
    for (rules, text) in Rules::ALL.into_iter().flat_map(|rules| odd.map(|text| (rules, text))) {
        let position = Position::parse(text, rules).unwrap();
        for player in players {
            let choice = choose(player, rules, &position, 4, &Stop::default()).unwrap();
            assert!(rules.play(&position, choice.pit).is_ok(), "{player} {rules} {text}");
        }
    }
}

#[test]
fn nobody_moves_in_a_finished_game_or_after_a_stop() {
    let over = Position::parse("0,0/0,0 3 1 -", Rules::Kalah).unwrap();
    let stopped = Stop::default();
    stopped.stop();
    for player in [Player::Random, GENTLE, STEADY, SHARP, Player::Boss(Boss::Pip)] {
        assert_eq!(choose(player, Rules::Kalah, &over, 0, &Stop::default()), None);
        assert_eq!(choose(player, Rules::Kalah, &classic(Side::South), 0, &stopped), None);
    }
    assert_eq!(hint(Rules::Kalah, &over, &Stop::default()), None);
    assert_eq!(hint(Rules::Kalah, &classic(Side::South), &stopped), None);
}

#[test]
fn a_stop_ends_a_search_that_has_an_hour() {
    let (stop, hour) = (Stop::default(), Duration::from_secs(3600));
    let start = Board::Grand.start(Side::South);
    thread::scope(|scope| {
        let search = scope.spawn(|| choose_within(SHARP, Rules::Rivals, &start, 0, hour, &stop));
        stop.stop();
        assert_eq!(search.join().unwrap(), None);
    });
}

#[test]
fn a_hint_tells_what_its_pit_really_does() {
    let game = play(Rules::Kalah, classic(Side::South), [STEADY, STEADY], 2);
    let mut reasons = Vec::new();
    for moves in 0..game.sowings().len() {
        let position = game.position_after(moves);
        let hint = hint(Rules::Kalah, position, &Stop::default()).unwrap();
        let sowing = Rules::Kalah.play(position, hint.pit).unwrap();
        assert_eq!(hint.reason == Reason::FreeTurn, sowing.free_turn);
        assert_eq!(hint.reason == Reason::Capture, sowing.captured > 0);
        reasons.push(hint.reason);
    }
    for reason in [Reason::FreeTurn, Reason::Capture, Reason::Strongest] {
        assert!(reasons.contains(&reason), "the game never called for {reason:?}");
    }
}
