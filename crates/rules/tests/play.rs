use mancala_rules::{Board, EndReason, Game, Pit, Position, Rules, Side, Sowing, Step};

fn play(rules: Rules, position: &str, pit: i64) -> (Sowing, Vec<Step>) {
    let position = Position::parse(position, rules).unwrap();
    rules.play_steps(&position, Pit::try_from(pit).unwrap()).unwrap()
}

#[test]
fn a_seed_facing_an_empty_pit_stays_only_under_the_usual_rule() {
    let position = "1,0,3/2,0,2 0 0 s";
    assert_eq!(play(Rules::Kalah, position, 1).0.position.to_string(), "0,1,3/2,0,2 0 0 n");
    for rules in [Rules::KalahEmpty, Rules::Rivals] {
        assert_eq!(play(rules, position, 1).0.position.to_string(), "0,0,3/2,0,2 1 0 n");
    }
}

#[test]
fn exactly_one_lap_always_captures() {
    for rules in Rules::ALL {
        assert_eq!(play(rules, "7,0,0/0,5,0 0 9 s", 1).0.captured, 2);
        assert_eq!(play(rules, "8,0,0/0,5,0 0 9 s", 1).0.captured, 0);
        assert_eq!(play(rules, "14,0,0/0,5,0 0 9 s", 1).0.captured, 0);
    }
}

#[test]
fn an_empty_row_ends_a_classic_game_even_on_a_free_turn() {
    let (sowing, steps) = play(Rules::Kalah, "0,1/2,3 4 0 s", 2);
    assert!(!sowing.free_turn);
    assert_eq!(sowing.position.to_string(), "0,0/0,0 5 5 -");
    let reason = EndReason::RowEmpty { side: Side::South };
    assert_eq!(steps[2..], [Step::Sweep { side: Side::North, seeds: 5 }, Step::End { reason }]);
}

#[test]
fn a_rivals_player_without_pearls_is_skipped_even_on_an_extra_turn() {
    let (sowing, steps) = play(Rules::Rivals, "0,1/2,3 4 0 s", 2);
    assert_eq!(sowing.position.to_string(), "0,0/2,3 5 0 n");
    assert_eq!(steps[2..], [Step::Skip { side: Side::South }]);
}

#[test]
fn each_board_has_its_target() {
    let targets = Board::ALL.map(|board| Rules::Rivals.target(&board.start(Side::South)));
    assert_eq!(targets, [50, 25, 13, 22, 31, 49].map(Some));
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (rules, text, cause) in [
        (Rules::Kalah, "", "0 parts"),
        (Rules::Kalah, "4,4 0 0 s", "separated by one '/'"),
        (Rules::Kalah, "4,x/4,4 0 0 s", "\"x\" is not a number"),
        (Rules::Kalah, "4,-1/4,4 0 0 s", "\"-1\" is not a number"),
        (Rules::Kalah, "4,4/4 0 0 s", "2 pits but North's has 1"),
        (Rules::Kalah, "1,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1 0 0 s", "9 pits"),
        (Rules::Kalah, "100/100 100 0 s", "300 seeds"),
        (Rules::Kalah, "4/4 0 0 w", "the mover is \"w\""),
        (Rules::Kalah, "0/4 0 0 n", "the game is over"),
        (Rules::Kalah, "4/4 0 0 -", "not over"),
        (Rules::Rivals, "1/1 9 0 n", "the game is over"),
        (Rules::Rivals, "0/4 0 0 s", "South has nothing to sow"),
    ] {
        let error = Position::parse(text, rules).unwrap_err().to_string();
        assert!(error.contains(cause), "{text:?} gave {error:?}");
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_cause() {
    let refusal = |position: &str, pit| {
        let position = Position::parse(position, Rules::Kalah).unwrap();
        Rules::Kalah.play(&position, Pit::try_from(pit).unwrap()).unwrap_err().to_string()
    };
    assert_eq!(refusal("0,1/1,1 0 0 s", 1), "South's pit 1 is empty");
    assert_eq!(refusal("0,1/1,1 0 0 s", 3), "there is no pit 3 on a board of 2 pits a side");
    assert_eq!(refusal("0,0/0,0 1 2 -", 1), "the game is over");
}

#[test]
fn a_serialised_game_with_an_illegal_move_is_refused() {
    let text = r#"{"rules":"kalah","start":"2,2/2,2 0 0 s","pits":[1,1]}"#;
    let error = serde_json::from_str::<Game>(text).unwrap_err().to_string();
    assert!(error.starts_with("move 2 is illegal: South's pit 1 is empty"), "{error}");
}
