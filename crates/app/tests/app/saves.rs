use mancala_app::Folder;
use serde_json::{Value, json};

use crate::support::{Disk, Running};

const VERSION_1: &str = include_str!("../fixtures/save-1.json");

#[test]
fn version_1_of_the_save_opens_whole() {
    let fixture: Value = serde_json::from_str(VERSION_1).unwrap();
    let app = Running::on(&Disk::with_save(&fixture));
    assert!(app.notices().is_empty());
    assert_eq!(app.board()["rows"], json!({ "s": [4, 4, 0, 5, 5, 5], "n": [4, 4, 4, 4, 4, 4] }));
    app.send(json!({ "type": "openMode", "mode": "rivals" }));
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    let written: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    let mut migrated = fixture;
    migrated["version"] = json!(6);
    migrated["rivals"]["contest"]["game"]["board"] = json!("sprint");
    migrated["boss"]["contest"]["game"]["board"] = json!("pyramid");
    migrated["tutorial"]["game"]["board"] = json!("kalaha");
    migrated["statistics"][0]["variant"] = json!("kalah");
    migrated["statistics"][1]["variant"] = json!("rivals");
    for (name, value) in migrated.as_object().unwrap() {
        assert_eq!(&written[name], value, "{name}");
    }
}

#[test]
fn version_6_of_the_save_opens_whole() {
    let fixture: Value = serde_json::from_str(include_str!("../fixtures/save-6.json")).unwrap();
    let app = Running::on(&Disk::with_save(&fixture));
    assert!(app.notices().is_empty());
    assert_eq!(app.table()["detail"]["lesson"], "classicEnd");
    app.send(json!({ "type": "resumeTutorial", "variant": "rivals" }));
    assert_eq!(app.table()["detail"]["lesson"], "capture");
}

#[test]
fn version_3_of_the_save_opens_whole() {
    let mut fixture: Value = serde_json::from_str(include_str!("../fixtures/save-3.json")).unwrap();
    let app = Running::on(&Disk::with_save(&fixture));
    fixture["version"] = json!(6);
    assert!(app.notices().is_empty());
    let written: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    for (name, value) in fixture.as_object().unwrap() {
        assert_eq!(&written[name], value, "{name}");
    }
}

#[test]
fn version_2_of_the_save_opens_whole() {
    let mut fixture: Value = serde_json::from_str(include_str!("../fixtures/save-2.json")).unwrap();
    let app = Running::on(&Disk::with_save(&fixture));
    fixture["version"] = json!(6);
    fixture["twoPlayers"]["contest"]["game"]["board"] = json!("sprint");
    assert_eq!((app.notices().len(), &app.table()["alreadyCounted"]), (0, &json!(true)));
    let written: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    for (name, value) in fixture.as_object().unwrap() {
        assert_eq!(&written[name], value, "{name}");
    }
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    assert_eq!(app.view()["statistics"][0]["won"], 1);
}

#[test]
fn version_1_of_a_save_in_mid_review_opens_whole() {
    let text = include_str!("../fixtures/save-1-review.json");
    let fixture: Value = serde_json::from_str(text).unwrap();
    let app = Running::on(&Disk::with_save(&fixture));
    assert_eq!((app.notices().len(), &app.table()["mode"]), (0, &json!("review")));
    let written: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    assert_eq!(written["study"], fixture["study"]);
}

#[test]
fn pepper_plays_on_after_a_restart_in_her_turn() {
    let app = Running::new();
    app.sow(1);
    let app = app.restart();
    assert_eq!(app.board()["turn"], "n");
    app.run_searches();
    assert_eq!(app.board()["turn"], "s");
}

#[test]
fn a_save_cut_short_at_any_step_leaves_the_game_before_or_after_the_move() {
    let mut outcomes = Vec::new();
    for changes in 0..=4 {
        let app = Running::new();
        app.sow(3);
        let before = app.board();
        app.disk.contents().changes_left = Some(changes);
        app.sow(6);
        let (after, warned) = (app.board(), app.notices() == ["notSaved"]);
        let app = app.restart();
        assert!(app.notices().is_empty(), "nothing was damaged after {changes} changes");
        assert!(app.board() == after || (warned && app.board() == before), "{changes} changes");
        outcomes.push((warned, app.board() == after));
    }
    assert_eq!(
        outcomes,
        [(true, false), (true, false), (true, false), (true, true), (false, true)]
    );
}

#[test]
fn two_saves_cut_short_in_a_row_lose_no_move_that_was_shown_as_saved() {
    for first in 0..=4 {
        for second in 0..=4 {
            let app = Running::new();
            app.sow(3);
            app.disk.contents().changes_left = Some(first);
            app.sow(6);
            let app = app.restart();
            let sowings = app.table()["sowings"].as_u64().unwrap();
            app.disk.contents().changes_left = Some(second);
            app.ask("undo");
            let kept = app.restart().table()["sowings"].as_u64().unwrap();
            assert!(kept == sowings || kept == sowings - 1, "{first} then {second} changes");
        }
    }
}

#[test]
fn a_full_disk_warns_while_play_goes_on_and_saving_resumes() {
    let app = Running::new();
    app.disk.contents().changes_left = Some(0);
    app.sow(3);
    app.ask("dismissNotices");
    assert_eq!(app.view()["notices"], json!([{ "kind": "notSaved", "cause": "the disk is full" }]));
    app.disk.contents().changes_left = None;
    app.sow(6);
    assert!(app.notices().is_empty());
    assert_eq!(app.restart().table()["sowings"], 2);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_copy_is_used() {
    for damage in ["", "{\"version\":1,\"mo", "\0\0\0", "[]", "{\"version\":1}"] {
        let app = Running::new();
        app.sow(3);
        let good = app.board();
        app.sow(6);
        app.disk.contents().files.insert("save.json".into(), damage.into());
        let app = app.restart();
        assert_eq!((app.board(), app.notices()), (good, vec!["restored".into()]), "{damage:?}");
        assert_eq!(app.disk.contents().files["save.damaged-1.json"], damage.as_bytes());
        app.ask("dismissNotices");
        assert!(app.notices().is_empty());
        assert!(app.restart().notices().is_empty());
    }
}

#[test]
fn with_no_good_copy_a_new_game_starts_and_both_damaged_files_are_kept() {
    let app = Running::new();
    app.sow(3);
    app.disk.contents().files.values_mut().for_each(|bytes| bytes.truncate(9));
    let app = app.restart();
    assert_eq!((app.notices(), &app.table()["sowings"]), (vec!["lost".into()], &json!(0)));
    assert!(app.disk.contents().files.contains_key("save.damaged-2.json"));
}

#[test]
fn a_newer_versions_save_is_left_untouched() {
    let disk = Disk::with_save(&json!({ "version": 99, "anything": true }));
    let before = disk.contents().files.clone();
    let app = Running::on(&disk);
    app.play_out();
    assert_eq!(app.notices(), ["newer"]);
    assert_eq!(disk.contents().files, before);
}

#[test]
fn a_second_copy_plays_but_never_overwrites_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Running::with_storage(&Disk::default(), Box::new(Folder::open(folder.path())));
    let (first, second) = (open(), open());
    first.sow(3);
    let saved = first.board();
    drop(first);
    second.sow(1);
    assert_eq!(second.notices(), ["otherCopy"]);
    assert_eq!(open().board(), saved);
}

#[test]
fn a_folder_that_cannot_be_made_gives_a_warning_and_a_game() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let folder = Folder::open(file.path().join("data"));
    let app = Running::with_storage(&Disk::default(), Box::new(folder));
    app.sow(3);
    assert_eq!((app.notices(), &app.table()["sowings"]), (vec!["notSaved".into()], &json!(1)));
}
