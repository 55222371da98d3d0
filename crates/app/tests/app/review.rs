use mancala_engine::Stop;
use mancala_rules::Record;
use serde_json::{Value, json};

use crate::{
    history::listed,
    support::{Disk, Running},
};

/// South's pit 1 leaves seven seeds to be captured.
pub const BLUNDER: &str = "[South \"Ada\"]\n1,2,0,1,7,0/1,0,0,2,2,2 16 14 s\n1 {oops} 1";
pub const SMALL: &str = "3,3,3,3/3,3,3,3 0 0 s";

pub fn ask(app: &Running, request: Value) -> Value {
    app.send(json!({ "type": "review", "request": request }))
}

pub fn go(app: &Running, to: usize) {
    ask(app, json!({ "kind": "go", "to": to, "animate": true }));
}

pub fn detail(app: &Running) -> Value {
    app.table()["detail"].take()
}

pub fn reviewing(record: &str) -> Running {
    let app = Running::new();
    assert_eq!(ask(&app, json!({ "kind": "record", "bytes": record.as_bytes() }))["type"], "done");
    app.run_searches();
    app
}

#[test]
fn a_finished_game_is_reviewed_as_the_engine_reviews_its_record() {
    let app = Running::at("rivals", "rivals", SMALL);
    app.sow(1);
    assert!(app.try_send(json!({ "type": "review", "request": { "kind": "table" } })).is_err());
    app.play_out();
    ask(&app, json!({ "kind": "table" }));
    let before = app.updates().len();
    app.run_searches();
    assert!(app.updates().len() > before + 2, "results are shown as they come");

    let write = json!({ "kind": "write", "names": { "s": "A", "n": "B" }, "date": "2027.01.15" });
    let record: Record = ask(&app, write)["text"].as_str().unwrap().parse().unwrap();
    let expected = mancala_engine::review(record.game(), &Stop::default(), |_| {});
    assert_eq!((&detail(&app)["review"], &detail(&app)["done"]), (&json!(expected), &json!(true)));
    assert_eq!((record.tag("North"), record.tag("Date")), (Some("B"), Some("2027.01.15")));

    ask(&app, json!({ "kind": "kept", "key": listed(&app, json!({}))[0]["key"] }));
    app.run_searches();
    assert_eq!(detail(&app)["review"], json!(expected));
    ask(&app, json!({ "kind": "leave" }));
    assert_eq!((&app.table()["mode"], &app.board()["turn"]), (&json!("rivals"), &Value::Null));
}

#[test]
fn leaving_or_pausing_stops_the_work_and_a_stale_review_is_dropped() {
    for leave in [json!({ "type": "openMode", "mode": "classic" }), json!({ "type": "pause" })] {
        let app = Running::new();
        ask(&app, json!({ "kind": "record", "bytes": BLUNDER.as_bytes() }));
        app.send(leave);
        let updates = app.updates().len();
        app.run_searches();
        assert_eq!(app.updates().len(), updates);
    }
    let app = Running::new();
    ask(&app, json!({ "kind": "record", "bytes": BLUNDER.as_bytes() }));
    let stale = app.take_searches();
    ask(&app, json!({ "kind": "record", "bytes": format!("{SMALL}\n1").as_bytes() }));
    app.ask("pause");
    app.ask("resume");
    app.run_searches();
    stale.into_iter().for_each(|search| search());
    assert_eq!(detail(&app)["review"]["moves"].as_array().unwrap().len(), 1);
}

#[test]
fn a_finished_review_outlasts_another_mode_and_being_opened_again() {
    let app = reviewing(BLUNDER);
    let finished = detail(&app);
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    app.send(json!({ "type": "openMode", "mode": "review" }));
    assert_eq!(detail(&app), finished);
    ask(&app, json!({ "kind": "record", "bytes": BLUNDER.as_bytes() }));
    assert_eq!(detail(&app), finished);
    ask(&app, json!({ "kind": "record", "bytes": format!("{SMALL}\n1").as_bytes() }));
    assert_eq!(detail(&app)["review"], Value::Null);
}

#[test]
fn a_step_forward_is_sown_and_any_other_jumps() {
    let app = reviewing(BLUNDER);
    go(&app, 1);
    assert_eq!(
        app.update()["steps"][0],
        json!({ "kind": "lift", "side": "s", "from": "s1", "seeds": 1 })
    );
    assert_eq!(detail(&app)["comment"], "oops");
    assert!(app.try_sow(1).is_err());
    go(&app, 99);
    assert_eq!((&app.update()["jump"], &detail(&app)["at"]), (&json!(true), &json!(2)));
    let board = app.board();
    assert_eq!(app.restart().board(), board);
}

#[test]
fn the_better_line_is_played_out_from_before_the_move() {
    let app = reviewing(BLUNDER);
    let start = app.board();
    go(&app, 1);
    ask(&app, json!({ "kind": "line", "better": true }));
    assert_eq!(app.board(), start);
    let pits = detail(&app)["activity"]["pits"].take();
    assert_eq!(pits[0], detail(&app)["review"]["moves"][0]["best"]);
    for to in 1..=pits.as_array().unwrap().len() {
        ask(&app, json!({ "kind": "follow", "to": to, "animate": true }));
    }
    assert_eq!(detail(&app)["branch"], pits);
}

#[test]
fn trying_again_takes_one_move_at_a_time() {
    let app = reviewing(BLUNDER);
    let start = app.board();
    ask(&app, json!({ "kind": "retry", "at": 1 }));
    assert_eq!(detail(&app)["activity"]["sound"], detail(&app)["review"]["moves"][0]["sound"]);
    app.sow(1);
    assert!(app.try_sow(1).is_err());
    app.ask("undo");
    assert_eq!((app.board(), app.table()["awaitsPerson"].take()), (start, json!(true)));
    let no_mistake = json!({ "type": "review", "request": { "kind": "retry", "at": 2 } });
    assert!(app.try_send(no_mistake).is_err());
}

#[test]
fn exploring_and_playing_on_change_neither_statistics_nor_history() {
    let app = reviewing(SMALL);
    assert_eq!(detail(&app)["activity"]["kind"], "explore");
    app.sow(1);
    assert_eq!(detail(&app)["values"], json!([]), "the last position's values are gone");
    app.run_searches();
    assert_eq!(detail(&app)["values"][3]["standing"]["certainty"], "margin");
    ask(&app, json!({ "kind": "playOn", "level": "gentle" }));
    assert_eq!((&app.table()["people"], &app.table()["near"]), (&json!(["n"]), &json!("n")));
    app.play_out();
    assert_eq!(app.board()["turn"], Value::Null);
    assert_eq!(app.view()["statistics"], json!([]));
    assert!(listed(&app, json!({})).is_empty());
}

#[test]
fn playing_on_takes_any_strength_and_keeps_it_over_a_restart() {
    let activity = |strength: u8| {
        let app = reviewing(SMALL);
        ask(&app, json!({ "kind": "playOn", "level": "gentle", "strength": strength }));
        detail(&app.restart())["activity"].take()
    };
    let unnamed = json!({ "kind": "playOn", "side": "s", "level": "steady", "strength": 16 });
    assert_eq!(activity(16), unnamed);
    assert_eq!(activity(19), json!({ "kind": "playOn", "side": "s", "level": "sharp" }));
}

#[test]
fn a_bad_record_is_answered_with_its_fault_and_changes_nothing() {
    let app = Running::new();
    let before = app.update();
    let reply = ask(&app, json!({ "kind": "record", "bytes": b"\n1. 33" }));
    let cause = json!({ "kind": "emptyPit", "side": "s", "pit": 3 });
    assert_eq!(reply["error"], json!({ "line": 2, "sowing": 2, "text": "33", "cause": cause }));
    assert_eq!(app.update(), before);
}

#[test]
fn the_line_as_played_is_the_games_own() {
    // North misses the capture, which best play makes with pit 1.
    let app = reviewing(&BLUNDER.replace("{oops} 1", "4"));
    go(&app, 1);
    let played = json!([{ "side": "s", "pits": [1] }, { "side": "n", "pits": [4] }]);
    assert_eq!(detail(&app)["played"], played);
    ask(&app, json!({ "kind": "line", "better": false }));
    assert_eq!(detail(&app)["activity"]["pits"], json!([1, 4]));
    ask(&app, json!({ "kind": "refutation" }));
    assert_eq!(detail(&app)["activity"]["pits"][1], 1);
}

#[test]
fn playing_on_as_north_leaves_the_review_as_it_was_turned() {
    let app = reviewing(BLUNDER);
    go(&app, 1);
    assert_eq!(detail(&app)["reader"], Value::Null);
    ask(&app, json!({ "kind": "playOn", "level": "gentle" }));
    assert_eq!((&app.table()["near"], &detail(&app)["reader"]), (&json!("n"), &json!("n")));
    go(&app, 1);
    assert_eq!(app.table()["near"], "s");
}

#[test]
fn playing_on_from_a_bare_position_returns_to_exploring_it() {
    let app = reviewing(SMALL);
    let start = app.board();
    ask(&app, json!({ "kind": "playOn", "level": "gentle" }));
    app.sow(1);
    go(&app, 0);
    app.run_searches();
    assert_eq!((&detail(&app)["activity"]["kind"], app.board()), (&json!("explore"), start));
    assert_eq!(detail(&app)["values"].as_array().unwrap().len(), 4);
}

#[test]
fn a_game_played_on_outlasts_a_visit_to_another_mode_but_not_leaving() {
    let app = reviewing(BLUNDER);
    ask(&app, json!({ "kind": "playOn", "level": "gentle" }));
    app.sow(2);
    let board = app.board();
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    let (app, back) = (app.restart(), json!({ "type": "openMode", "mode": "review" }));
    app.send(back.clone());
    assert_eq!(app.board(), board);
    ask(&app, json!({ "kind": "leave" }));
    assert!(app.try_send(back).is_err());
}

#[test]
fn leaving_goes_to_the_mode_from_which_the_review_was_resumed() {
    let app = reviewing(BLUNDER);
    app.send(json!({ "type": "playPepper", "board": "sprint" }));
    for _ in 0..2 {
        app.send(json!({ "type": "openMode", "mode": "review" }));
    }
    ask(&app, json!({ "kind": "leave" }));
    assert_eq!(app.table()["mode"], "rivals");
}

#[test]
fn an_online_game_is_not_kept_off_the_board_even_if_it_was_explored() {
    let mut save: Value =
        serde_json::from_str(include_str!("../fixtures/save-1-review.json")).unwrap();
    save["study"]["players"] = json!({ "kind": "online", "rival": "Cyrus" });
    let app = Running::on(&Disk::with_save(&save));
    ask(&app, json!({ "kind": "explore" }));
    app.sow(1);
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    assert!(app.try_send(json!({ "type": "openMode", "mode": "review" })).is_err());
    assert!(!String::from_utf8_lossy(&app.disk.contents().files["save.json"]).contains("Cyrus"));
}
