//! A folder that the release left with every mode in play.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use crate::{
    bridge::Bridge,
    compare::{describe, differences},
    device::Device,
    transcript::replay,
};

/// All but the review, which cannot be gone back to during an online game.
const MODES: [&str; 7] =
    ["classic", "rivals", "boss", "online", "tutorial", "twoPlayers", "puzzle"];

fn history(app: &mut Bridge) -> Value {
    let list = json!({ "type": "history", "request": { "kind": "list", "filter": {} } });
    app.send(&list)["reply"]["page"].take()
}

/// What a player finds who goes to every mode and list, by its name. A mode with no game is null.
fn tour(app: &mut Bridge) -> Value {
    let mut view = app.view().clone();
    // Each device has a port of its own.
    view["settings"]["server"] = view["settings"]["server"].is_string().into();
    let list = json!({ "type": "puzzle", "request": { "kind": "list", "minutesEast": 0 } });
    let mut found = json!({
        "review": view["table"]["detail"]["branch"],
        "statistics": view["statistics"],
        "stars": view["bosses"],
        "settings": view["settings"],
        "account": view["online"]["account"],
        "history": history(app),
        "puzzles": app.send(&list)["reply"]["shelf"],
    });
    for mode in MODES {
        let opened = app.send(&json!({ "type": "openMode", "mode": mode }))["error"].is_null();
        found[mode] = if opened { app.view()["table"].clone() } else { Value::Null };
    }
    found
}

fn saved_version(device: &Device) -> u64 {
    let save: Value = serde_json::from_str(&device.read("save.json")).unwrap();
    save["version"].as_u64().unwrap()
}

/// The released folder once today's app has opened it and saved.
fn migrated() -> Device {
    let device = Device::released();
    assert_eq!(saved_version(&device), 1);
    drop(device.launch());
    assert!(saved_version(&device) > 1);
    device
}

#[test]
fn it_opens_whole_and_shows_what_the_release_showed() {
    let device = Device::released();
    let app = replay(&device, "folder-shown.jsonl");
    assert!(app.updates.iter().all(|update| update["view"]["notices"] == json!([])));
    let names = fs::read_dir(device.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().contains("damaged")).count(), 0);
}

#[test]
fn it_shows_the_same_once_it_is_saved_in_the_new_version() {
    replay(&migrated(), "folder-shown.jsonl");
}

#[test]
fn every_mode_plays_on_as_in_the_release_and_reopens_as_it_was_left() {
    let device = Device::released();
    let left = tour(&mut replay(&device, "folder-played.jsonl"));
    assert!(MODES.iter().all(|&mode| left[mode]["mode"] == mode));

    let mut app = device.launch();
    assert_eq!(app.view()["notices"], json!([]));
    assert_eq!(describe(&differences(&left, &tour(&mut app))), "");
}

#[test]
fn games_and_statistics_keep_their_boards() {
    let device = migrated();
    // There is no review during an online game.
    fs::remove_file(device.path().join("session.json")).unwrap();
    let mut app = device.launch();
    let games = history(&mut app)["games"].take();
    let boards = |list: &Value, field| -> BTreeSet<String> {
        let rows = list.as_array().unwrap().iter();
        rows.map(|row| row[field].as_str().unwrap_or("classic").into()).collect()
    };
    let all = ["classic", "sungka", "kalaha", "sprint", "pyramid", "heavy", "grand"];
    let all = BTreeSet::from(all.map(String::from));
    assert_eq!(boards(&games, "layout"), all);
    assert_eq!(boards(&app.view()["statistics"], "board"), all);

    for game in games.as_array().unwrap() {
        let review = json!({ "type": "review", "request": { "kind": "kept", "key": game["key"] } });
        assert_eq!(app.send(&review)["reply"]["type"], "done");
        let table = &app.view()["table"];
        assert_eq!([&table["rules"], &table["layout"]], [&game["rules"], &game["layout"]]);
    }
}

/// Puts `bad` at `place` in the first JSON value of `file`. Gives the names of what the player then
/// finds changed, and the notices.
fn damage(file: &str, place: &str, bad: Value) -> (Vec<String>, Value) {
    let tour = |app: &mut Bridge| {
        let mut found = tour(app);
        // The tutorial leads back to the boss, and rightly elsewhere once that game is lost.
        found.pointer_mut("/tutorial/detail/cameFrom").map(Value::take);
        found
    };
    let whole = tour(&mut Device::released().launch());
    let device = Device::released();
    let text = device.read(file);
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    let mut stored: Value = serde_json::from_str(first).unwrap();
    *stored.pointer_mut(place).unwrap() = bad;
    device.write(file, &format!("{stored}{rest}"));

    let mut app = device.launch();
    let notices = app.view()["notices"].clone();
    let found = tour(&mut app);
    let changed = whole.as_object().unwrap().iter().filter(|&(name, was)| found[name] != *was);
    (changed.map(|(name, _)| name.clone()).collect(), notices)
}

#[test]
fn a_bad_part_of_the_save_costs_only_itself_and_is_named() {
    for (place, bad, lost, part) in [
        ("/classic/contest/game/rules", json!("chess"), "classic", "classic"),
        ("/rivals/level", json!("fierce"), "rivals", "rivals"),
        ("/boss/contest/game/pits/0", json!(9), "boss", "boss"),
        ("/tutorial/lesson", json!("castling"), "tutorial", "tutorial"),
        ("/twoPlayers/contest/game/start", json!("3,3"), "twoPlayers", "twoPlayers"),
        ("/study/activity/kind", json!("dance"), "review", "study"),
        ("/puzzles/attempt/game/pits", json!(null), "puzzle", "puzzle"),
        ("/puzzles/solved/0", json!("one"), "puzzles", "puzzles"),
        ("/statistics/8/board", json!("huge"), "statistics", "statistics"),
        ("/bossStars/pip", json!("many"), "stars", "bossStars"),
        ("/history/waiting/0/players/kind", json!("ghosts"), "history", "history"),
    ] {
        let notices = json!([{ "kind": "setAside", "parts": [part] }]);
        assert_eq!(damage("save.json", place, bad), (vec![lost.into()], notices), "{place}");
    }
}

#[test]
fn damage_to_another_file_costs_nothing_of_the_save() {
    assert_eq!(damage("history/000000.jsonl", "/game/rules", json!("chess")).0, ["history"]);
    assert_eq!(damage("preferences.json", "/theme", json!("plaid")).0, ["settings"]);
    assert_eq!(damage("session.json", "/session/token", json!(7)).0, ["account", "online"]);
}
