use mancala_rules::{Board, Position, Rules, Setup, Side, Variant, VariantGame};
use serde_json::json;

const SPRINT: &str = "3,3,3,3/3,3,3,3 0 0 s";

#[test]
fn a_board_is_stored_and_never_guessed() {
    let named = Setup::of_board(Board::Sprint, Side::South);
    let unnamed = Setup::new(Rules::Rivals, *named.start()).unwrap();
    assert_eq!((named.board(), unnamed.board()), (Some(Board::Sprint), None));
    assert_eq!(unnamed.with_board(Board::Sprint), Ok(named));
    for (setup, written) in [
        (named, json!({ "rules": "rivals", "start": SPRINT, "board": "sprint" })),
        (unnamed, json!({ "rules": "rivals", "start": SPRINT })),
    ] {
        assert_eq!(json!(setup), written);
        assert_eq!(serde_json::from_value::<Setup>(written).unwrap(), setup);
    }
}

#[test]
fn a_game_keeps_its_board() {
    let written = json!({ "rules": "rivals", "start": SPRINT, "board": "sprint", "pits": [2, 4] });
    let game: VariantGame = serde_json::from_value(written.clone()).unwrap();
    assert_eq!(json!(game), written);
}

#[test]
fn a_new_start_keeps_the_boards_name_only_if_it_fits() {
    let named = Setup::of_board(Board::Sprint, Side::South);
    let board = |start| named.with_start(named.variant().parse(start).unwrap()).unwrap().board();
    assert_eq!(board("0,4,4,4/3,3,3,3 0 0 n"), Some(Board::Sprint));
    assert_eq!(board("0,4,4,4/3,3,3,3 1 0 n"), None);
}

#[test]
fn another_mover_keeps_the_tuzdyks_and_must_have_a_move() {
    let passed = |variant: Variant, position| {
        variant.with_mover(&variant.parse(position).unwrap(), Side::North).map(|it| it.to_string())
    };
    assert_eq!(passed(Variant::Toguz, "2,x,4/1,5,3 3 0 s").unwrap(), "2,x,4/1,5,3 3 0 n");
    assert!(passed(Rules::Rivals.into(), "1,2/0,0 0 0 s").is_err());
}

#[test]
fn a_position_of_one_game_is_checked_before_it_starts_another() {
    let start = Position::parse("1,2/0,0 0 0 s", Rules::Rivals).unwrap();
    let refusal = Setup::new(Variant::Mangala, start).unwrap_err().to_string();
    assert_eq!(refusal, "the game is over under mangala rules, so the mover must be '-'");
}

#[test]
fn a_bad_stored_game_is_refused_with_its_cause() {
    for (field, value, cause) in [
        ("rules", json!("chess"), "unknown rules \"chess\": expected one of kalah, "),
        ("rules", json!("mangala"), "sprint is a board of rivals, not of mangala"),
        ("board", json!("grand"), "grand is not a board of 4 pits a side and 24 seeds"),
        ("board", json!("round"), "unknown variant `round`"),
        ("start", json!("3,3/3 0 0 s"), "the start is invalid: South's row has 2 pits"),
        ("pits", json!([2, 2]), "move 2 is illegal: South's pit 2 is empty"),
        ("pits", json!([5]), "move 1 is illegal: there is no pit 5 on a board of 4"),
        ("pits", json!([2, -1]), "move 2 is illegal: there is no pit -1"),
    ] {
        let mut game = json!({ "rules": "rivals", "start": SPRINT, "board": "sprint", "pits": [] });
        game[field] = value;
        let error = serde_json::from_value::<VariantGame>(game).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}
