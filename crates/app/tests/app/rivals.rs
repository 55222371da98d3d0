use serde_json::json;

use crate::support::Running;

#[test]
fn every_board_is_played_to_its_end_and_counted_apart() {
    let app = Running::new();
    let boards = app.ask("listBoards")["boards"].take();
    let targets: Vec<_> = (0..6).map(|index| boards[index]["board"]["target"].as_u64()).collect();
    assert_eq!(targets, [50, 25, 13, 22, 31, 49].map(Some));
    for (index, card) in boards.as_array().unwrap().iter().enumerate() {
        app.send(json!({ "type": "playPepper", "board": card["layout"] }));
        assert_eq!((&app.board(), &app.table()["layout"]), (&card["board"], &card["layout"]));
        app.play_out();
        let tally = app.view()["statistics"][index].take();
        assert_eq!((&tally["board"], &tally["played"]), (&card["layout"], &json!(1)));
    }
}

#[test]
fn each_mode_keeps_its_own_game_across_a_restart() {
    let app = Running::new();
    app.sow(3);
    let classic = app.board();
    app.send(json!({ "type": "playPepper", "board": "sprint" }));
    app.sow(2);
    let rivals = app.board();
    let app = app.restart();
    assert_eq!(app.board(), rivals);
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    assert_eq!(app.board(), classic);
}

#[test]
fn a_reply_meant_for_one_mode_is_not_played_in_another() {
    let app = Running::new();
    app.sow(1);
    app.send(json!({ "type": "playPepper", "board": "kalaha" }));
    app.run_searches();
    assert_eq!(app.table()["sowings"], 0);
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    app.run_searches();
    assert_eq!(app.table()["awaitsPerson"], true);
}

#[test]
fn a_mode_without_a_game_cannot_be_opened() {
    let app = Running::new();
    let refused = app.try_send(json!({ "type": "openMode", "mode": "rivals" }));
    assert_eq!(refused.unwrap_err().code(), "noGame");
    assert_eq!(app.table()["mode"], "classic");
}

#[test]
fn pepper_plays_on_while_the_player_is_skipped() {
    let app = Running::at("rivals", "rivals", "0,0,0,1/1,1,0,0 10 11 s");
    app.sow(4);
    assert_eq!(app.update()["steps"][2], json!({ "kind": "skip", "side": "s" }));
    app.run_searches();
    assert_eq!(app.table()["ending"]["winner"], "n");
}
