//! Two players, games by message, and links.

use serde_json::{Value, json};

use super::{CHASE, CHASE_PITS, GAMES, choice, last_pit, two_at};
use crate::{history::listed, support::Running};

pub fn open_link(app: &Running, link: &Value) {
    app.send(json!({ "type": "openLink", "text": link["address"] }));
}

fn by_message(game: &str) -> Running {
    let app = Running::new();
    app.send(json!({ "type": "byMessage", "request": { "kind": "start", "game": choice(game) } }));
    app
}

#[test]
fn two_players_finish_every_game_and_the_other_opens_the_rematch() {
    let (app, names) = (Running::new(), json!({ "s": "Ada", "n": "Bo" }));
    for game in GAMES {
        app.send(json!({ "type": "playTwoPlayers", "layout": choice(game), "names": names }));
        let start = app.board()["rows"].take();
        app.play_out();
        let winner = app.board()["winner"].take();
        let wins = json!({ "s": u8::from(winner == "s"), "n": u8::from(winner == "n") });
        app.ask("playAgain");
        let board = app.board();
        assert_eq!((&board["variant"], &board["turn"]), (&json!(game), &json!("n")));
        assert_eq!(board["rows"]["n"] != start["s"], game == "avalanche", "only a deal differs");
        assert_eq!(app.table()["detail"]["wins"], wins);
    }
    assert_eq!(listed(&app, json!({ "mode": "twoPlayers" })).len(), 5);
}

#[test]
fn every_game_is_played_by_message_with_a_restart_while_each_turn_arrives() {
    for game in GAMES {
        let mut apps = [by_message(game), Running::new()];
        for _ in 0..6 {
            while apps[0].table()["awaitsPerson"] == true {
                apps[0].sow(last_pit(&apps[0]));
            }
            let link = apps[0].table()["detail"]["link"].take();
            if link.is_null() {
                break;
            }
            let [mover, other] = apps;
            open_link(&other, &link);
            let other = other.restart();
            other.run_searches();
            assert!(other.notices().is_empty());
            let (sent, come) = (mover.board(), other.board());
            assert_eq!((&come["variant"], &come["rows"]["s"]), (&json!(game), &sent["rows"]["n"]));
            assert_eq!(come["stores"]["n"], sent["stores"]["s"]);
            apps = [other, mover];
        }
    }
}

#[test]
fn another_game_by_message_has_a_new_deal() {
    let app = by_message("avalanche");
    let first = app.board()["rows"].take();
    app.ask("playAgain");
    let (friend, link) = (Running::new(), app.table()["detail"]["link"].take());
    open_link(&friend, &link);
    assert_eq!(friend.table()["awaitsPerson"], true);
    assert_ne!(friend.board()["rows"], first);
}

#[test]
fn a_link_holds_a_tuzdyk_and_the_ninth_pit() {
    let app = two_at("toguz", "1,1,1,1,1,1,1,1,2/2,1,1,1,1,1,1,1,1 71 71 s");
    app.sow(9);
    let (links, friend) = (app.ask("listLinks"), Running::new());
    open_link(&friend, &links["position"]);
    assert_eq!(friend.board(), app.board());
    open_link(&friend, &links["game"]);
    crate::review::go(&friend, 1);
    assert_eq!(friend.board(), app.board());
}

#[test]
fn a_link_holds_an_ending_by_repetition() {
    let app = two_at("oware", CHASE);
    CHASE_PITS.into_iter().for_each(|pit| app.sow(pit));
    let (links, friend) = (app.ask("listLinks"), Running::new());
    assert_eq!(links["position"], Value::Null);
    open_link(&friend, &links["game"]);
    crate::review::go(&friend, 12);
    assert_eq!(friend.table()["ending"], app.table()["ending"]);
}
