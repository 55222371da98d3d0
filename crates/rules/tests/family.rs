//! The games beyond Kalah. In `cases/family`, the moves and games come from an independent
//! implementation. The counts are that one's and those of Aalina (Oware), 9Qumalaqv2 (Toguz
//! Kumalak) and Teamuchin/online-mangala-website (Mangala).

use mancala_rules::{
    Ending, IllegalMove, Motion, Move, Pit, Place, Rules, Setup, Side, Variant, VariantGame,
};
use serde::{Deserialize, de::DeserializeOwned};

fn read<T: DeserializeOwned>(lines: &str, count: usize) -> Vec<T> {
    assert_eq!(lines.lines().count(), count);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn game(variant: Variant, position: &str) -> VariantGame {
    VariantGame::new(Setup::new(variant, variant.parse(position).unwrap()).unwrap())
}

fn play(game: &mut VariantGame, pit: i64) -> (Move, Vec<Motion>) {
    game.play_motions(game.variant().pit(pit).unwrap()).unwrap()
}

fn place(row: Side, pit: i64) -> Place {
    Place::Pit(row, Variant::Toguz.pit(pit).unwrap())
}

#[test]
fn every_move_matches_the_independent_implementation() {
    #[derive(Debug, Deserialize)]
    struct Case {
        rules: Variant,
        position: String,
        legal: Vec<u8>,
        pit: i64,
        after: String,
        free_turn: bool,
        captured: u8,
    }
    for case in read::<Case>(include_str!("cases/family/moves.jsonl"), 315) {
        let mut game = game(case.rules, &case.position);
        let legal: Vec<u8> = case.rules.legal_pits(game.start()).map(Pit::number).collect();
        assert_eq!(legal, case.legal, "{case:?}");
        let (made, _) = play(&mut game, case.pit);
        assert_eq!(made.position.to_string(), case.after, "{case:?}");
        assert_eq!((made.free_turn, made.captured), (case.free_turn, case.captured), "{case:?}");
    }
}

#[test]
fn every_game_ends_as_in_the_independent_implementation() {
    #[derive(Deserialize)]
    struct Case {
        #[serde(flatten)]
        game: VariantGame,
        r#final: String,
        repetition: bool,
    }
    for case in read::<Case>(include_str!("cases/family/games.jsonl"), 48) {
        assert_eq!(case.game.position().to_string(), case.r#final);
        let end = case.game.moves().last().unwrap().end;
        assert_eq!(end == Some(Ending::Repetition), case.repetition, "{}", case.r#final);
    }
}

#[test]
fn every_move_count_matches_the_other_programs() {
    #[derive(Debug, Deserialize)]
    struct Case {
        rules: Variant,
        position: String,
        depth: u32,
        count: u64,
    }
    for case in read::<Case>(include_str!("cases/family/perft.jsonl"), 8) {
        let start = case.rules.parse(&case.position).unwrap();
        assert_eq!(case.rules.perft(&start, case.depth), case.count, "{case:?}");
    }
}

#[test]
fn games_that_start_as_kalah_does_are_not_kalah() {
    for variant in [Variant::Mangala, Variant::Oware, Variant::Avalanche] {
        let game = VariantGame::new(Setup::usual(variant, Side::South));
        assert_eq!(game.start().to_string(), "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s");
        assert_eq!((variant.kalah(), game.setup().board(), game.to_kalah()), (None, None, None));
    }
}

#[test]
fn in_mangala_a_capture_that_empties_the_rivals_row_gives_the_rival_what_is_left() {
    let (made, motions) = play(&mut game(Variant::Mangala, "5,3/1,0 0 0 s"), 2);
    assert_eq!(made.position.to_string(), "0,0/0,0 3 6 -");
    let sweep = Motion::Sweep { side: Side::South, to: Side::North, seeds: 6 };
    let end = Motion::End { reason: Ending::RowEmpty { side: Side::North } };
    assert!(motions.ends_with(&[sweep, end]), "{motions:?}");
}

#[test]
fn a_grand_slam_shows_the_pits_that_it_spares() {
    let (made, motions) = play(&mut game(Variant::Oware, "4,0,2/1,2,0 5 5 s"), 3);
    assert_eq!((made.position.to_string().as_str(), made.captured), ("4,0,0/2,3,0 5 5 n", 0));
    let Some(Motion::Spare { places, .. }) = motions.last() else { panic!("{motions:?}") };
    assert_eq!(**places, [place(Side::North, 2), place(Side::North, 1)]);
}

#[test]
fn a_pit_that_does_not_feed_a_starving_rival_is_forbidden() {
    let (mut game, pit) = (game(Variant::Oware, "2,2,0/0,0,0 5 5 s"), Pit::from_index(0));
    assert_eq!(game.play(pit), Err(IllegalMove::Forbidden { side: Side::South, pit }));
    assert!(game.legal_moves().map(|made| made.pit.number()).eq([2]));
}

/// Two seeds chase each other round the board, and are back after four moves.
fn chase(moves: usize) -> VariantGame {
    let mut game = game(Variant::Oware, "1,0/1,0 3 3 s");
    for pit in [1, 1, 2, 2].into_iter().take(moves) {
        play(&mut game, pit);
    }
    game
}

#[test]
fn the_first_position_to_come_back_ends_the_game() {
    let (made, motions) = play(&mut chase(3), 2);
    assert_eq!(made.position.to_string(), "0,0/0,0 4 4 -");
    assert_eq!(motions.last(), Some(&Motion::End { reason: Ending::Repetition }));
}

#[test]
fn whether_a_move_ends_the_game_depends_on_the_moves_before() {
    let played = chase(3);
    let mut afresh = game(Variant::Oware, &played.position().to_string());
    assert_eq!(play(&mut afresh, 2).0.end, None);
    assert_eq!((played.perft(2), Variant::Oware.perft(played.position(), 2)), (0, 1));
}

#[test]
fn a_position_that_was_taken_back_is_no_repetition() {
    let mut game = chase(2);
    game.truncate(1);
    assert_eq!(play(&mut game, 1).0.end, None);
}

#[test]
fn a_tuzdyk_is_claimed_and_then_takes_the_seeds_of_both_players() {
    let mut game = game(Variant::Toguz, "4,1,2/2,5,5 9 9 s");
    let (made, motions) = play(&mut game, 3);
    assert_eq!((made.position.to_string().as_str(), made.captured), ("4,1,1/x,5,5 12 9 n", 3));
    let pit = place(Side::North, 1);
    assert_eq!(motions.last(), Some(&Motion::Claim { side: Side::South, pit }));

    let (made, motions) = play(&mut game, 3);
    assert_eq!((made.position.to_string().as_str(), made.captured), ("5,2,2/x,5,1 13 9 s", 0));
    assert_eq!(motions.last(), Some(&Motion::DropThrough { pit, side: Side::South }));
}

#[test]
fn a_tuzdyk_that_the_rules_could_not_give_is_refused() {
    for rows in ["x,x,1/1,1,1", "1,1,x/1,1,1", "x,1,1/X,1,1"] {
        let refusal = Variant::Toguz.parse(&format!("{rows} 3 3 s")).unwrap_err().to_string();
        assert!(refusal.ends_with("cannot be a tuzdyk here"), "{refusal}");
    }
    let claimed = "x,1,1/1,x,1 3 3 s";
    assert!(Variant::Oware.parse(claimed).is_err());
    assert!(Setup::new(Rules::Kalah, Variant::Toguz.parse(claimed).unwrap()).is_err());
}

#[test]
fn the_first_player_can_win_a_relay_game_before_the_rival_moves() {
    for (variant, pits) in [
        (Variant::Avalanche, &[2, 1, 4, 6, 4, 5, 2, 4, 6][..]),
        (Variant::Congkak, &[1, 2, 7, 7, 1, 3, 5, 1, 2, 2, 5]),
    ] {
        let mut game = VariantGame::new(Setup::usual(variant, Side::South));
        assert!(pits.iter().all(|&pit| play(&mut game, pit).0.side == Side::South));
        assert!(game.position().store(Side::South) > game.position().total_seeds() / 2);
    }
}
