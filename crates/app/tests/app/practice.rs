//! The player's own mistakes as puzzles, and the progress that reviews add up to.

use serde_json::{Value, json};

use crate::support::{Disk, Running};

/// Pit 5 alone wins. Pit 1 leaves its seven seeds to be captured.
const TRAP: &str = "1,2,0,1,7,0/1,0,0,2,2,2 16 14 s";
const HOUR: i64 = 3_600_000;

fn ask(app: &Running, request: Value) -> Value {
    app.send(json!({ "type": "practice", "request": request }))
}

fn progress(app: &Running) -> Value {
    ask(app, json!({ "kind": "progress" }))["progress"].take()
}

fn status(app: &Running) -> Value {
    app.table()["detail"]["status"].take()
}

fn review(app: &Running) {
    app.send(json!({ "type": "review", "request": { "kind": "table" } }));
    app.run_searches();
}

/// After a reviewed game that began with the blunder.
fn blundered() -> Running {
    let app = Running::at("classic", "kalah", TRAP);
    app.sow(1);
    app.play_out();
    review(&app);
    app
}

/// The same app so many hours on, with only its first mistake. The tests' clock is stopped, so the
/// mistake's own time is moved back.
fn later(app: &Running, hours: i64) -> Running {
    let mut save: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    let mistakes = save["practice"]["mistakes"].as_array_mut().unwrap();
    mistakes.truncate(1);
    mistakes[0]["due"] = json!(mistakes[0]["due"].as_i64().unwrap() - hours * HOUR);
    Running::on(&Disk::with_save(&save))
}

#[test]
fn a_review_adds_its_game_to_the_progress_once() {
    let app = blundered();
    let first = progress(&app);
    let game = &first["games"][0];
    assert_eq!(
        (&game["variant"], game["accuracies"].as_array().unwrap().len()),
        (&json!("kalah"), 1)
    );
    assert!(
        game["commonest"]["times"] == 1 && first["due"] == first["mistakes"] && first["due"] != 0
    );
    app.send(json!({ "type": "review", "request": { "kind": "leave" } }));
    review(&app);
    assert_eq!(progress(&app), first);
}

#[test]
fn a_record_of_other_people_adds_nothing() {
    let app = Running::new();
    let request = json!({ "kind": "record", "bytes": format!("{TRAP}\n1 1").as_bytes() });
    app.send(json!({ "type": "review", "request": request }));
    app.run_searches();
    assert_eq!([&progress(&app)["games"], &progress(&app)["mistakes"]], [&json!([]), &json!(0)]);
}

#[test]
fn a_mistake_comes_back_after_a_day_three_and_seven_and_is_then_retired() {
    let mut app = later(&blundered(), 0);
    for wait in [20, 68, 164] {
        ask(&app, json!({ "kind": "mistakes" }));
        assert_eq!(app.table()["detail"]["source"]["played"], 1);
        app.sow(5);
        assert_eq!(status(&app)["kind"], "solved");
        assert_eq!(progress(&later(&app, wait - 1))["due"], 0);
        app = later(&app, wait);
    }
    ask(&app, json!({ "kind": "mistakes" }));
    app.sow(5);
    assert_eq!(progress(&app)["mistakes"], 0);
}

#[test]
fn a_wrong_move_is_refuted_brings_the_mistake_back_soon_and_at_last_shows_the_answer() {
    let mut app = later(&blundered(), 0);
    ask(&app, json!({ "kind": "mistakes" }));
    for answer in [Value::Null, json!(5)] {
        app.sow(1);
        app = app.restart();
        app.run_searches();
        assert_eq!(status(&app)["answer"]["special"]["kind"], "ignoresThreat");
        assert_eq!(app.board()["stores"]["n"], 22);
        app.ask("undo");
        assert_eq!(app.table()["detail"]["answer"], answer);
    }
    app.sow(5);
    assert_eq!([&progress(&app)["due"], &progress(&app)["wait"]], [0, 11]);
}

#[test]
fn one_kind_of_mistake_can_be_practised_before_it_is_due_without_moving_it() {
    let app = later(&blundered(), -5);
    assert!(
        app.try_send(json!({ "type": "practice", "request": { "kind": "mistakes" } })).is_err()
    );
    let of = |variant| json!({ "kind": "mistakes", "habit": { "variant": variant, "cause": "ignoresThreat" } });
    assert!(app.try_send(json!({ "type": "practice", "request": of("oware") })).is_err());
    ask(&app, of("kalah"));
    app.sow(5);
    assert_eq!(progress(&app)["wait"], 301);
}

/// The same app, with its first mistake's pits replaced.
fn with_right_pits(app: &Running, right: Value) -> Running {
    let mut save: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    save["practice"]["mistakes"][0]["right"] = right;
    Running::on(&Disk::with_save(&save))
}

#[test]
fn a_good_move_that_the_review_had_not_found_solves_a_mistake() {
    let app = with_right_pits(&later(&blundered(), 0), json!([2]));
    ask(&app, json!({ "kind": "mistakes" }));
    app.sow(5);
    app.run_searches();
    assert_eq!([&status(&app)["kind"], &progress(&app)["wait"]], [&json!("solved"), &json!(1201)]);
}

#[test]
fn a_mistake_that_cannot_be_solved_is_set_aside_and_costs_nothing_else() {
    for right in [json!([]), json!([3])] {
        let app = with_right_pits(&later(&blundered(), 0), right);
        assert_eq!(app.view()["notices"], json!([{ "kind": "setAside", "parts": ["practice"] }]));
        assert_eq!(progress(&app)["mistakes"], 0);
        assert_eq!(progress(&app)["games"][0]["accuracies"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_wrong_move_is_a_miss_even_if_it_is_taken_back_before_its_verdict() {
    let app = later(&blundered(), 0);
    ask(&app, json!({ "kind": "mistakes" }));
    app.sow(5);
    let app = later(&app, 20);
    let try_and_take_back = |app: &Running| {
        ask(app, json!({ "kind": "mistakes" }));
        app.sow(1);
        app.ask("undo");
    };
    try_and_take_back(&app);
    app.sow(5);
    assert_eq!(progress(&app)["wait"], 11);

    let app = later(&app, 1);
    ask(&app, json!({ "kind": "mistakes" }));
    app.sow(5);
    let app = later(&app, 20);
    try_and_take_back(&app);
    ask(&app, json!({ "kind": "mistakes" }));
    app.sow(5);
    assert_eq!(progress(&app)["wait"], 1201, "its waits have begun again");
}

/// An app with one mistake, which has these fields and is on the board.
fn drilling(rules: &str, start: &str, fields: Value) -> Running {
    let app = later(&blundered(), 0);
    let mut save: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    let mistake = save["practice"]["mistakes"][0].as_object_mut().unwrap();
    mistake.insert("setup".into(), json!({ "rules": rules, "start": start }));
    mistake.extend(fields.as_object().unwrap().clone());
    let app = Running::on(&Disk::with_save(&save));
    ask(&app, json!({ "kind": "mistakes" }));
    app
}

#[test]
fn a_mistake_whose_own_move_proves_sound_is_retired() {
    let app = drilling("kalah", TRAP, json!({ "played": 5, "right": [2] }));
    app.sow(5);
    app.run_searches();
    assert_eq!(
        [&app.table()["detail"]["cleared"], &progress(&app)["mistakes"]],
        [&json!(true), &json!(0)]
    );
}

#[test]
fn a_move_that_is_good_by_estimate_solves_only_a_mistake_that_was_one_by_estimate() {
    for (estimated, kind) in [(true, "solved"), (false, "wrong")] {
        let fields = json!({ "played": 1, "right": [2], "estimated": estimated });
        let app = drilling("oware", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", fields);
        app.sow(6);
        app.run_searches();
        assert_eq!(status(&app)["kind"], kind);
    }
}
