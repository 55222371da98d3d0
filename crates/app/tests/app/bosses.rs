use mancala_engine::{Boss, Level, Player, Stop, choose};
use mancala_rules::{Position, Rules, Side};
use serde_json::{Value, from_value, json};

use crate::support::{Disk, Running};

/// Pit 4 wins at once, and pit 1 wins with a capture of four.
const WINNING: &str = "1,0,0,1/1,1,3,0 12 5 s";

/// An app whose game against `boss` has reached `position`, with `stars` won before.
fn battle(boss: &str, position: &str, stars: Value) -> Running {
    let game = json!({ "rules": "rivals", "start": position, "pits": [] });
    let contest = json!({ "game": game, "seed": 1, "aided": false, "counted": false });
    Running::on(&Disk::with_save(&json!({
        "version": 1, "mode": "boss", "gamesStarted": 1, "statistics": [],
        "boss": { "boss": boss, "contest": contest }, "bossStars": stars,
    })))
}

fn best(app: &Running, rung: usize) -> u64 {
    app.view()["bosses"][rung]["stars"].as_u64().unwrap()
}

fn open_rungs(app: &Running) -> Vec<usize> {
    let ladder = app.view()["bosses"].take();
    (0..12).filter(|&rung| ladder[rung]["locked"] == false).collect()
}

fn stars_for(boss: &str, position: &str, pits: &[u64]) -> Value {
    let app = battle(boss, position, json!({}));
    for &pit in pits {
        app.sow(pit);
        app.run_searches();
    }
    app.table()["detail"]["stars"].take()
}

#[test]
fn only_the_first_boss_is_open_to_a_newcomer() {
    let app = Running::new();
    assert_eq!(open_rungs(&app), [0]);
    let refused = app.try_send(json!({ "type": "playBoss", "boss": "hazel" })).unwrap_err();
    assert_eq!(refused.to_string(), "hazel is locked until pip is beaten");
    assert_eq!(app.table()["mode"], "classic");
}

#[test]
fn a_win_opens_the_next_boss_and_a_tie_or_a_loss_does_not() {
    for (position, open) in [
        (WINNING, &[0, 1][..]),
        ("0,0,0,1/0,0,0,0 11 12 s", &[0]),
        ("0,0,0,1/0,0,0,1 10 12 s", &[0]),
    ] {
        let app = battle("pip", position, json!({}));
        app.play_out();
        assert_eq!(open_rungs(&app.restart()), open, "{position}");
    }
}

#[test]
fn undo_or_a_hint_leaves_one_star_even_after_a_restart() {
    let hinted = battle("pip", WINNING, json!({}));
    hinted.hint();
    hinted.run_searches();
    let undone = battle("pip", "1,0,1,1/1,1,3,0 11 5 s", json!({}));
    undone.sow(3);
    undone.ask("undo");
    for app in [hinted, undone] {
        let app = app.restart();
        app.sow(1);
        assert_eq!(best(&app, 0), 1);
    }
}

#[test]
fn each_feat_is_met_exactly_at_its_number() {
    assert_eq!(stars_for("pip", WINNING, &[1]), 3);
    assert_eq!(stars_for("pip", "1,0,0,1/1,2,2,0 12 5 s", &[1]), 2);

    assert_eq!(stars_for("lily", "0,0,2,1/1,1,1,0 9 8 s", &[4, 3, 4]), 2);
    assert_eq!(stars_for("lily", "1,0,2,1/1,1,1,0 9 8 s", &[4, 3, 4, 1]), 3);
    assert_eq!(stars_for("lily", "1,0,2,0/1,1,1,0 10 8 s", &[3, 4, 1]), 2);

    assert_eq!(stars_for("bramble", "0,0,0,1/1,1,1,1 12 7 s", &[4]), 3);
    assert_eq!(stars_for("bramble", "0,0,0,1/1,1,1,0 12 8 s", &[4]), 2);

    // Pit 2 adds a pearl to pit 3, which the boss must then capture.
    for (boss, most) in [("bandit", 3), ("vesper", 3), ("ember", 5)] {
        for (lost, stars) in [(most, 3), (most + 1, 2)] {
            let position = format!("1,1,{},1/1,0,0,0 12 {} s", lost - 1, 9 - lost);
            assert_eq!(stars_for(boss, &position, &[2, 4]), stars, "{boss} took {lost}");
        }
    }
}

#[test]
fn stars_are_never_taken_away() {
    let app = battle("pip", WINNING, json!({ "pip": 3 }));
    app.sow(4);
    assert_eq!((app.table()["detail"]["stars"].as_u64(), best(&app, 0)), (Some(2), 3));
    app.ask("undo");
    app.ask("resetStatistics");
    assert_eq!((app.table()["detail"]["stars"].as_u64(), best(&app, 0)), (Some(0), 3));
}

#[test]
fn a_win_and_its_stars_are_saved_together_or_not_at_all() {
    let mut outcomes = Vec::new();
    for changes in 0..=4 {
        let app = battle("pip", WINNING, json!({}));
        app.disk.contents().changes_left = Some(changes);
        app.sow(1);
        let app = app.restart();
        let over = !app.table()["ending"].is_null();
        assert_eq!(best(&app, 0), if over { 3 } else { 0 });
        outcomes.push(over);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn a_boss_plays_on_after_a_restart_and_costs_no_other_game() {
    let app = Running::new();
    app.sow(3);
    let classic = app.board();
    app.send(json!({ "type": "playBoss", "boss": "pip" }));
    app.sow(1);
    let app = app.restart();
    assert_eq!(app.board()["turn"], "n");
    app.play_out();
    assert_eq!(app.view()["statistics"], json!([]));
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    assert_eq!(app.board(), classic);
}

/// Plays the game on the board to its end with Steady's moves.
fn play_like_steady(app: &Running, seed: u64) {
    while let Some(board) = Some(app.board()).filter(|board| !board["turn"].is_null()) {
        let rows: [Vec<u8>; 2] =
            ["s", "n"].map(|side| from_value(board["rows"][side].clone()).unwrap());
        let stores = ["s", "n"].map(|side| from_value(board["stores"][side].clone()).unwrap());
        let position =
            Position::new(Rules::Rivals, [&rows[0], &rows[1]], stores, Some(Side::South));
        let steady = Player::Level(Level::Steady);
        let choice = choose(steady, Rules::Rivals, &position.unwrap(), seed, &Stop::default());
        app.sow(choice.unwrap().pit.number().into());
        app.run_searches();
    }
}

#[test]
fn all_thirty_six_stars_can_be_won_by_looking_four_sowings_ahead() {
    let app = Running::new();
    for (rung, boss) in Boss::ALL.into_iter().enumerate() {
        let won = (0..40).any(|seed| {
            app.send(json!({ "type": "playBoss", "boss": boss }));
            assert_eq!(app.table()["layout"], json!(boss.board()));
            play_like_steady(&app, seed);
            best(&app, rung) == 3
        });
        assert!(won, "{boss}");
    }
}
