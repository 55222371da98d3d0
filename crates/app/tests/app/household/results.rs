//! Each finished game is listed once and counted once, whatever ids it has had.

use serde_json::json;

use super::*;

const HISTORY: &str = "history/000000.jsonl";

/// South wins by pit 4 or by pit 5. The game is the same on each such device.
fn about_to_win(days: i64) -> Running {
    let disk = copy_of(&Running::at("classic", "kalah", "9,0,0,1,1,0/0,0,0,0,0,1 0 0 s").disk);
    Running::at_time(&disk, TIME + days * 86_400_000)
}

/// Wins a game that no other `seed` gives.
fn win(app: Running, seed: u32) -> Running {
    let mut save = stored(&app.disk, "save.json");
    save["classic"] = stored(&about_to_win(0).disk, "save.json")["classic"].take();
    save["classic"]["contest"]["seed"] = json!(seed);
    store(&app.disk, "save.json", save);
    let app = Running::at_time(&app.disk, TIME + i64::from(seed) * 86_400_000);
    app.play_out();
    app
}

fn totals(app: &Running) -> Value {
    json!([app.view()["statistics"][0]["won"], ids(app).len(), rated_games(app)])
}

#[test]
fn wins_still_add_up_after_a_game_has_ended_both_ways() {
    let (phone, tablet) = (about_to_win(0), about_to_win(1));
    for (app, pit) in [(&phone, 4), (&tablet, 5)] {
        app.sow(pit);
        app.play_out();
    }
    merge(&phone, &tablet);
    merge(&tablet, &phone);
    let (phone, tablet) = (win(phone, 2), win(tablet, 3));
    merge(&phone, &tablet);
    merge(&tablet, &phone);
    assert_eq!([totals(&phone), totals(&tablet)], [json!([4, 4, 4]), json!([4, 4, 4])]);
}

#[test]
fn a_win_whose_line_is_lost_on_both_devices_cancels_no_other() {
    let (phone, tablet) = (win(device(0), 2), device(1));
    phone.ask("seen");
    phone.disk.contents().files.remove(HISTORY);
    merge(&tablet, &phone);
    let (phone, tablet) = (win(phone, 3), win(tablet, 4));
    merge(&phone, &tablet);
    assert_eq!(totals(&phone), json!([3, 2, 3]));
}

#[test]
fn a_restore_undoes_a_reset_however_much_has_been_played_since() {
    for since in 0..5 {
        let app = (2..5).fold(device(0), win);
        // It stores the mark, which the copy then shares.
        back_up(&app);
        let earlier = Running::on(&copy_of(&app.disk));
        app.ask("resetStatistics");
        let app = (5..5 + since).fold(app, win);
        merge(&app, &earlier);
        assert_eq!(totals(&app), json!([3 + since, 3 + since, 3 + since]));
    }
}

/// The same online game as the first release wrote it, and as this version does.
fn online_lines() -> [Value; 2] {
    let line = |text: &str| {
        serde_json::from_str(text.lines().find(|line| line.contains("online-7")).unwrap()).unwrap()
    };
    [include_str!("../../fixtures/history-1.jsonl"), include_str!("../../fixtures/history-2.jsonl")]
        .map(line)
}

fn with_line(days: i64, line: &Value) -> Running {
    let app = device(days);
    store(&app.disk, HISTORY, line);
    app
}

#[test]
fn an_online_game_of_the_first_release_is_neither_doubled_nor_undeleted() {
    let [old, new] = online_lines();
    for (here, there) in [(&old, &new), (&new, &old)] {
        let erased = json!({ "version": 1, "id": here["id"], "erased": true });
        for here in [here, &erased] {
            assert_eq!(merge(&with_line(0, here), &with_line(1, there))[0]["games"], 0, "{here}");
        }
    }
}

#[test]
fn the_rivals_copy_of_an_online_game_is_another_game() {
    let [old, mut rivals] = online_lines();
    rivals["game"]["start"] = json!("3,3,3,3/3,3,3,3 0 0 s");
    (rivals["id"], rivals["owner"]["account"]) = (json!("online-7-4"), json!(4));
    assert_eq!(merge(&with_line(0, &old), &with_line(1, &rivals))[0]["games"], 1);
}
