//! The games that Home shows as small boards.

use serde_json::{Value, json};

use crate::support::Running;

fn listed(app: &Running) -> Vec<Value> {
    let games = app.ask("listUnfinished")["games"].take();
    games.as_array().unwrap().iter().map(|game| json!([game["mode"], game["waits"]])).collect()
}

#[test]
fn a_game_is_listed_with_its_position_from_its_first_move_until_its_end() {
    let app = Running::new();
    assert!(listed(&app).is_empty());
    app.sow(3);
    let board = app.board();
    app.send(json!({ "type": "playBoss", "boss": "pip" }));
    app.sow(2);
    assert_eq!(listed(&app), [json!(["classic", false]), json!(["boss", false])]);
    assert_eq!(app.ask("listUnfinished")["games"][0]["board"], board);
    app.play_out();
    assert_eq!(listed(&app), [json!(["classic", false])]);
}

#[test]
fn a_game_by_message_waits_for_the_player_until_its_turn_is_sent() {
    let app = Running::new();
    let ask = |request| app.send(json!({ "type": "byMessage", "request": request }));
    ask(json!({ "kind": "start", "game": { "game": "oware" } }));
    app.sow(1);
    assert_eq!(listed(&app), [json!(["byMessage", true])]);
    ask(json!({ "kind": "sent" }));
    assert_eq!(listed(&app), [json!(["byMessage", false])]);
    assert_eq!(app.ask("listUnfinished")["games"][0]["key"], app.table()["detail"]["key"]);
}
