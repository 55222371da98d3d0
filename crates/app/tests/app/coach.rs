//! An opponent who fits: strengths, Match me, handicaps and the next step.

use serde_json::{Value, json};

use crate::support::{Disk, Running};

/// Pit 6 ends each of these at once.
const WON: &str = "0,0,0,0,0,1/1,0,0,0,0,0 30 16 s";
const LOST: &str = "0,0,0,0,0,1/1,0,0,0,0,0 16 30 s";

/// A game of Classic at strength 8, after these rated games of it.
fn at(position: &str, games: Value, aided: bool) -> Running {
    let game = json!({ "rules": "kalah", "start": position, "pits": [] });
    let contest = json!({ "game": game, "seed": 1, "aided": aided, "counted": false });
    Running::on(&Disk::with_save(&json!({
        "version": 5, "mode": "classic", "gamesStarted": 1, "statistics": [],
        "classic": { "level": "gentle", "strength": 8, "contest": contest },
        "ratings": [{ "variant": "kalah", "games": games }],
    })))
}

fn detail(app: &Running) -> Value {
    app.table()["detail"].take()
}

fn saved(app: &Running) -> Value {
    serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap()
}

#[test]
fn a_level_a_strength_and_match_me_each_take_the_place_of_the_others() {
    let app = Running::new();
    let chosen = |changes| {
        app.set(changes);
        let settings = app.view()["settings"].take();
        json!([settings["level"], settings["strength"], settings["matchMe"]])
    };
    assert_eq!(chosen(json!({ "strength": 15 })), json!(["steady", 15, null]));
    assert_eq!(chosen(json!({ "matchMe": true })), json!(["steady", 15, true]));
    assert_eq!(chosen(json!({ "level": "gentle" })), json!(["gentle", null, null]));
    assert_eq!(chosen(json!({ "strength": 19 })), json!(["sharp", null, null]));
    for (changes, cause) in
        [(json!({ "strength": 21 }), "1 to 20"), (json!({ "handicap": -7 }), "at most 6")]
    {
        let refusal = app.try_send(json!({ "type": "changeSettings", "changes": changes }));
        assert!(refusal.unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_game_at_an_unnamed_strength_has_its_own_tally_and_is_kept_as_such() {
    let app = at(WON, json!([]), false);
    app.sow(6);
    let tally = &app.view()["statistics"][0];
    assert_eq!([&tally["strength"], &tally["won"]], [8, 1]);
    let line = app.disk.contents().files["history/000000.jsonl"].clone();
    assert_eq!(line.trim_ascii(), include_bytes!("../fixtures/history-5.jsonl").trim_ascii());
    let listed =
        app.send(json!({ "type": "history", "request": { "kind": "list", "filter": {} } }));
    assert!(listed.to_string().contains(r#""strength":8"#), "{listed}");
}

#[test]
fn match_me_changes_her_strength_between_games_by_the_rating_of_that_game() {
    let app = at(WON, json!([[8, "win"], [8, "win"]]), false);
    app.set(json!({ "matchMe": true }));
    assert_eq!(detail(&app)["strength"], 8);
    app.sow(6);
    app.ask("playAgain");
    assert_eq!(detail(&app)["strength"], 11);
    app.send(json!({ "type": "playGame", "choice": { "game": "oware" } }));
    assert_eq!(
        [&detail(&app)["level"], &detail(&app)["strength"]],
        [&json!("gentle"), &Value::Null]
    );
}

#[test]
fn a_game_with_undo_or_a_hint_leaves_the_rating_alone() {
    let rated_games = |app: &Running| saved(app)["ratings"][0]["games"].as_array().unwrap().len();
    let aided = at(WON, json!([[8, "loss"]]), false);
    aided.hint();
    aided.run_searches();
    aided.sow(6);
    assert_eq!((rated_games(&aided), &detail(&aided)["rated"]), (1, &json!(false)));

    let app = at(WON, json!([[8, "loss"]]), false);
    app.sow(6);
    app.ask("undo");
    app.sow(6);
    assert_eq!(rated_games(&app), 2);
}

#[test]
fn a_win_suggests_a_stronger_pepper_a_loss_the_lesson_and_a_second_loss_a_weaker_one() {
    let advice = |position, games, aided| {
        let app = at(position, games, aided);
        assert!(detail(&app)["advice"].is_null());
        app.sow(6);
        detail(&app)["advice"].take()
    };
    let even = json!([[8, "win"], [8, "loss"], [8, "loss"], [8, "win"]]);
    for aided in [false, true] {
        assert_eq!(advice(WON, even.clone(), aided), json!({ "kind": "stronger", "strength": 9 }));
    }
    assert_eq!(advice(LOST, even, false), json!({ "kind": "lesson" }));
    assert_eq!(
        advice(LOST, json!([[8, "loss"]]), false),
        json!({ "kind": "weaker", "strength": 5 })
    );
}

#[test]
fn a_handicap_moves_seeds_to_a_store_in_every_game_and_lasts_to_the_next() {
    let app = Running::new();
    let boards = ["sungka", "kalaha", "sprint", "pyramid", "heavy", "grand"];
    let mut choices = Vec::from(boards.map(|board| json!({ "game": "rivals", "board": board })));
    choices.extend(["oware", "toguz", "mangala", "congkak"].map(|game| json!({ "game": game })));
    choices.push(json!({ "game": "avalanche", "deal": true }));
    choices.push(json!({ "game": "classic", "seeds": 4, "emptyCaptures": false }));
    let names = json!({ "s": "Ada", "n": "Bo" });
    for (choice, handicap) in choices.iter().flat_map(|choice| [(choice, 6), (choice, -3)]) {
        app.set(json!({ "handicap": handicap }));
        for start in [
            json!({ "type": "playGame", "choice": choice }),
            json!({ "type": "playTwoPlayers", "layout": choice, "names": names, "handicap": handicap }),
        ] {
            app.send(start);
            app.ask("playAgain");
            let board = app.board();
            let row = |side: &str| -> i64 {
                board["rows"][side].as_array().unwrap().iter().map(|it| it.as_i64().unwrap()).sum()
            };
            assert_eq!(board["stores"], json!({ "s": handicap.max(0), "n": (-handicap).max(0) }));
            assert!(row("s") - row("n") == handicap || choice["deal"] == true, "{choice}");
            assert_eq!(app.table()["layout"], choice["board"]);
        }
    }
}

#[test]
fn a_game_with_a_handicap_is_kept_but_not_counted() {
    let app = Running::new();
    app.set(json!({ "handicap": -2 }));
    app.ask("playAgain");
    assert_eq!(detail(&app)["seeds"], 4);
    app.play_out();
    assert_eq!([&app.view()["statistics"], &app.view()["ratings"]], [&json!([]); 2]);
    assert!(app.disk.contents().files.contains_key("history/000000.jsonl"));
}

#[test]
fn version_5_of_the_save_and_version_2_of_the_preferences_open_whole() {
    let [save, preferences] =
        [include_str!("../fixtures/save-5.json"), include_str!("../fixtures/preferences-2.json")]
            .map(|text| serde_json::from_str::<Value>(text).unwrap());
    let disk = Disk::with_save(&save);
    disk.contents().preferences = Some(preferences.clone());
    let app = Running::on(&disk);
    assert!(app.notices().is_empty());
    app.set(json!({ "sound": false }));
    app.set(json!({ "sound": true }));
    assert_eq!(disk.contents().preferences, Some(preferences));
    for part in ["classic", "statistics", "ratings", "twoPlayers", "practice", "puzzles"] {
        assert_eq!(saved(&app)[part], save[part]);
    }
    assert_eq!([&detail(&app)["strength"], &detail(&app)["handicap"]], [8, 2]);
}
