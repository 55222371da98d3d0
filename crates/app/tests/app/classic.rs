use serde_json::json;

use crate::support::Running;

#[test]
fn the_app_opens_on_a_new_classic_game_with_the_player_to_move() {
    let app = Running::new();
    assert_eq!(app.board()["rows"], json!({ "s": [4, 4, 4, 4, 4, 4], "n": [4, 4, 4, 4, 4, 4] }));
    assert_eq!(app.table()["rules"], "kalah");
    assert_eq!(app.table()["awaitsPerson"], true);
    assert!(app.take_searches().is_empty(), "an idle app searches nothing");
}

#[test]
fn the_view_tells_where_each_pit_would_land() {
    let moves =
        Running::at("classic", "kalah", "1,0,0,3,0,8/1,1,1,1,5,1 0 0 s").board()["moves"].take();
    let mut expected = json!([
        { "pit": 1, "landing": "s2", "freeTurn": false, "captured": 6, "takes": ["s2", "n5"], "ends": false },
        { "pit": 4, "landing": "s", "freeTurn": true, "captured": 0, "takes": [], "ends": false },
        { "pit": 6, "landing": "s1", "freeTurn": false, "captured": 0, "takes": [], "ends": false },
    ]);
    let plain = json!({
        "spares": [], "claims": false, "tolls": { "s": 0, "n": 0 }, "relays": 0, "ending": null,
    });
    for made in expected.as_array_mut().unwrap() {
        made.as_object_mut().unwrap().extend(plain.as_object().unwrap().clone());
    }
    assert_eq!(moves, expected);
}

#[test]
fn a_double_tap_sows_once() {
    let app = Running::new();
    let revision = app.revision();
    app.send(json!({ "type": "sow", "pit": 3, "revision": revision }));
    app.send(json!({ "type": "sow", "pit": 4, "revision": revision }));
    assert_eq!(app.table()["sowings"], 1);
}

#[test]
fn a_tap_on_peppers_turn_is_refused() {
    let app = Running::new();
    app.sow(1);
    assert_eq!(app.try_sow(2).unwrap_err().code(), "notYourTurn");
    assert_eq!(app.table()["sowings"], 1);
}

#[test]
fn an_empty_pit_is_refused_with_its_cause() {
    let app = Running::new();
    app.sow(3);
    assert_eq!(app.try_sow(3).unwrap_err().to_string(), "South's pit 3 is empty");
}

#[test]
fn a_reply_that_arrives_after_undo_or_a_new_game_is_dropped() {
    for command in ["undo", "playAgain"] {
        let app = Running::new();
        app.sow(1);
        let late = app.take_searches();
        app.ask(command);
        // The same side is to move in the same position, so only the revision tells them apart.
        app.sow(1);
        assert_eq!(late.len(), 1);
        late.into_iter().for_each(|search| search());
        assert_eq!(app.table()["sowings"], 1, "after {command}");
        app.run_searches();
        assert_eq!(app.table()["awaitsPerson"], true);
    }
}

#[test]
fn every_move_reaches_the_page_once_and_in_order() {
    let app = Running::new();
    app.play_out();
    let updates = app.updates();
    let revisions: Vec<_> = updates.iter().map(|update| update["revision"].as_u64()).collect();
    let sowings = app.table()["sowings"].as_u64().unwrap();
    assert_eq!(revisions, (0..=sowings).map(Some).collect::<Vec<_>>());
    assert!(updates[1..].iter().all(|update| update["steps"][0]["kind"] == "lift"));
    assert!(app.table()["ending"].is_object());
}

#[test]
fn undo_takes_back_the_players_sowing_with_peppers_reply() {
    let app = Running::new();
    let start = app.board();
    app.sow(3);
    let after_free_turn = app.board();
    app.sow(6);
    app.run_searches();
    app.ask("undo");
    assert_eq!((app.board(), &app.update()["jump"]), (after_free_turn, &json!(true)));
    let app = app.restart();
    app.ask("undo");
    assert_eq!((app.board(), &app.table()["canUndo"]), (start, &json!(false)));
}

#[test]
fn undo_leaves_peppers_opening_move() {
    let app = Running::new();
    app.set(json!({ "first": "pepper" }));
    app.ask("playAgain");
    app.run_searches();
    let opened = app.board();
    app.ask("undo");
    assert_eq!(app.board(), opened);
}

#[test]
fn undo_after_the_end_leaves_no_result_showing() {
    let app = Running::new();
    app.play_out();
    app.ask("undo");
    assert!(app.table()["ending"].is_null());
    assert_eq!(app.table()["awaitsPerson"], true);
}

#[test]
fn pepper_repeats_her_reply_after_undo_but_not_her_games() {
    let app = Running::new();
    let mut endings = Vec::new();
    for _ in 0..4 {
        app.sow(1);
        app.run_searches();
        let replied = app.board();
        app.ask("undo");
        app.sow(1);
        app.run_searches();
        assert_eq!(app.board(), replied);
        app.play_out();
        endings.push((app.board(), app.table()["sowings"].take()));
        app.ask("playAgain");
    }
    assert!(endings.iter().any(|ending| *ending != endings[0]));
}

#[test]
fn a_hint_marks_a_pit_until_the_next_move() {
    let app = Running::at("classic", "kalah", "1,0,0,0,0,2/1,1,1,1,20,1 0 0 s");
    app.hint();
    assert_eq!(app.table()["hint"]["kind"], "searching");
    app.run_searches();
    let hint = app.table()["hint"].take();
    assert_eq!((&hint["pit"], &hint["reason"]), (&json!(1), &json!("capture")));
    app.sow(1);
    assert_eq!(app.table()["hint"]["kind"], "none");
}

#[test]
fn a_hint_for_an_earlier_position_is_never_shown() {
    let app = Running::new();
    app.hint();
    app.sow(3);
    app.run_searches();
    assert_eq!(app.table()["hint"]["kind"], "none");
}

#[test]
fn pepper_rests_in_the_background_and_plays_on_afterwards() {
    let app = Running::new();
    app.sow(1);
    app.ask("pause");
    app.run_searches();
    assert_eq!(app.table()["sowings"], 1);
    app.ask("resume");
    app.run_searches();
    assert_eq!(app.table()["awaitsPerson"], true);
}
