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
        app.run_searches();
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
    app.run_searches();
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
        app.run_searches();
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

/// The streaks announced on solving the daily puzzle of each of `days`, as Puzzles then shows them.
fn streaks(app: &Running, days: &[i64]) -> Vec<Value> {
    let solve_on = |day: &i64| {
        ask(app, json!({ "kind": "daily", "minutesEast": day * DAY }));
        solve(app);
        let announced = detail(app)["streak"].take();
        assert_eq!(announced, shelf(app, day * DAY)["daily"]["streak"]);
        announced
    };
    days.iter().map(solve_on).collect()
}

#[test]
fn a_clock_that_is_wrong_for_once_costs_no_streak() {
    assert_eq!(streaks(&Running::new(), &[0, 1, 2, 20, 3]), [1, 2, 3, 1, 4]);
    assert_eq!(streaks(&Running::new(), &[0, 1, -20, 2]), [1, 2, 1, 3]);
    assert_eq!(streaks(&Running::new(), &[0, 2, 1]), [1, 1, 3]);
}

#[test]
fn days_that_are_solved_again_add_nothing() {
    let app = Running::new();
    assert_eq!(streaks(&app, &[0, 1, 2].repeat(3)), [1, 2, 3, 3, 3, 3, 3, 3, 3]);
    assert_eq!(shelf(&app, 2 * DAY)["daily"]["bestStreak"], 3);
}

#[test]
fn a_daily_left_on_the_board_counts_until_the_next_day_ends() {
    for (today, streak, best) in [(3, 3, 3), (5, 0, 2)] {
        let app = Running::new();
        streaks(&app, &[0, 1]);
        ask(&app, json!({ "kind": "daily", "minutesEast": 2 * DAY }));
        shelf(&app, today * DAY);
        solve(&app);
        assert_eq!(
            (&detail(&app)["streak"], &detail(&app)["stale"]),
            (&json!(streak), &json!(streak == 0))
        );
        let daily = shelf(&app, today * DAY)["daily"].take();
        assert_eq!([&daily["streak"], &daily["bestStreak"]], [streak, best]);
    }
}

#[test]
fn a_half_solved_puzzle_outlasts_other_modes_other_puzzles_and_a_restart() {
    let daily = json!({ "kind": "daily", "minutesEast": 0 });
    let hard = json!({ "kind": "start", "selection": { "grade": "hard", "theme": "chain" } });
    for open in [daily, hard] {
        let app = Running::new();
        ask(&app, open.clone());
        app.sow(puzzle(&app).solution().sowings()[0].pit.number().into());
        app.run_searches();
        let table = app.table();
        assert_eq!(
            (&table["detail"]["found"], &table["detail"]["status"]["kind"]),
            (&json!(1), &json!("solving"))
        );

        app.send(json!({ "type": "openMode", "mode": "classic" }));
        let waits = json!({ "mode": "puzzle", "inProgress": true });
        assert!(app.view()["games"].as_array().unwrap().contains(&waits));
        start(&app, "starter");
        let app = app.restart();
        ask(&app, open);
        assert_eq!(app.table(), table);
    }
}

fn start_rated(app: &Running) {
    ask(
        app,
        json!({ "kind": "start", "selection": { "grade": null, "theme": null, "rated": true } }),
    );
}

#[test]
fn rated_puzzles_begin_with_what_the_tutorial_taught_and_grow_harder_as_they_are_solved() {
    let (app, mut seen) = (Running::new(), Vec::new());
    start_rated(&app);
    for _ in 0..30 {
        seen.push(puzzle(&app));
        solve(&app);
        ask(&app, json!({ "kind": "next" }));
    }
    let kind = |it: &&Puzzle| format!("{} {}", it.goal(), it.theme());
    assert!(
        seen[..4].iter().all(|it| ["win chain", "win capture", "win race"].contains(&&*kind(it)))
    );
    assert!(seen.iter().all(|it| it.theme().to_string() != "defence"));
    assert!(seen[0].difficulty() == 2 && seen[29].difficulty() > 9, "{}", seen[29].difficulty());
}

#[test]
fn a_puzzle_moves_the_rating_once_by_its_first_wrong_move_or_its_solution() {
    let app = Running::new();
    start_rated(&app);
    let right = puzzle(&app).solution().sowings()[0].pit;
    let wrong = puzzle(&app).start().legal_pits().find(|&pit| pit != right).unwrap();
    for _ in 0..2 {
        app.sow(wrong.number().into());
        app.run_searches();
        app.ask("undo");
        assert_eq!(detail(&app)["rating"], 168);
    }
    solve(&app);
    let app = app.restart();
    assert_eq!(shelf(&app, 0)["rating"], 168);
    ask(&app, json!({ "kind": "next" }));
    solve(&app);
    assert_eq!(shelf(&app, 0)["rating"], 203);
}

#[test]
fn skipping_a_rated_puzzle_never_opens_it_again() {
    let app = Running::new();
    let selection = json!({ "game": "toguz", "grade": null, "theme": null, "rated": true });
    ask(&app, json!({ "kind": "start", "selection": selection }));
    for _ in 0..40 {
        let skipped = detail(&app)["number"].take();
        ask(&app, json!({ "kind": "next" }));
        assert_ne!(detail(&app)["number"], skipped);
        ask(&app, json!({ "kind": "show" }));
        app.run_searches();
    }
}
