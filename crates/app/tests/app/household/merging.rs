//! What becomes of each stored part when a backup meets a device that has been played on.

use serde_json::json;

use super::*;

fn with_save(days: i64, parts: Value) -> Running {
    let mut save = json!({ "version": 5, "mode": "classic", "gamesStarted": 9, "statistics": [] });
    save.as_object_mut().unwrap().extend(parts.as_object().unwrap().clone());
    Running::at_time(&Disk::with_save(&save), TIME + days)
}

#[test]
fn games_that_two_devices_share_count_once_and_the_others_add_up() {
    let (phone, tablet) = (device(0), device(1));
    play(&phone, 2);
    merge(&tablet, &phone);
    assert_eq!(tablet.view()["statistics"], phone.view()["statistics"]);
    play(&phone, 3);
    play(&tablet, 1);
    assert_eq!(merge(&tablet, &phone)[0]["games"], 3);
    assert_eq!(merge(&phone, &tablet)[0]["games"], 1);
    for app in [&phone, &tablet] {
        assert_eq!((played(app), ids(app).len(), rated_games(app)), (6, 6, json!(6)));
    }
    assert_eq!(tablet.view()["statistics"], phone.view()["statistics"]);
    assert_eq!(tablet.view()["ratings"], phone.view()["ratings"]);
}

#[test]
fn an_older_backup_of_the_same_device_takes_nothing_back() {
    let app = device(0);
    play(&app, 2);
    app.ask("playAgain");
    app.sow(3);
    let text = back_up(&app);
    app.play_out();
    let request = json!({ "kind": "delete", "key": listed(&app, json!({}))[2]["key"] });
    app.send(json!({ "type": "history", "request": request }));
    rename(&app, 0, "Ada");
    add(&app, "Bo");
    let before = (app.view(), ids(&app));
    restore(&app, &text);
    assert_eq!((app.view(), ids(&app)), before);
}

#[test]
fn a_game_deleted_before_the_move_to_a_new_device_is_not_counted_again_there() {
    let (old, new) = (device(0), device(1));
    play(&old, 2);
    let earlier = back_up(&old);
    let request = json!({ "kind": "delete", "key": listed(&old, json!({}))[1]["key"] });
    old.send(json!({ "type": "history", "request": request }));
    merge(&new, &old);
    restore(&new, &earlier);
    assert_eq!((played(&new), ids(&new).len()), (2, 1));
}

#[test]
fn a_backup_brings_back_a_lost_history_or_statistics_that_were_reset() {
    let app = device(0);
    play(&app, 3);
    let text = back_up(&app);
    app.disk.contents().files.remove("history/000000.jsonl");
    restore(&app, &text);
    assert_eq!((played(&app), ids(&app).len(), rated_games(&app)), (3, 3, json!(3)));
    app.ask("resetStatistics");
    restore(&app, &text);
    assert_eq!((played(&app), ids(&app).len(), rated_games(&app)), (3, 3, json!(3)));
}

#[test]
fn a_game_in_play_follows_the_player_and_never_replaces_another() {
    let (phone, tablet) = (device(0), device(1));
    phone.sow(3);
    merge(&tablet, &phone);
    tablet.sow(6);
    merge(&phone, &tablet);
    assert_eq!(phone.table()["sowings"], 2);

    phone.ask("playAgain");
    phone.sow(3);
    assert_eq!(merge(&phone, &tablet)[0]["leftOut"], 1);
    assert_eq!(phone.table()["sowings"], 1);
    phone.play_out();
    assert_eq!(merge(&phone, &tablet)[0]["leftOut"], 0);
    assert_eq!((&phone.table()["sowings"], played(&phone)), (&json!(2), 1));
}

#[test]
fn a_game_that_ends_one_way_on_each_device_is_kept_both_ways() {
    let (phone, tablet) = (device(0), device(1));
    phone.sow(3);
    merge(&tablet, &phone);
    tablet.sow(1);
    for app in [&phone, &tablet] {
        app.play_out();
    }
    merge(&phone, &tablet);
    merge(&tablet, &phone);
    assert_eq!([&phone, &tablet].map(|app| (played(app), ids(app).len())), [(2, 2); 2]);
}

#[test]
fn stars_puzzles_streaks_and_practice_are_the_best_of_both() {
    let fixture: Value = serde_json::from_str(include_str!("../../fixtures/save-5.json")).unwrap();
    let bosses = Running::new().view()["bosses"].take();
    let [first, second] = [0, 1].map(|rung| bosses[rung]["boss"].as_str().unwrap().to_owned());
    let mut further = fixture["practice"].clone();
    (further["mistakes"][0]["solved"], further["reviewed"][0]["id"]) = (json!(2), json!(2));
    further["learned"] = json!([]);
    let here = with_save(
        0,
        json!({
            "bossStars": { &first: 3 },
            "practice": fixture["practice"],
            "puzzles": {
                "solved": [1, 2], "attempt": null,
                "streak": { "lastDay": 12, "days": 3, "best": 3, "others": [{ "lastDay": 6, "days": 2 }] },
                "ratings": { "games": { "kalah": 300 }, "missed": [3] },
            },
        }),
    );
    let there = with_save(
        1,
        json!({
            "bossStars": { &first: 1, &second: 2 },
            "practice": further,
            "puzzles": {
                "solved": [2, 3], "attempt": null,
                "streak": { "lastDay": 9, "days": 4, "best": 4, "others": [{ "lastDay": 2, "days": 1 }] },
                "ratings": { "games": { "kalah": 250, "oware": 150 }, "missed": [1, 4] },
            },
        }),
    );
    merge(&here, &there);

    let Value::Object(save) = stored(&here.disk, "save.json") else { panic!("it is no save") };
    assert_eq!(save["bossStars"], json!({ &first: 3, &second: 2 }));
    assert_eq!(
        save["puzzles"],
        json!({
            "solved": [1, 2, 3], "attempt": null,
            "streak": { "lastDay": 2, "days": 1, "best": 8, "others": [{ "lastDay": 12, "days": 8 }] },
            "ratings": { "games": { "kalah": 300, "oware": 150 }, "missed": [4] },
        })
    );
    let practice = &save["practice"];
    assert_eq!(
        (&practice["learned"], &practice["mistakes"]),
        (&json!(["count"]), &further["mistakes"])
    );
    assert_eq!(practice["reviewed"].as_array().unwrap().len(), 2);
}

#[test]
fn a_game_by_message_is_kept_once_as_far_as_it_has_gone() {
    let by_message =
        |app: &Running, request| app.send(json!({ "type": "byMessage", "request": request }));
    let start = json!({ "kind": "start", "game": { "game": "oware" } });
    let (phone, tablet) = (device(0), device(1));
    by_message(&phone, start.clone());
    phone.sow(1);
    merge(&tablet, &phone);
    by_message(&tablet, json!({ "kind": "sent" }));
    by_message(&tablet, start);
    tablet.sow(2);
    merge(&phone, &tablet);
    let rows = phone.view()["byMessage"].take();
    let awaited: Vec<_> = rows.as_array().unwrap().iter().map(|row| &row["awaits"]).collect();
    assert_eq!(awaited, ["reply", "sending"]);
}

#[test]
fn a_setting_chosen_on_the_device_stays_and_the_others_come_from_the_backup() {
    let (here, there) = (device(0), device(1));
    here.set(json!({ "theme": "light", "level": "sharp" }));
    there.set(json!({ "theme": "dark", "speed": "fast", "strength": 8 }));
    merge(&here, &there);
    let settings = here.view()["settings"].take();
    let chosen = ["theme", "speed", "level", "strength"].map(|name| &settings[name]);
    assert_eq!(json!(chosen), json!(["light", "fast", "sharp", null]));
}

#[test]
fn players_are_known_by_name_and_from_then_on_whatever_they_are_called() {
    let (home, phone) = (device(0), device(1));
    rename(&home, 0, "Ada");
    add(&home, "Bo");
    switch(&home, 1);
    play(&home, 1);
    rename(&phone, 0, "bo");
    play(&phone, 2);
    merge(&phone, &home);
    assert_eq!((names(&phone), played(&phone)), (json!(["bo", "Ada"]), 3));
    rename(&phone, 0, "Boris");
    merge(&home, &phone);
    assert_eq!((names(&home), played(&home)), (json!(["Ada", "Bo"]), 3));
}

#[test]
fn a_nameless_player_with_games_is_not_taken_for_one_of_a_household() {
    let app = device(1);
    play(&app, 1);
    restore(&app, BACKUP);
    assert_eq!((names(&app), played(&app)), (json!([null, "Ada", "Zoë"]), 1));
}

#[test]
fn two_nameless_players_are_two_people_where_either_side_has_others() {
    let (tablet, phone) = (device(0), device(1));
    play(&tablet, 1);
    add(&tablet, "Mum");
    play(&phone, 2);
    let family = back_up(&tablet);
    assert_eq!(merge(&tablet, &phone)[0]["isNew"], true);
    assert_eq!((names(&tablet), played(&tablet)), (json!([null, "Mum", null]), 1));
    assert_eq!(merge(&tablet, &phone)[0]["isNew"], false);
    restore(&phone, &family);
    assert_eq!((names(&phone), played(&phone)), (json!([null, null, "Mum"]), 2));
}

#[test]
fn a_player_who_is_away_keeps_the_server_of_their_sign_in() {
    let (home, phone) = (device(0), device(1));
    rename(&home, 0, "Ada");
    add(&home, "Bo");
    rename(&phone, 0, "Bo");
    let session = include_str!("../../../../../tests/released/fixtures/folder/session.json");
    let mut session: Value = serde_json::from_str(session).unwrap();
    // Bo never has the board, so nothing connects.
    session["session"]["address"] = home.view()["online"]["address"].take();
    store(&home.disk, "sign-ins/1/session.json", &session);
    phone.set(json!({ "server": "ws://127.0.0.1:1/elsewhere", "theme": "dark" }));
    merge(&home, &phone);
    let settings = stored(&home.disk, "players/1/preferences.json");
    assert_eq!((&settings["theme"], &settings["server"]), (&json!("dark"), &Value::Null));
    let kept = stored(&home.disk, "sign-ins/1/session.json");
    assert_eq!(kept["session"]["token"], session["session"]["token"]);
}

#[test]
fn pit_numbers_and_the_place_in_each_tutorial_come_with_a_backup() {
    let save: Value = serde_json::from_str(include_str!("../../fixtures/save-6.json")).unwrap();
    let (there, blank, busy) = (Running::on(&Disk::with_save(&save)), device(1), device(2));
    there.set(json!({ "pitNumbers": true }));
    merge(&blank, &there);
    assert_eq!(stored(&blank.disk, "save.json")["tutorial"], save["tutorial"]);
    assert_eq!(blank.restart().view()["settings"]["pitNumbers"], true);

    busy.ask("startTutorial");
    merge(&busy, &there);
    assert_eq!(busy.table()["detail"]["lesson"], "sow");
    assert_eq!(stored(&busy.disk, "save.json")["tutorial"]["leftAt"], json!(["classicEnd"]));
}
