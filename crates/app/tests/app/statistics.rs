use serde_json::{Value, json};

use crate::support::{Disk, Running};

/// Pit 6 ends the game at once, and the sweep decides it.
fn one_move_from(stores: &str) -> Running {
    Running::at("classic", "kalah", &format!("0,0,0,0,0,1/1,0,0,0,0,0 {stores} s"))
}

fn tally(app: &Running) -> Value {
    app.view()["statistics"][0].clone()
}

#[test]
fn wins_ties_losses_streaks_and_margins_add_up() {
    let mut statistics = json!([]);
    for stores in ["25 21", "30 16", "23 23", "24 22", "10 36", "24 22"] {
        let disk = one_move_from(stores).disk;
        let mut save: Value = serde_json::from_slice(&disk.contents().files["save.json"]).unwrap();
        save["statistics"] = statistics;
        let app = Running::on(&Disk::with_save(&save));
        app.sow(6);
        statistics = app.view()["statistics"].take();
    }
    assert_eq!(
        statistics,
        json!([{
            "variant": "kalah", "board": null, "level": "steady",
            "played": 6, "won": 4, "tied": 1, "lost": 1,
            "streak": 1, "bestStreak": 2, "bestMargin": 14, "unaidedWins": 4,
        }])
    );
}

#[test]
fn a_game_counts_once_whatever_is_undone_or_restarted() {
    let app = one_move_from("25 21");
    app.sow(6);
    let counted = tally(&app);
    assert_eq!(counted["played"], 1);
    app.ask("undo");
    assert_eq!(tally(&app), counted);
    let app = app.restart();
    app.sow(6);
    assert_eq!(tally(&app.restart()), counted);
}

#[test]
fn a_win_after_a_hint_or_an_undo_is_not_unaided() {
    let hinted = one_move_from("25 21");
    hinted.hint();
    hinted.run_searches();
    let undone = Running::at("classic", "kalah", "0,0,0,0,1,1/1,0,0,0,0,0 30 15 s");
    undone.sow(6);
    undone.ask("undo");
    for app in [hinted, undone] {
        let app = app.restart();
        app.play_out();
        assert_eq!((&tally(&app)["won"], &tally(&app)["unaidedWins"]), (&json!(1), &json!(0)));
    }
}

#[test]
fn a_game_counts_for_the_level_that_it_began_with() {
    let app = one_move_from("25 21");
    app.set(json!({ "level": "sharp" }));
    app.sow(6);
    assert_eq!(tally(&app)["level"], "steady");
}

#[test]
fn a_reset_is_not_undone_by_finishing_the_same_game_again() {
    let app = one_move_from("25 21");
    app.sow(6);
    app.ask("resetStatistics");
    app.ask("undo");
    app.sow(6);
    assert_eq!(app.restart().view()["statistics"], json!([]));
}

#[test]
fn a_result_and_its_statistic_are_saved_together_or_not_at_all() {
    for changes in 0..12 {
        let app = one_move_from("25 21");
        app.disk.contents().changes_left = Some(changes);
        app.sow(6);
        let app = app.restart();
        assert_eq!(app.table()["ending"].is_null(), tally(&app).is_null(), "{changes} changes");
    }
}

#[test]
fn a_reset_does_not_make_the_player_a_newcomer_again() {
    let app = one_move_from("25 21");
    assert_eq!(app.view()["isNewcomer"], true);
    app.sow(6);
    app.ask("resetStatistics");
    assert_eq!(app.restart().view()["isNewcomer"], false);
}
