use mancala_engine::Puzzle;
use mancala_rules::Side;
use serde_json::{Value, json};

use crate::support::Running;

/// The tests' clock stands at 08:00 UTC on this day.
const TODAY: i64 = 20_833;
const DAY: i64 = 24 * 60;

fn ask(app: &Running, request: Value) -> Value {
    app.send(json!({ "type": "puzzle", "request": request }))
}

fn detail(app: &Running) -> Value {
    app.table()["detail"].take()
}

fn puzzle(app: &Running) -> &'static Puzzle {
    &Puzzle::shipped()[detail(app)["number"].as_u64().unwrap() as usize - 1]
}

fn start(app: &Running, grade: &str) {
    ask(app, json!({ "kind": "start", "selection": { "grade": grade, "theme": "race" } }));
}

fn solve(app: &Running) {
    for sowing in puzzle(app).solution().sowings().iter().filter(|s| s.side == Side::South) {
        app.sow(sowing.pit.number().into());
        app.settle();
    }
}

fn shelf(app: &Running, minutes_east: i64) -> Value {
    ask(app, json!({ "kind": "list", "minutesEast": minutes_east }))["shelf"].take()
}

fn solved(app: &Running) -> u64 {
    let groups = shelf(app, 0)["groups"].take();
    groups.as_array().unwrap().iter().map(|group| group["solved"].as_u64().unwrap()).sum()
}

#[test]
fn pepper_defends_and_a_solved_puzzle_is_not_offered_first_again() {
    let app = Running::new();
    start(&app, "medium");
    let first = puzzle(&app);
    solve(&app);
    assert_eq!(detail(&app)["status"], json!({ "kind": "solved", "counted": true }));
    assert_eq!(app.table()["sowings"], first.solution().sowings().len());
    let app = app.restart();
    assert_eq!((solved(&app), app.view()["statistics"].take()), (1, json!([])));
    start(&app, "medium");
    assert_ne!(puzzle(&app), first);
    assert_eq!((puzzle(&app).grade(), puzzle(&app).theme()), (first.grade(), first.theme()));
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_even_after_a_restart() {
    let app = Running::new();
    start(&app, "easy");
    let (board, right) = (app.board(), puzzle(&app).solution().sowings()[0].pit);
    let wrong = puzzle(&app).start().legal_pits().find(|&pit| pit != right).unwrap();
    app.sow(wrong.number().into());
    assert_eq!(detail(&app)["status"], json!({ "kind": "wrong", "answer": null }));
    let app = app.restart();
    app.settle();
    let line = detail(&app)["status"]["answer"]["line"].take();
    let sown = |run: &Value| run["pits"].as_array().map_or(0, Vec::len);
    assert_eq!(line[0]["pits"][0], json!(wrong));
    assert_eq!(app.table()["sowings"], sown(&line[0]) + sown(&line[1]));
    assert_eq!(app.table()["awaitsPerson"], false);
    app.ask("undo");
    assert_eq!(app.board(), board);
    solve(&app);
    assert_eq!(solved(&app), 1);
}

#[test]
fn a_puzzle_whose_moves_were_shown_does_not_count() {
    let app = Running::new();
    start(&app, "easy");
    while detail(&app)["status"]["kind"] == "solving" {
        ask(&app, json!({ "kind": "show" }));
        app.settle();
    }
    assert_eq!(detail(&app)["status"], json!({ "kind": "solved", "counted": false }));
    assert_eq!(solved(&app), 0);
    assert!(app.try_send(json!({ "type": "puzzle", "request": { "kind": "show" } })).is_err());
}

#[test]
fn the_streak_grows_by_one_a_day_and_ends_with_a_missed_day() {
    let app = Running::new();
    let mut streaks = Vec::new();
    for day in [0, 0, 1, 2, 1, 4] {
        ask(&app, json!({ "kind": "daily", "minutesEast": day * DAY }));
        assert_eq!(puzzle(&app), &Puzzle::shipped()[Puzzle::daily(TODAY + day)]);
        solve(&app);
        streaks.push(detail(&app)["streak"].take());
    }
    assert_eq!(streaks, [1, 1, 2, 3, 3, 1]);
    let app = app.restart();
    let daily = |day: i64| {
        let daily = shelf(&app, day * DAY)["daily"].take();
        json!([daily["solved"], daily["streak"], daily["bestStreak"]])
    };
    assert_eq!(
        [daily(4), daily(5), daily(6)],
        [json!([true, 1, 3]), json!([false, 1, 3]), json!([false, 0, 3])]
    );
}

#[test]
fn the_day_changes_at_the_players_own_midnight() {
    let app = Running::new();
    let board = |minutes_east| shelf(&app, minutes_east)["daily"]["board"].take();
    assert_eq!(board(-8 * 60), board(14 * 60));
    assert_ne!(board(-8 * 60), board(-8 * 60 - 1));
}
