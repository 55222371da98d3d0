use mancala_app::{Folder, Storage, is_private_file};
use serde_json::json;

use super::*;

const HOUSEHOLD: &str = include_str!("../../fixtures/household-1.json");

fn remove(player: u64) -> Value {
    json!({ "kind": "remove", "player": player })
}

#[test]
fn someone_who_plays_alone_has_no_file_of_players() {
    let app = Running::new();
    play(&app, 1);
    assert_eq!(names(&app), json!([null]));
    assert!(
        files(&app.disk).keys().all(|it| it.starts_with("save.") || it.starts_with("history/"))
    );
}

#[test]
fn each_player_has_their_own_games_results_and_settings() {
    let app = Running::new();
    app.set(json!({ "theme": "dark" }));
    play(&app, 1);
    app.send(json!({ "type": "playGame", "choice": { "game": "oware" } }));
    add(&app, "Bo");
    let (first, revision) = (app.view(), app.revision());

    switch(&app, 1);
    assert!(app.revision() > revision && app.update()["jump"] == true);
    assert_eq!((played(&app), ids(&app).len()), (0, 0));
    assert_eq!(app.view()["settings"]["theme"], "system");
    assert_eq!(app.view()["isNewcomer"], true);
    app.set(json!({ "speed": "fast" }));
    play(&app, 2);

    let app = app.restart();
    assert_eq!(app.view()["household"]["present"], 1);
    assert_eq!((played(&app), ids(&app).len()), (2, 2));
    assert_eq!(app.view()["settings"]["speed"], "fast");
    switch(&app, 0);
    assert_eq!((app.view(), ids(&app).len()), (first, 1));
}

#[test]
fn a_search_for_one_player_moves_nothing_for_the_next() {
    let app = Running::new();
    add(&app, "Bo");
    app.sow(1);
    let searches = app.take_searches();
    switch(&app, 1);
    searches.into_iter().for_each(|search| search());
    assert_eq!(app.table()["sowings"], 0);
    switch(&app, 0);
    app.run_searches();
    assert_eq!(app.table()["awaitsPerson"], true);
}

#[test]
fn the_board_stays_with_a_player_whose_move_is_not_on_the_disk() {
    let app = Running::new();
    add(&app, "Bo");
    app.disk.contents().changes_left = Some(0);
    app.sow(3);
    assert_eq!(refusal(&app, json!({ "kind": "switch", "player": 1 })), "storage");
    app.disk.contents().changes_left = None;
    switch(&app, 1);
    switch(&app, 0);
    assert_eq!(app.table()["sowings"], 1);
}

#[test]
fn names_and_the_number_of_players_have_limits() {
    let app = Running::new();
    let adding = |name: &str| json!({ "kind": "add", "name": name, "portrait": "lynx" });
    assert_eq!(refusal(&app, remove(0)), "lastPlayer");
    add(&app, " Zoë ");
    assert_eq!(refusal(&app, adding("ZOË")), "nameTaken");
    for name in ["", "  ", "two\nlines", "seventeen letters"] {
        assert_eq!(refusal(&app, adding(name)), "name");
    }
    rename(&app, 1, "zoë");
    ["../<b>", "c", "d", "e", "f", "g"].into_iter().for_each(|name| add(&app, name));
    assert_eq!(refusal(&app, adding("h")), "tooManyPlayers");
    assert_eq!(refusal(&app, json!({ "kind": "switch", "player": 9 })), "noPlayer");
    assert_eq!(names(&app.restart()), json!([null, "zoë", "../<b>", "c", "d", "e", "f", "g"]));
}

#[test]
fn a_removal_cut_short_at_any_step_leaves_the_player_whole_or_gone() {
    let app = Running::new();
    rename(&app, 0, "Ada");
    add(&app, "Bo");
    for player in [0, 1] {
        switch(&app, player);
        app.set(json!({ "theme": "dark" }));
        play(&app, 1);
    }
    store(&app.disk, "session.json", r#"{"secret":0}"#);
    store(&app.disk, "sign-ins/1/session.json", r#"{"secret":1}"#);
    for (leaver, name, other) in [(0, "Ada", "Bo"), (1, "Bo", "Ada")] {
        for changes in 0.. {
            let app = Running::on(&copy_of(&app.disk));
            app.disk.contents().changes_left = Some(changes);
            let _ = app.try_send(json!({ "type": "household", "request": remove(leaver) }));
            let was_whole = app.disk.contents().changes_left != Some(0);
            let app = app.restart();
            if names(&app) == json!([other]) {
                let left = files(&app.disk);
                let is_theirs = |it: &String| {
                    !it.starts_with("household.") && it.contains("/1/") == (leaver == 1)
                };
                assert_eq!(left.keys().find(|it| is_theirs(it)), None);
                assert!(!stored(&app.disk, "household.json").to_string().contains(name));
            } else {
                assert!(!was_whole);
                switch(&app, leaver);
            }
            assert_eq!((played(&app), ids(&app).len(), app.notices().len()), (1, 1, 0));
            if was_whole {
                add(&app, "Cy");
                switch(&app, 2 - leaver);
                assert_eq!((played(&app), &app.view()["settings"]["theme"]), (0, &json!("system")));
                break;
            }
        }
    }
}

#[test]
fn the_first_version_of_the_file_opens() {
    let disk = Disk::default();
    store(&disk, "household.json", HOUSEHOLD);
    store(&disk, "players/1/save.json", "{}");
    store(&disk, "players/2/save.json", include_str!("../../fixtures/save-5.json"));
    let app = Running::on(&disk);
    assert_eq!((names(&app), played(&app)), (json!(["Ada", "Zoë"]), 2));
    assert_eq!(app.view()["household"]["players"][1]["portrait"], "puffin");
    assert!(app.notices().is_empty() && !files(&disk).contains_key("players/1/save.json"));
}

#[test]
fn a_damaged_file_of_players_costs_names_and_no_game() {
    let app = Running::new();
    add(&app, "Bo");
    switch(&app, 1);
    play(&app, 1);
    store(&app.disk, "household.json", "{");
    store(&app.disk, "household.previous.json", "{");
    let app = app.restart();
    assert_eq!(app.view()["notices"], json!([{ "kind": "setAside", "parts": ["household"] }]));
    let app = app.restart();
    switch(&app, 1);
    assert_eq!((names(&app), played(&app)), (json!([null, null]), 1));
}

#[test]
fn a_player_whom_the_file_does_not_list_is_found_and_nobody_inherits_their_games() {
    for lost in [&["household.json"][..], &["household.json", "household.previous.json"]] {
        let app = Running::new();
        rename(&app, 0, "Ada");
        let without_bo = stored(&app.disk, "household.json");
        add(&app, "Bo");
        switch(&app, 1);
        play(&app, 1);
        store(&app.disk, "household.previous.json", without_bo);
        app.disk.contents().files.retain(|name, _| !lost.contains(&name.as_str()));
        let app = app.restart();
        assert_eq!(app.view()["notices"], json!([{ "kind": "setAside", "parts": ["household"] }]));
        add(&app, "Cy");
        assert_eq!(names(&app).as_array().unwrap()[1..], [Value::Null, json!("Cy")]);
        switch(&app, 1);
        assert_eq!(played(&app), 1);
    }
}

/// Ada has the board, and both copies of Bo's save are damaged. It gives a backup from before that.
fn with_a_damaged_save() -> (Running, String) {
    let app = Running::new();
    add(&app, "Bo");
    switch(&app, 1);
    play(&app, 1);
    switch(&app, 0);
    let text = back_up(&app);
    store(&app.disk, "players/1/save.json", "{");
    store(&app.disk, "players/1/save.previous.json", "{");
    (app, text)
}

#[test]
fn a_backup_says_whose_save_is_damaged_and_leaves_it_for_them_to_hear_of() {
    let (app, _) = with_a_damaged_save();
    let before = files(&app.disk);
    assert_eq!(ask(&app, json!({ "kind": "backUp" }))["damaged"], json!([1]));
    assert_eq!(files(&app.disk), before);
    let app = app.restart();
    switch(&app, 1);
    assert_eq!(app.notices(), ["lost"]);
}

#[test]
fn a_restore_that_sets_a_save_aside_says_so_and_tells_its_player_once() {
    let (app, text) = with_a_damaged_save();
    let done = restore(&app, &text);
    assert_eq!(json!([done[0]["wasDamaged"], done[1]["wasDamaged"]]), json!([false, true]));
    assert!(app.notices().is_empty());
    switch(&app, 1);
    assert_eq!((app.notices(), played(&app)), (vec!["lost".into()], 1));
    switch(&app, 0);
    switch(&app, 1);
    assert!(app.notices().is_empty());
}

#[test]
fn the_files_of_every_players_sign_in_and_seats_are_private() {
    let private = ["session.new.json", "invitations.json", "sign-ins/3/session.json"];
    assert_eq!(private.map(is_private_file), [true; 3]);
    assert_eq!(["save.json", "players/3/save.json"].map(is_private_file), [false; 2]);
}

#[test]
fn a_newer_file_of_players_is_left_alone() {
    let (disk, newer) = (Disk::default(), HOUSEHOLD.replace("\"version\": 1", "\"version\": 2"));
    store(&disk, "household.json", &newer);
    let app = Running::on(&disk);
    app.ask("dismissNotices");
    assert_eq!(app.notices(), ["playersUnreadable"]);
    assert_eq!(
        refusal(&app, json!({ "kind": "add", "name": "Bo", "portrait": "lynx" })),
        "unreadable"
    );
    assert_eq!(refusal(&app, json!({ "kind": "backUp" })), "unreadable");
    assert_eq!(files(&disk)["household.json"], newer.as_bytes());
}

#[test]
fn a_folder_erases_only_what_it_is_told_to() {
    let place = tempfile::tempdir().unwrap();
    let folder = Folder::open(place.path());
    let names = ["save.json", "save.previous.json", "players/1/history/0", "saved", "players/10/a"];
    names.iter().for_each(|name| folder.write(name, b"1").unwrap());
    ["save.", "players/1/", "missing/"].iter().for_each(|start| folder.erase(start).unwrap());
    let left = names.map(|name| folder.read(name).unwrap().is_some());
    assert_eq!(left, [false, false, false, true, true]);
}

#[test]
fn a_newcomer_begins_in_the_language_in_use_and_then_has_their_own() {
    let app = device(0);
    let first = app.view()["household"]["present"].as_u64().unwrap();
    app.set(json!({ "language": "kk" }));
    add(&app, "Aru");
    let app = app.restart();
    switch(&app, first + 1);
    assert_eq!(app.view()["settings"]["language"], "kk");
    app.set(json!({ "language": "ru" }));
    switch(&app, first);
    assert_eq!(app.view()["settings"]["language"], "kk");
}

#[test]
fn a_name_loses_its_invisible_marks_and_is_the_same_in_turkish_capitals() {
    let app = device(0);
    add(&app, "\u{200f}İpek\u{202c} ");
    assert_eq!(names(&app)[1], "İpek");
    let again = json!({ "kind": "add", "name": "ipek", "portrait": "lynx" });
    assert_eq!(refusal(&app, again), "nameTaken");
}
