//! Invitations to the games outside the Kalah family.

use serde_json::json;

use super::play_out;
use crate::support::{Device, Server};

#[test]
fn every_game_is_played_at_an_invitation_from_its_last_pit() {
    let server = Server::start();
    let [mut ada, bo] = [Device::new(&server), Device::new(&server)];
    for (game, last_pit) in [("oware", 6), ("mangala", 6), ("congkak", 7), ("toguz", 9)] {
        bo.join(&ada.invite(json!({ "game": game })));
        assert_eq!(bo.detail("choice"), json!({ "game": game }));
        ada.play(last_pit);
        bo.wait("/table/lastRun", json!([format!("n{last_pit}")]));
        assert_eq!(bo.at("/table/board/rows/s"), ada.at("/table/board/rows/n"));
        bo.go_to_classic();
    }
    ada.restart();
    assert_eq!(ada.at("/table/lastRun"), json!(["s9"]));
}

#[test]
fn both_players_get_the_same_fair_deal_and_its_rematch_changes_hands() {
    let server = Server::start();
    let [ada, bo] = [Device::new(&server), Device::new(&server)];
    let choice = json!({ "game": "avalanche", "deal": true });
    bo.join(&ada.invite(choice.clone()));
    let rows = ada.at("/table/board/rows");
    assert_ne!(rows["s"], rows["n"]);
    assert_eq!(bo.at("/table/board/rows"), json!({ "s": rows["n"], "n": rows["s"] }));
    assert_eq!(bo.detail("choice"), choice);

    play_out([&ada, &bo]);
    assert_eq!(bo.kept_games()[0]["deal"], true);
    ada.offer("rematch", "ask");
    bo.wait_detail("rematch", "n");
    bo.offer("rematch", "accept");
    bo.wait_detail("game", 2);
    assert_eq!((bo.at("/table/board/rows"), bo.at("/table/awaitsPerson")), (rows, json!(true)));
}
