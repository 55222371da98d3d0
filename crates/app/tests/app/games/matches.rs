//! Mangala as a match of five.

use serde_json::{Value, json};

use super::{card, choice, contest, open, resumed, two_players};
use crate::support::Running;

/// Pit 5 loses 23 to 25. Pits 6 and 5 tie. North's one move is forced.
const LOSS_OR_TIE: &str = "0,0,0,0,1,1/0,0,0,0,0,1 23 22 s";

/// Against Pepper, and for two players, with South's `earlier` results. There must be an even
/// number of those, since South opens.
fn matches_after(earlier: &[&str]) -> [Running; 2] {
    let game = json!({ "rules": "mangala", "start": LOSS_OR_TIE, "pits": [] });
    let pepper = json!({ "level": "gentle", "contest": contest(game.clone()) });
    [("mangala", pepper), ("twoPlayers", two_players(game))].map(|(mode, mut stored)| {
        stored["match"] = json!({ "opener": "s", "earlier": earlier });
        resumed(mode, stored)
    })
}

fn score(app: &Running) -> Value {
    app.table()["detail"]["match"].take()
}

/// The game's number, and each side's half-points.
fn standing(app: &Running) -> Value {
    let score = score(app);
    json!([score["game"], score["halfPoints"]["s"], score["halfPoints"]["n"]])
}

fn is_in_progress(app: &Running) -> bool {
    let view = app.view();
    let is_it = |game: &&Value| game["mode"] == view["table"]["mode"];
    view["games"].as_array().unwrap().iter().find(is_it).unwrap()["inProgress"] == true
}

fn undo_all(app: &Running) {
    while app.table()["canUndo"] == true {
        app.ask("undo");
    }
}

fn lose(app: &Running) {
    app.sow(5);
    app.play_out();
}

#[test]
fn five_games_alternate_the_opener_and_add_up_and_then_a_new_match_begins() {
    let names = json!({ "s": "Ada", "n": "Bo" });
    for mut start in [
        json!({ "type": "playGame", "choice": choice("mangala") }),
        json!({ "type": "playTwoPlayers", "layout": choice("mangala"), "names": names }),
    ] {
        let mut app = Running::new();
        app.send(start.clone());
        assert_eq!(score(&app), Value::Null);
        start["matchOfFive"] = true.into();
        app.send(start);
        let mut south = 0;
        for (game, opener) in (1..).zip(["s", "n", "s", "n", "s"]) {
            assert_eq!(app.board()["turn"], opener);
            app.play_out();
            south += app.board()["winner"].as_str().map_or(1, |it| if it == "s" { 2 } else { 0 });
            app = app.restart();
            assert_eq!(standing(&app), json!([game, south, 2 * game - south]));
            assert_eq!((score(&app)["over"] == true, is_in_progress(&app)), (game == 5, game < 5));
            assert_eq!(app.table()["canReview"], true);
            app.ask("playAgain");
        }
        assert_eq!(standing(&app), json!([1, 0, 0]));
    }
}

#[test]
fn undo_takes_a_games_points_back_and_the_last_ending_stands() {
    for app in matches_after(&["win", "tie"]) {
        lose(&app);
        assert_eq!(standing(&app), json!([3, 3, 3]));
        undo_all(&app);
        assert_eq!(standing(&app), json!([3, 3, 1]));
        for _ in 0..2 {
            undo_all(&app);
            app.play_out();
            app.ask("seen");
            assert_eq!(standing(&app), json!([3, 4, 2]));
        }
        app.ask("playAgain");
        assert_eq!(standing(&app), json!([4, 4, 2]));
    }
}

#[test]
fn another_game_before_this_one_has_been_seen_to_end_is_the_same_game_afresh() {
    for app in matches_after(&["win", "tie"]) {
        let before = app.revision();
        for pit in [5, 6] {
            let revision = app.revision();
            if app.table()["awaitsPerson"] == true {
                app.send(
                    json!({ "type": "sow", "pit": pit, "revision": revision, "shown": before }),
                );
            }
            app.run_searches();
        }
        assert_eq!(standing(&app), json!([3, 3, 3]));
        for _ in 0..2 {
            app.send(json!({ "type": "playAgain", "shown": before }));
            assert_eq!(
                (standing(&app), app.board()["turn"].take()),
                (json!([3, 3, 1]), json!("s"))
            );
            assert!(is_in_progress(&app));
        }
    }
}

#[test]
fn a_match_is_won_once_it_is_out_of_reach_and_can_be_tied() {
    let verdict = |app: &Running| json!([score(app)["winner"], score(app)["over"]]);
    for app in matches_after(&["loss", "loss"]) {
        lose(&app);
        assert_eq!(verdict(&app), json!(["n", false]));
    }
    for app in matches_after(&["loss", "tie"]) {
        lose(&app);
        assert_eq!(verdict(&app), json!([null, false]), "two wins would tie it");
    }
    for app in matches_after(&["win", "loss", "loss", "win"]) {
        app.play_out();
        assert_eq!(verdict(&app), json!([null, true]));
        undo_all(&app);
        lose(&app);
        assert_eq!(verdict(&app), json!(["n", true]));
    }
}

#[test]
fn a_match_between_its_games_is_still_in_play() {
    let [app, _] = matches_after(&[]);
    lose(&app);
    let (board, score) = (app.board(), score(&app));
    open(&app, "classic");
    let card = card(&app, "mangala");
    assert_eq!([&card["inPlay"], &card["board"], &card["match"]], [&json!(true), &board, &score]);
}

#[test]
fn two_players_keep_their_match_if_its_game_cannot_be_read() {
    let mut stored = two_players(json!({ "rules": "mangala", "start": LOSS_OR_TIE, "pits": [1] }));
    stored["match"] = json!({ "opener": "s", "earlier": ["win"] });
    let app = resumed("twoPlayers", stored);
    assert_eq!((standing(&app), app.board()["turn"].take()), (json!([2, 2, 0]), json!("n")));
}
