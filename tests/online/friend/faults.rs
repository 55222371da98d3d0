use serde_json::json;

use super::{classic, seated};
use crate::support::{Device, Gate, Server, wait_for};

#[test]
fn a_double_tap_and_a_lost_reply_make_one_invitation() {
    let server = Server::start();
    let mut ada = Device::new(&server);
    ada.relay.lose_reply_to("invite", Gate::Open);
    for _ in 0..2 {
        ada.friend(json!({ "kind": "invite", "game": classic(4) }));
    }
    let first = ada.code();
    assert_eq!(ada.relay.sent("invite").len(), 2);

    // The reply is lost, and then the app is too.
    ada.relay.lose_reply_to("invite", Gate::Shut);
    ada.open_link("#invite");
    ada.wait_detail("connection", "reconnecting");
    ada.kill();
    ada.relay.set(Gate::Open);
    ada.restart();
    assert_ne!(ada.code(), first);
    assert_eq!(ada.standings(), ["noFriendYet"; 2]);
}

#[test]
fn a_seat_whose_reply_was_lost_is_still_the_players() {
    let server = Server::start();
    let (ada, bo) = (Device::new(&server), Device::new(&server));
    bo.relay.lose_reply_to("join", Gate::Open);
    bo.join(&ada.invite(classic(4)));
    assert_eq!((bo.detail("role"), bo.relay.sent("join").len()), (json!("player"), 2));
}

#[test]
fn moves_made_offline_show_at_once_and_reach_the_friend_after_a_restart() {
    let server = Server::start();
    let [mut ada, bo] = seated(&server);
    ada.relay.cut(Gate::Shut);
    ada.sow(3);
    ada.sow(6);
    assert_eq!((ada.lifts().len(), ada.detail("unconfirmed")), (2, json!(true)));
    ada.restart();
    assert_eq!((ada.at("/table/sowings"), ada.detail("unconfirmed")), (json!(2), json!(true)));

    ada.relay.lose_reply_to("act", Gate::Open);
    ada.relay.set(Gate::Open);
    ada.wait_detail("unconfirmed", false);
    bo.wait("/table/sowings", 2);
    assert_eq!((bo.lifts(), ada.at("/table/sowings")), (vec!["n3".into(), "n6".into()], json!(2)));
}

#[test]
fn a_move_in_a_game_that_has_ended_meanwhile_comes_off_the_board() {
    let server = Server::start();
    let [ada, bo] = seated(&server);
    ada.play(3);
    ada.relay.cut(Gate::Shut);
    ada.sow(6);
    bo.wait("/table/sowings", 1);
    bo.friend(json!({ "kind": "resign" }));
    bo.wait_some("/table/detail/result");
    ada.relay.set(Gate::Open);
    ada.wait_detail("result/winner", "s");
    assert_eq!((ada.at("/table/sowings"), ada.detail("unconfirmed")), (json!(1), json!(false)));
}

#[test]
fn a_game_outlasts_its_servers_death() {
    let mut server = Server::start();
    let [ada, bo] = seated(&server);
    ada.play(1);
    bo.wait("/table/awaitsPerson", true);
    server.kill();
    bo.wait_detail("connection", "reconnecting");
    bo.sow(2);
    server.revive();
    ada.wait("/table/sowings", 2);
    assert_eq!(ada.lifts(), ["s1", "n2"]);
}

#[test]
fn a_damaged_game_is_fetched_again_with_its_seat() {
    let server = Server::start();
    let [mut ada, _bo] = seated(&server);
    ada.play(3);
    ada.kill();
    let mut stored = ada.file("invitations.json");
    stored["series"][0]["heard"]["pits"] = json!([3, 3]);
    ada.restart_with("invitations.json", &stored.to_string());
    assert_eq!(ada.at("/notices"), json!([{ "kind": "setAside", "parts": ["invitations"] }]));
    wait_for(|| (ada.standings() == ["yourTurn"]).then_some(()));
    assert_eq!(ada.file("invitations.damaged.json"), stored);
}
