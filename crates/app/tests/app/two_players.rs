use serde_json::{Value, json};

use crate::support::Running;

fn start(south: &str) -> Value {
    json!({
        "type": "playTwoPlayers",
        "layout": { "game": "rivals", "board": "pyramid" },
        "names": { "s": south, "n": "Bo" },
    })
}

#[test]
fn both_sides_are_people_and_undo_takes_back_one_sowing() {
    let app = Running::new();
    app.send(start("Ada"));
    app.sow(1);
    assert!(app.take_searches().is_empty());
    let norths_turn = app.board();
    app.sow(1);
    app.ask("undo");
    assert_eq!(app.board(), norths_turn);
}

#[test]
fn a_rematch_keeps_the_score_and_lets_the_other_player_open() {
    let app = Running::new();
    app.send(start(" Ada "));
    while let Some(first) = app.board()["moves"][0]["pit"].as_u64() {
        app.sow(first);
    }
    let winner = app.table()["ending"]["winner"].take();
    app.ask("playAgain");
    let table = app.restart().table();
    assert_eq!(table["board"]["turn"], "n");
    assert_eq!(table["detail"]["names"]["s"], "Ada");
    assert_eq!(table["detail"]["wins"][winner.as_str().unwrap()], 1);
}

#[test]
fn a_game_between_two_people_leaves_the_statistics_alone() {
    let app = Running::new();
    app.send(start("Ada"));
    app.play_out();
    assert_eq!(app.view()["statistics"], json!([]));
}

#[test]
fn a_bad_name_is_refused_with_the_limit() {
    let app = Running::new();
    for name in [" ", "seventeen letters", "two\nlines"] {
        let error = app.try_send(start(name)).unwrap_err();
        assert_eq!(error.to_string(), "a name is 1 to 16 characters on one line");
    }
    assert_eq!(app.table()["mode"], "classic");
}
