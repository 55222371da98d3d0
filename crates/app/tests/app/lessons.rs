//! A review that teaches: its lesson, the signs on the board, and a wrong try's refutation.

use serde_json::{Value, json};

use crate::support::Running;

/// Pit 1 leaves the seven seeds of pit 5 to North's pit 1.
const TRAP: &str = "1,2,0,1,7,0/1,0,0,2,2,2 16 14 s\n1 1";

fn ask(app: &Running, request: Value) -> Value {
    app.send(json!({ "type": "review", "request": request }));
    app.run_searches();
    app.table()["detail"].take()
}

fn reviewing(record: &str) -> (Running, Value) {
    let app = Running::new();
    let detail = ask(&app, json!({ "kind": "record", "bytes": record.as_bytes() }));
    (app, detail)
}

#[test]
fn a_lesson_is_played_only_as_far_as_shows_its_cause_with_each_sowing_pointed_out() {
    let (app, detail) = reviewing(TRAP);
    assert_eq!(detail["coaching"]["s"]["lesson"], 0);
    assert_eq!(detail["lesson"], 0);
    let lesson = ask(&app, json!({ "kind": "lesson", "at": 1 }));
    assert_eq!(lesson["activity"], json!({ "kind": "line", "better": false, "pits": [1, 1] }));
    assert_eq!(lesson["sign"], json!({ "from": "s1", "path": ["s2"], "takes": [] }));

    let threat = json!({ "from": "n1", "path": ["n2"], "takes": ["s5"] });
    assert_eq!(ask(&app, json!({ "kind": "follow", "to": 1, "animate": true }))["sign"], threat);
    assert_eq!(
        ask(&app, json!({ "kind": "follow", "to": 2, "animate": true }))["sign"],
        Value::Null
    );
    assert_eq!(ask(&app, json!({ "kind": "go", "to": 1, "animate": false }))["sign"], threat);
}

#[test]
fn a_wrong_try_is_refuted_and_its_refutation_goes_when_it_is_taken_back() {
    let (app, _) = reviewing(TRAP);
    let refute = json!({ "type": "review", "request": { "kind": "refuteTry" } });
    ask(&app, json!({ "kind": "retry", "at": 1 }));
    app.sow(1);
    app.run_searches();
    assert_eq!(app.table()["detail"]["sign"]["takes"], json!(["s5"]));
    app.ask("undo");
    assert!(app.table()["detail"]["refutation"].is_null() && app.try_send(refute.clone()).is_err());

    app.sow(1);
    app.run_searches();
    app.send(refute);
    let detail = app.table()["detail"].take();
    assert_eq!([&detail["branch"], &detail["activity"]["pits"][1]], [&json!([1]), &json!(1)]);
}

#[test]
fn a_lesson_with_no_cause_shows_the_better_turn() {
    let (app, detail) = reviewing("0,1,1,0,8,0/2,3,0,0,11,0 5 17 s\n3");
    assert!(detail["review"]["moves"][0]["fault"]["cause"].is_null());
    let lesson = ask(&app, json!({ "kind": "lesson", "at": 1 }));
    assert_eq!(lesson["activity"], json!({ "kind": "line", "better": true, "pits": [2] }));
}

#[test]
fn a_capture_that_is_not_the_cause_is_not_pointed_out() {
    // After pit 5, North's pit 3 captures, but what loses is the seeds that it gives away.
    let (app, detail) = reviewing("2,0,1,0,5,0/0,0,0,0,1,0 13 26 s\n5");
    assert_eq!(detail["review"]["moves"][0]["fault"]["special"]["kind"], "breaksHoard");
    assert!(ask(&app, json!({ "kind": "go", "to": 1, "animate": false }))["sign"].is_null());
}
