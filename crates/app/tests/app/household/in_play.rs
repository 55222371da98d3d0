//! A match, a series or a game by message comes from a backup, or is said to be left out.

use serde_json::json;

use super::*;

fn start_mangala(app: &Running, is_match: bool) {
    let choice = json!({ "game": "mangala" });
    app.send(json!({ "type": "playGame", "choice": choice, "matchOfFive": is_match }));
    app.run_searches();
}

fn score(app: &Running) -> Value {
    app.table()["detail"]["match"].take()
}

fn start_series(app: &Running, south: &str) {
    let (layout, names) =
        (json!({ "game": "rivals", "board": "pyramid" }), json!({ "s": south, "n": "Bo" }));
    app.send(json!({ "type": "playTwoPlayers", "layout": layout, "names": names }));
}

fn start_by_message(app: &Running) {
    let request = json!({ "kind": "start", "game": { "game": "oware" } });
    app.send(json!({ "type": "byMessage", "request": request }));
    app.sow(1);
}

#[test]
fn a_match_that_was_left_out_between_its_games_comes_later_and_only_once() {
    let (phone, tablet) = (device(0), device(1));
    start_mangala(&phone, true);
    phone.play_out();
    start_mangala(&tablet, false);
    tablet.sow(1);
    for _ in 0..2 {
        assert_eq!(merge(&tablet, &phone)[0]["leftOut"], 1);
    }
    let between_games = score(&phone);
    assert_eq!(merge(&phone, &tablet)[0]["leftOut"], 1);
    assert_eq!(score(&phone), between_games);

    tablet.play_out();
    assert_eq!(merge(&tablet, &phone)[0]["leftOut"], 0);
    assert_eq!((score(&tablet), played(&tablet), ids(&tablet).len()), (between_games, 2, 2));

    tablet.ask("playAgain");
    tablet.play_out();
    assert_eq!(merge(&tablet, &phone)[0]["leftOut"], 0);
    assert_eq!(score(&tablet)["game"], 2);
    tablet.ask("playAgain");
    assert_eq!(merge(&phone, &tablet)[0]["leftOut"], 0);
    assert_eq!((score(&phone), played(&phone)), (score(&tablet), 3));
}

#[test]
fn a_match_is_not_lost_to_a_device_that_took_it_and_gave_it_up() {
    let (phone, tablet) = (device(0), device(1));
    start_mangala(&phone, true);
    phone.play_out();
    merge(&tablet, &phone);
    start_mangala(&tablet, false);
    let between_games = score(&phone);
    merge(&phone, &tablet);
    assert_eq!((score(&phone), &between_games["game"]), (between_games.clone(), &json!(1)));
}

#[test]
fn a_series_between_its_games_is_left_out_aloud_until_there_is_room() {
    let (phone, tablet) = (device(0), device(1));
    for (app, south) in [(&phone, "Ada"), (&tablet, "Cy")] {
        start_series(app, south);
        while let Some(first) = app.board()["moves"][0]["pit"].as_u64() {
            app.sow(first);
        }
    }
    assert_eq!(merge(&tablet, &phone)[0]["leftOut"], 1);
    assert_eq!(tablet.table()["detail"]["names"]["s"], "Cy");
    start_series(&tablet, "Cy");
    assert_eq!(merge(&tablet, &phone)[0]["leftOut"], 0);
    assert_eq!(tablet.table()["detail"], phone.table()["detail"]);
}

#[test]
fn a_finished_game_by_message_makes_way_and_an_unfinished_one_does_not() {
    let (phone, tablet) = (device(0), device(1));
    start_by_message(&phone);
    (0..30).for_each(|_| start_by_message(&tablet));
    assert_eq!(merge(&tablet, &phone)[0]["leftOut"], 1);

    let mut save = stored(&tablet.disk, "save.json");
    let finished = &mut save["byMessage"]["games"][7];
    finished["contest"]["game"] =
        json!({ "rules": "kalah", "start": "0,1/1,1 3 0 s", "pits": [2] });
    finished["shared"] = json!(1);
    store(&tablet.disk, "save.json", save);
    let tablet = tablet.restart();
    let unfinished = || tablet.view()["byMessage"].as_array().unwrap().len();
    assert_eq!((unfinished(), tablet.notices().len()), (29, 0));
    assert_eq!(merge(&tablet, &phone)[0]["leftOut"], 0);
    assert_eq!(unfinished(), 30);
}
