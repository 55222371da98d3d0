//! An ending counts only once it has been shown.

use serde_json::{Value, json};

use crate::{
    history::listed,
    support::{Disk, Running},
};

/// Against Gentle, pit 2 loses 22 to 26 and pit 3 wins 26 to 22.
const EITHER_WAY: &str = "0,2,2,2,0,4/0,1,0,0,0,0 15 22 s";
/// Against Pip, pit 4 wins at once.
const WINNING: &str = "1,0,0,1/1,1,3,0 12 5 s";
const SPRINT: [u64; 26] =
    [4, 2, 1, 4, 3, 2, 2, 4, 3, 2, 3, 2, 1, 1, 4, 2, 2, 3, 3, 2, 4, 3, 1, 1, 4, 2];

fn against(mode: &str, rival: (&str, &str), rules: &str, position: &str) -> Running {
    let game = json!({ "rules": rules, "start": position, "pits": [] });
    let contest = json!({ "game": game, "seed": 1, "aided": false, "counted": false });
    Running::on(&Disk::with_save(&json!({
        "version": 1, "mode": mode, "gamesStarted": 1, "statistics": [],
        mode: { rival.0: rival.1, "contest": contest },
    })))
}

fn gentle() -> Running {
    against("classic", ("level", "gentle"), "kalah", EITHER_WAY)
}

fn pip(position: &str) -> Running {
    against("boss", ("boss", "pip"), "rivals", position)
}

fn sprint() -> Running {
    let app = Running::new();
    let layout = json!({ "game": "rivals", "board": "sprint" });
    let names = json!({ "s": "Ada", "n": "Bo" });
    app.send(json!({ "type": "playTwoPlayers", "layout": layout, "names": names }));
    app
}

/// Sends `command` with the revision `shown` on screen.
fn press(app: &Running, mut command: Value, shown: u64) {
    command["shown"] = shown.into();
    app.send(command);
}

/// Sends a command that has no fields, with the screen up to date.
fn ask(app: &Running, name: &str) {
    press(app, json!({ "type": name }), app.revision());
}

/// Sows as the page does and lets the rival answer. Returns the revision that was tapped.
fn tap(app: &Running, pit: u64) -> u64 {
    let revision = app.revision();
    press(app, json!({ "type": "sow", "pit": pit, "revision": revision }), revision);
    app.run_searches();
    revision
}

/// Taps `first`, and then the last legal pit until the game ends, as yet unseen.
fn finish(app: &Running, first: u64) -> u64 {
    let mut tapped = tap(app, first);
    while let Some(last) = app.board()["moves"].as_array().unwrap().last() {
        tapped = tap(app, last["pit"].as_u64().unwrap());
    }
    tapped
}

/// The wins and losses in the statistics, and the results in the history, newest first.
fn record(app: &Running) -> Value {
    let tally = app.view()["statistics"][0].clone();
    let results: Value = listed(app, json!({})).iter().map(|row| row["outcome"].clone()).collect();
    json!([tally["won"].as_u64().unwrap_or(0), tally["lost"].as_u64().unwrap_or(0), results])
}

fn stars(app: &Running) -> Value {
    app.view()["bosses"][0]["stars"].take()
}

#[test]
fn a_loss_undone_before_it_is_shown_leaves_no_trace() {
    let app = gentle();
    let tapped = tap(&app, 2);
    assert_eq!(app.board()["stores"], json!({ "s": 22, "n": 26 }));
    assert_eq!(app.table()["detail"]["tally"]["lost"], 1);
    assert_eq!(record(&app), json!([0, 0, []]));
    press(&app, json!({ "type": "undo" }), tapped);
    finish(&app, 3);
    ask(&app, "seen");
    assert_eq!(app.table()["alreadyCounted"], false);
    assert_eq!(record(&app.restart()), json!([1, 0, ["win"]]));
}

#[test]
fn a_game_replaced_before_its_ending_is_shown_does_not_count() {
    for command in [json!({ "type": "playAgain" }), json!({ "type": "playPepper" })] {
        let app = gentle();
        press(&app, command, tap(&app, 2));
        assert_eq!(record(&app.restart()), json!([0, 0, []]));
    }
}

#[test]
fn statistics_take_the_first_ending_shown_and_the_history_each() {
    let app = gentle();
    tap(&app, 2);
    for _ in 0..2 {
        ask(&app, "undo");
        while app.table()["canUndo"] == true {
            ask(&app, "undo");
        }
        finish(&app, 3);
        assert_eq!(app.table()["alreadyCounted"], true);
        ask(&app, "seen");
        assert_eq!(record(&app), json!([0, 1, ["win", "loss"]]));
    }
}

#[test]
fn an_ending_left_for_another_mode_counts_on_coming_back() {
    let app = gentle();
    press(&app, json!({ "type": "startTutorial" }), tap(&app, 2));
    ask(&app, "seen");
    assert_eq!(record(&app), json!([0, 0, []]));
    assert_eq!(app.view()["games"][0], json!({ "mode": "classic", "inProgress": true }));
    press(&app, json!({ "type": "openMode", "mode": "classic" }), app.revision());
    ask(&app, "seen");
    assert_eq!(record(&app), json!([0, 1, ["loss"]]));
}

#[test]
fn an_ending_cut_off_by_a_crash_counts_once_when_it_is_shown() {
    let app = gentle();
    tap(&app, 2);
    let app = app.restart();
    assert_eq!(record(&app), json!([0, 0, []]));
    ask(&app, "seen");
    let app = app.restart();
    ask(&app, "seen");
    assert_eq!(record(&app), json!([0, 1, ["loss"]]));
}

#[test]
fn a_sender_that_never_says_what_is_shown_has_each_ending_counted_at_once() {
    let app = gentle();
    app.sow(2);
    let app = app.restart();
    app.run_searches();
    assert_eq!(app.view()["statistics"][0]["lost"], 1);
    assert!(app.disk.contents().files.contains_key("history/000000.jsonl"));
}

#[test]
fn a_series_follows_the_last_ending_shown() {
    for is_seen in [true, false] {
        let app = sprint();
        let tapped = SPRINT.map(|pit| tap(&app, pit))[25];
        assert_eq!(app.table()["detail"]["wins"], json!({ "s": 1, "n": 0 }));
        press(&app, json!({ "type": "undo" }), if is_seen { app.revision() } else { tapped });
        assert_eq!(app.table()["detail"]["wins"], json!({ "s": u8::from(is_seen), "n": 0 }));
        let app = app.restart();
        tap(&app, 1);
        tap(&app, 2);
        assert_eq!(app.table()["ending"]["winner"], "n");
        assert_eq!(app.table()["detail"]["wins"], json!({ "s": 0, "n": 1 }));
        ask(&app, "playAgain");
        assert_eq!(app.table()["detail"]["wins"], json!({ "s": 0, "n": 1 }));
        assert_eq!(listed(&app, json!({})).len(), 1 + usize::from(is_seen));
    }
}

#[test]
fn a_series_saved_by_version_1_follows_the_last_ending_too() {
    let app = sprint();
    SPRINT.into_iter().for_each(|pit| app.sow(pit));
    app.ask("undo");
    let mut save: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    save["version"] = 1.into();
    save["twoPlayers"].as_object_mut().unwrap().remove("scored").unwrap();
    app.disk.contents().files.insert("save.json".into(), save.to_string().into());
    let app = app.restart();
    app.sow(1);
    app.sow(2);
    assert_eq!(app.table()["detail"]["wins"], json!({ "s": 0, "n": 1 }));
}

#[test]
fn stars_come_with_a_win_that_is_shown() {
    let app = pip(WINNING);
    press(&app, json!({ "type": "undo" }), tap(&app, 4));
    assert_eq!((stars(&app), record(&app)), (json!(0), json!([0, 0, []])));
    tap(&app, 4);
    press(&app, json!({ "type": "playBoss", "boss": "hazel" }), app.revision());
    assert_eq!((stars(&app), record(&app)), (json!(1), json!([0, 0, ["win"]])));
}

#[test]
fn a_star_won_after_a_loss_has_its_win_in_the_history() {
    let app = pip("1,1,0,0/0,2,0,1 9 11 s");
    finish(&app, 1);
    assert_eq!(app.table()["ending"]["winner"], "n");
    while app.table()["canUndo"] == true {
        ask(&app, "undo");
    }
    finish(&app, 2);
    ask(&app, "seen");
    assert_eq!((stars(&app), record(&app)), (json!(1), json!([0, 0, ["win", "loss"]])));
}
