use serde_json::json;

use crate::support::{Disk, Running};

#[test]
fn a_changed_rule_waits_for_the_next_game() {
    let app = Running::new();
    let before = app.table();
    app.set(json!({ "seeds": 5, "emptyCaptures": true, "level": "sharp" }));
    assert_eq!(app.table(), before);
    let app = app.restart();
    assert_eq!(app.table(), before);
    app.ask("playAgain");
    assert_eq!(app.board()["rows"]["n"], json!([5, 5, 5, 5, 5, 5]));
    assert_eq!(app.table()["rules"], "kalah-empty");
    assert_eq!(app.table()["detail"]["level"], "sharp");
}

#[test]
fn taking_turns_alternates_the_opener_across_restarts() {
    let mut app = Running::new();
    app.set(json!({ "first": "takeTurns" }));
    for opener in ["n", "s", "n"] {
        app.ask("playAgain");
        assert_eq!(app.board()["turn"], opener);
        app = app.restart();
    }
}

#[test]
fn a_bad_setting_is_refused_with_its_cause_and_changes_nothing() {
    let app = Running::new();
    let changes = json!({ "sound": false, "seeds": 9 });
    let error = app.try_send(json!({ "type": "changeSettings", "changes": changes })).unwrap_err();
    assert_eq!(error.to_string(), "bad setting: Classic has 3, 4 or 5 seeds a pit, not 9");
    assert_eq!(app.view()["settings"]["sound"], true);
}

#[test]
fn version_1_of_the_preferences_opens_whole() {
    let mut stored: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/preferences-1.json")).unwrap();
    let disk = Disk::default();
    disk.contents().preferences = Some(stored.clone());
    let settings = Running::on(&disk).view()["settings"].take();
    stored.as_object_mut().unwrap().remove("version");
    for (name, value) in stored.as_object().unwrap() {
        assert_eq!(&settings[name], value);
    }
}

#[test]
fn one_damaged_preference_costs_no_other() {
    let disk = Disk::default();
    disk.contents().preferences = Some(json!({ "version": 1, "seeds": "many", "speed": "fast" }));
    let settings = Running::on(&disk).view()["settings"].take();
    assert_eq!((&settings["seeds"], &settings["speed"]), (&json!(4), &json!("fast")));
}

#[test]
fn a_newer_versions_preferences_are_left_untouched() {
    let disk = Disk::default();
    let newer = json!({ "version": 99, "speed": "fast", "colour": "green" });
    disk.contents().preferences = Some(newer.clone());
    Running::on(&disk).set(json!({ "speed": "slow" }));
    assert_eq!(disk.contents().preferences, Some(newer));
}

#[test]
fn version_3_of_the_preferences_opens_whole_and_is_written_only_for_pit_numbers() {
    let stored: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/preferences-3.json")).unwrap();
    let disk = Disk::default();
    disk.contents().preferences = Some(stored.clone());
    let app = Running::on(&disk);
    app.set(json!({ "pitNumbers": false }));
    assert_eq!(disk.contents().preferences.as_ref().unwrap()["version"], 2);
    app.set(json!({ "pitNumbers": true }));
    assert_eq!(disk.contents().preferences, Some(stored));
}

#[test]
fn version_4_of_the_preferences_opens_whole_and_is_written_only_for_a_language() {
    let stored: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/preferences-4.json")).unwrap();
    let disk = Disk::default();
    disk.contents().preferences = Some(stored.clone());
    let app = Running::on(&disk);
    app.set(json!({ "language": null }));
    assert_eq!(disk.contents().preferences.as_ref().unwrap()["version"], 3);
    let path = json!({ "type": "changeSettings", "changes": { "language": "../en" } });
    assert!(app.try_send(path).unwrap_err().to_string().contains("two or three small letters"));
    app.set(json!({ "language": "fil" }));
    assert_eq!(disk.contents().preferences, Some(stored));
}
