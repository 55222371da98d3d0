//! What a backup holds, which files are refused, and restores that are cut short.

use std::{fs, path::Path};

use mancala_app::MAX_BACKUP_BYTES;
use serde_json::json;

use super::*;

/// All that each player can see.
fn everything(app: &Running) -> Vec<Value> {
    let players = app.view()["household"]["players"].take();
    let own = |player: &Value| {
        switch(app, player["number"].as_u64().unwrap());

        json!([app.view(), ids(app)])
    };
    players.as_array().unwrap().iter().map(own).collect()
}

/// `games` of Ada's, one every other minute from `minute` on, a hundred to a file.
fn with_history(minute: i64, games: i64) -> Running {
    let (disk, line) = (Disk::default(), include_str!("../../fixtures/history-5.jsonl"));
    for index in 0..games {
        let (mut game, minute): (Value, _) =
            (serde_json::from_str(line).unwrap(), minute + 2 * index);
        (game["id"], game["ended"]) = (json!(format!("{minute:08}")), json!(minute * 60_000));
        let name = format!("history/{:06}.jsonl", index / 100);
        disk.contents().files.entry(name).or_default().extend(format!("{game}\n\n").bytes());
    }
    let app = Running::at_time(&disk, TIME + minute);
    rename(&app, 0, "Ada");
    app
}

#[test]
fn the_first_version_restores_however_its_lines_end() {
    let marked = format!("\u{feff}{}\r\n", BACKUP.replace('\n', " \r\n"));
    for text in [BACKUP, BACKUP.trim_end(), &marked, &BACKUP.replace('\n', "\r")] {
        let app = Running::new();
        restore(&app, text);
        assert_eq!((names(&app), played(&app), ids(&app).len()), (json!(["Ada", "Zoë"]), 2, 1));
        assert_eq!(app.view()["settings"]["strength"], 8);
        switch(&app, 1);
        assert_eq!(app.table()["detail"]["comment"], "a free turn");
        assert!(app.notices().is_empty() && ids(&app).len() > 1);
    }
}

#[test]
fn the_folder_of_the_first_release_comes_whole_to_a_new_device_but_for_its_sign_in() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released/fixtures/folder");
    let (disk, read) = (Disk::default(), |name| fs::read_to_string(folder.join(name)).unwrap());
    ["save.json", "history/000000.jsonl"]
        .into_iter()
        .for_each(|name| store(&disk, name, read(name)));
    disk.contents().preferences = serde_json::from_str(&read("preferences.json")).ok();
    let mut session: Value = serde_json::from_str(&read("session.json")).unwrap();
    // With another server than the chosen one, it is kept and opens no connection.
    session["session"]["address"] = json!("ws://127.0.0.1:1/elsewhere");
    store(&disk, "session.json", &session);
    let (old, new) = (Running::on(&disk), device(1));

    let text = back_up(&old);
    assert!(!text.contains(session["session"]["token"].as_str().unwrap()));
    restore(&new, &text);
    let [mut before, mut after] = [&old, &new].map(|app| stored(&app.disk, "save.json"));
    (before["history"], after["history"]) = (Value::Null, Value::Null);
    assert_eq!((after, new.view()["settings"].take()), (before, old.view()["settings"].take()));
    assert_eq!(ids(&new).len(), ids(&old).len());
}

#[test]
fn the_keys_of_seats_stay_on_the_device() {
    let disk = Disk::default();
    let mut invitations: Value =
        serde_json::from_str(include_str!("../../fixtures/invitations-1.json")).unwrap();
    invitations["series"] = json!([]);
    store(&disk, "invitations.json", &invitations);
    let app = Running::on(&disk);
    assert!(!back_up(&app).contains(invitations["servers"][0]["key"].as_str().unwrap()));
}

#[test]
fn a_file_that_cannot_be_restored_is_refused_with_the_cause_and_changes_nothing() {
    let app = Running::new();
    let before = files(&app.disk);
    let refused = |text: &str| refusal(&app, json!({ "kind": "restore", "text": text }));
    for text in ["", "1. 36 21", include_str!("../../fixtures/save-5.json")] {
        assert_eq!(refused(text), "notABackup");
    }
    assert_eq!(refused(&BACKUP.replacen("backup 1", "backup 2", 1)), "newerBackup");
    assert_eq!(refused(&format!("{BACKUP}{}", " ".repeat(MAX_BACKUP_BYTES))), "backupTooLarge");
    let places = BACKUP.trim_end().char_indices().skip("Mancala backup 1".len());
    for (at, letter) in places.filter(|(_, letter)| *letter != '\r').step_by(7) {
        assert_eq!(refused(&BACKUP[..at]), "damagedBackup");
        let changed = format!("{}~{}", &BACKUP[..at], &BACKUP[at + letter.len_utf8()..]);
        assert_eq!(refused(&changed), "damagedBackup");
    }
    assert_eq!(files(&app.disk), before);
}

#[test]
fn a_sound_file_with_a_newer_or_illegal_save_is_refused() {
    let refused = |from: &str, to: &str| {
        let lines = BACKUP.lines().filter(|line| !line.starts_with("end "));
        let text = lines.map(|line| line.replace(from, to) + "\n").collect::<String>();
        let mix = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let text = format!("{text}end {:08x}", text.bytes().fold(0x811c_9dc5, mix));
        refusal(&Running::new(), json!({ "kind": "restore", "text": text }))
    };
    assert_eq!(refused(r#"save {"version":"#, r#"save {"version":9"#), "newerBackup");
    assert_eq!(refused(r#""pits":[3]"#, r#""pits":[3,3]"#), "damagedBackup");
}

#[test]
fn a_backup_with_more_players_than_there_is_room_for_changes_nothing() {
    let app = Running::new();
    ["b", "c", "d", "e", "f", "g"].into_iter().for_each(|name| add(&app, name));
    let before = files(&app.disk);
    assert_eq!(refusal(&app, json!({ "kind": "restore", "text": BACKUP })), "tooManyPlayers");
    assert_eq!(files(&app.disk), before);
}

#[test]
fn a_full_disk_can_still_be_backed_up() {
    let (old, new) = (device(0), device(1));
    old.disk.contents().changes_left = Some(0);
    play(&old, 2);
    restore(&new, &back_up(&old));
    assert_eq!((played(&new), ids(&new).len()), (2, 2));
}

#[test]
fn two_long_histories_are_merged_in_the_order_of_time_a_hundred_to_a_file() {
    let (here, there) = (with_history(300, 150), with_history(1, 230));
    assert_eq!(restore(&here, &back_up(&there))[0]["games"], 230);
    let here = here.restart();
    let listed = ids(&here);
    assert_eq!(listed.len(), 380);
    assert!(listed.is_sorted_by(|later, earlier| later.as_str() > earlier.as_str()));
    let volumes = files(&here.disk).into_keys().filter(|it| it.starts_with("history/0"));
    assert_eq!(volumes.count(), 4);
}

#[test]
fn a_restore_cut_short_at_any_step_loses_nothing_and_a_second_one_finishes_it() {
    let (here, there) = (with_history(100, 102), with_history(1, 101));
    play(&here, 1);
    play(&there, 2);
    there.set(json!({ "theme": "dark" }));
    add(&there, "Bo");
    switch(&there, 1);
    play(&there, 1);
    here.ask("seen");
    let (text, own) = (back_up(&there), ids(&here));
    let whole = Running::on(&copy_of(&here.disk));
    restore(&whole, &text);
    assert_eq!((played(&whole), ids(&whole).len()), (3, 206));
    let (all, expected) = (ids(&whole), everything(&whole));

    for changes in 0.. {
        let app = Running::on(&copy_of(&here.disk));
        app.disk.contents().changes_left = Some(changes);
        let request = json!({ "kind": "restore", "text": text });
        let is_done = app.try_send(json!({ "type": "household", "request": request })).is_ok();
        // Every other time, the disk recovers while the app runs on.
        app.disk.contents().changes_left = None;
        let app = if changes % 2 == 0 { app.restart() } else { app };
        app.ask("seen");
        let found = (played(&app), ids(&app));
        assert!(found == (1, own.clone()) || found == (3, all.clone()), "after {changes}");
        assert!(app.notices().is_empty());
        restore(&app, &text);
        assert_eq!(everything(&app), expected, "after {changes}");
        if is_done {
            break;
        }
    }
}
