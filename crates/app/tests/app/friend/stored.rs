use serde_json::{Value, json};

use super::{CODE, Scripted};
use crate::support::Disk;

const NAME: &str = "invitations.json";
const VERSION_1: &str = include_str!("../../fixtures/invitations-1.json");

fn with_file(name: &str, contents: &str) -> Scripted {
    let save = json!({ "version": 3, "mode": "friend", "gamesStarted": 1, "statistics": [] });
    let disk = Disk::with_save(&save);
    disk.contents().files.insert(name.into(), contents.into());
    Scripted::on(disk)
}

fn stored(app: &Scripted, name: &str) -> Value {
    serde_json::from_slice(&app.disk.contents().files[name]).unwrap()
}

#[test]
fn version_1_opens_on_its_game_and_sends_its_unconfirmed_move() {
    let app = with_file(NAME, VERSION_1);
    assert_eq!((app.at("/notices"), app.at("/table/sowings")), (json!([]), json!(2)));
    assert_eq!(stored(&app, NAME), serde_json::from_str::<Value>(VERSION_1).unwrap());
    app.welcome();
    assert_eq!(app.last_request()["key"], "000102030405060708090a0b0c0d0e0f");
    assert!(!app.at("").to_string().contains("0a0b0c0d"));
    app.reply(json!({ "type": "introduced", "codes": [CODE], "signedIn": false }));
    assert_eq!(app.last_request()["action"], json!({ "kind": "move", "pit": 6 }));
}

#[test]
fn version_4_of_the_history_holds_a_game_with_a_friend() {
    let app = with_file("history/000000.jsonl", include_str!("../../fixtures/history-4.jsonl"));
    let game = &app.kept_games()[0];
    assert_eq!(game["players"], json!({ "kind": "friend", "rival": "heron" }));
    assert_eq!((&game["mode"], &game["outcome"]), (&json!("friend"), &json!("win")));
}

#[test]
fn a_newer_file_is_left_alone_and_the_player_is_told_to_update() {
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2");
    let app = with_file(NAME, &newer);
    app.open_link();
    assert_eq!(app.at("/friend/failure/problem"), "appTooOld");
    assert_eq!(app.disk.contents().files[NAME], newer.as_bytes());
    assert_eq!(app.seen().dials, 0);
}

#[test]
fn a_file_that_cannot_be_read_is_set_aside_and_play_goes_on() {
    let half = &VERSION_1[..VERSION_1.len() / 2];
    let app = with_file(NAME, half);
    assert_eq!(app.at("/notices/0/parts"), json!(["invitations"]));
    assert_eq!(app.at("/table/mode"), "classic");
    assert_eq!(app.disk.contents().files["invitations.damaged.json"], half.as_bytes());
    assert_eq!(Scripted::on(app.disk).at("/notices"), json!([]));
}

#[test]
fn a_key_is_not_used_until_it_is_stored() {
    let app = Scripted::on(Disk::default());
    app.disk.contents().changes_left = Some(0);
    app.open_link();
    app.welcome();
    assert_eq!(app.last_request()["type"], "hello");
    assert_eq!(app.at("/friend/failure/problem"), "notStored");

    app.disk.contents().changes_left = None;
    app.send(json!({ "type": "friend", "request": { "kind": "tryAgain" } }));
    app.welcome();
    assert_eq!(app.last_request()["key"], stored(&app, NAME)["servers"][0]["key"]);
}

#[test]
fn a_write_that_fails_at_any_step_is_reported_and_costs_no_seat() {
    for changes in 0.. {
        let app = Scripted::seated();
        app.disk.contents().changes_left = Some(changes);
        app.sow(3);
        let is_saved = app.at("/notices") == json!([]);
        app.disk.contents().changes_left = None;
        let app = Scripted::on(app.disk);
        assert_eq!(app.at("/table/detail/invitation/code"), CODE);
        assert_eq!(app.at("/table/sowings"), u8::from(is_saved));
        if is_saved {
            return assert!(changes > 0);
        }
    }
}

#[test]
fn a_join_that_a_reload_cuts_short_is_taken_up_again() {
    let app = Scripted::on(Scripted::joining().disk);
    assert_eq!(app.at("/table/detail/stage"), "joining");
    app.greet(&[]);
    assert_eq!(app.last_request(), json!({ "type": "join", "code": CODE }));
}
