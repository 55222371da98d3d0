//! What the page is told of each game's own rules.

use serde_json::{Value, json};

use super::{CHASE, CHASE_PITS, GAMES, play, two_at};
use crate::support::Running;

fn preview(app: &Running, pit: u64) -> Value {
    app.board()["moves"].as_array().unwrap().iter().find(|it| it["pit"] == pit).unwrap().clone()
}

#[test]
fn each_game_has_counters_of_its_own() {
    let app = Running::new();
    let counters = GAMES.map(|game| {
        play(&app, game);
        app.board()["counters"].take()
    });
    assert_eq!(counters, ["nickernuts", "balls", "stones", "marbles", "shells"]);
}

#[test]
fn a_pit_that_does_not_feed_the_rival_is_barred() {
    let app = two_at("oware", "1,0,3,0,2,1/0,0,0,0,0,0 20 21 s");
    assert_eq!(app.board()["barred"], json!([1, 3]));
    assert_eq!(app.try_sow(3).unwrap_err().code(), "illegalMove");
    app.sow(5);
    assert_eq!(app.board()["barred"], json!([]));
}

#[test]
fn a_grand_slam_shows_what_it_spares_and_a_chain_what_it_takes() {
    let slam = preview(&two_at("oware", "0,0,0,0,1,2/1,1,0,0,0,0 21 22 s"), 6);
    assert_eq!((&slam["spares"], &slam["takes"]), (&json!(["n2", "n1"]), &json!([])));
    let chain = preview(&two_at("oware", "0,0,0,0,1,2/1,1,0,0,0,4 19 20 s"), 6);
    assert_eq!((&chain["spares"], &chain["takes"]), (&json!([]), &json!(["n2", "n1"])));
}

#[test]
fn a_tuzdyk_is_foreseen_made_from_the_ninth_pit_kept_and_undone() {
    let app = two_at("toguz", "1,1,1,1,1,1,1,1,2/2,1,1,1,1,1,1,1,1 71 71 s");
    assert_eq!([&preview(&app, 8)["claims"], &preview(&app, 9)["claims"]], [false, true]);
    app.sow(9);
    let app = app.restart();
    assert_eq!(app.board()["claimed"], json!(["n1"]));
    app.ask("undo");
    assert_eq!(app.board()["claimed"], json!([]));
}

#[test]
fn a_preview_counts_what_falls_through_each_tuzdyk() {
    let app = two_at("toguz", "1,x,1,1,1,1,1,1,20/x,1,1,1,1,1,1,1,1 64 63 s");
    assert_eq!(preview(&app, 9)["tolls"], json!({ "s": 2, "n": 1 }));
    assert_eq!(preview(&app, 1)["tolls"], json!({ "s": 0, "n": 1 }));
}

#[test]
fn a_ninth_pit_is_refused_where_there_is_none() {
    assert_eq!(Running::new().try_sow(9).unwrap_err().code(), "illegalMove");
    let tenth = json!({ "type": "sow", "pit": 10, "revision": 0 });
    let error = serde_json::from_value::<mancala_app::Command>(tenth).unwrap_err();
    assert!(error.to_string().contains("no pit 10"), "{error}");
}

#[test]
fn a_preview_follows_the_relays_to_where_the_move_ends() {
    let app = two_at("congkak", "1,1,0,1,0,0,1/0,0,5,0,0,0,1 44 44 s");
    let shown = preview(&app, 1);
    assert_eq!((&shown["relays"], &shown["landing"]), (&json!(2), &json!("s6")));
    let app = two_at("congkak", "1,1,0,1,0,0,1/0,5,0,0,0,0,1 44 44 s");
    assert_eq!(preview(&app, 1)["takes"], json!(["s6", "n2"]));
}

#[test]
fn a_repetition_is_foreseen_after_a_restart_and_each_takes_their_own_row() {
    let app = two_at("oware", CHASE);
    for pit in &CHASE_PITS[..11] {
        assert_eq!(preview(&app, *pit)["ending"], Value::Null);
        app.sow(*pit);
    }
    let (app, repetition) = (app.restart(), json!({ "kind": "repetition" }));
    assert_eq!(
        (&preview(&app, 5)["ends"], &preview(&app, 5)["ending"]),
        (&json!(true), &repetition)
    );
    app.sow(5);
    let ending = app.table()["ending"].take();
    assert_eq!((&ending["reason"], &ending["winner"]), (&repetition, &Value::Null));
    assert_eq!((&ending["left"], &ending["swept"]), (&json!(0), &Value::Null));
    app.ask("undo");
    assert_eq!(preview(&app, 5)["ending"], repetition);
}
