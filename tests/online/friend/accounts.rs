use serde_json::{Value, json};

use super::{classic, seat};
use crate::support::{Device, Gate, Relay, Server, wait_for};

fn two_accounts(server: &Server) -> [Device; 2] {
    seat(["Ada", "Boris"].map(|name| Device::signed_up(server, name)))
}

/// Another device of Ada's, at her one game.
fn adas_laptop(server: &Server) -> Device {
    let laptop = Device::signed_in(server, "Ada");
    laptop.friend(json!({ "kind": "list", "open": true }));
    laptop.friend(json!({ "kind": "open", "id": laptop.wait_some("/friend/games/0/id") }));
    laptop
}

#[test]
fn accounts_see_each_others_names_and_nobody_else_does() {
    let server = Server::start();
    let [ada, bo] = two_accounts(&server);
    assert_eq!((ada.detail("seats/n/name"), ada.detail("challenge")), (json!("Boris"), bo.id()));
    let cy = Device::signed_up(&server, "Cyrus");
    cy.join(&ada.code());
    assert_eq!([cy.detail("seats/s/name"), cy.detail("seats/n/name")], [Value::Null, Value::Null]);

    ada.ask(json!({ "kind": "signOut", "everywhere": false }));
    assert_eq!([ada.detail("seats/n/name"), ada.detail("challenge")], [Value::Null, Value::Null]);
    assert!(!ada.file("invitations.json").to_string().contains("Boris"));
    ada.play(1);
    bo.wait("/table/sowings", 1);
}

#[test]
fn the_token_goes_to_no_other_server_and_changing_the_server_loses_no_seat() {
    let servers = [Server::start(), Server::start()];
    let (ada, bo) = (Device::signed_up(&servers[0], "Ada"), Device::new(&servers[1]));
    let other = Relay::to(&servers[1], None);
    let code = bo.invite(classic(4));
    ada.open_link(&format!("mancala:#join={code}&server={}", other.url()));
    ada.code();
    let guest = ada.detail("id");
    ada.invite(classic(3));
    assert!(ada.relay.sent("introduce")[0]["token"].is_string());

    ada.choose_server(&other.url());
    ada.play(1);
    ada.friend(json!({ "kind": "open", "id": guest }));
    bo.play(1);
    ada.play(1);
    assert!(other.sent("introduce").iter().all(|request| request["token"].is_null()));
}

#[test]
fn when_two_devices_move_at_once_the_later_returns_to_the_servers_position() {
    let server = Server::start();
    let [phone, bo] = two_accounts(&server);
    let laptop = adas_laptop(&server);
    laptop.relay.cut(Gate::Shut);
    laptop.sow(3);
    laptop.sow(6);
    phone.play(3);
    phone.play(1);
    laptop.relay.set(Gate::Open);
    laptop.wait_detail("unconfirmed", false);
    assert_eq!(laptop.at("/table/board"), phone.at("/table/board"));

    bo.friend(json!({ "kind": "resign" }));
    for device in [&phone, &laptop] {
        device.wait_some("/table/detail/result");
        assert_eq!(device.kept_games().len(), 1);
    }
}

#[test]
fn a_device_that_signs_out_drops_the_accounts_games_and_takes_no_seat_in_them() {
    let server = Server::start();
    let phone = Device::signed_up(&server, "Ada");
    phone.invite(classic(4));
    let laptop = adas_laptop(&server);
    laptop.ask(json!({ "kind": "signOut", "everywhere": false }));
    wait_for(|| laptop.standings().is_empty().then_some(()));
    assert_eq!((laptop.at("/table/mode"), laptop.relay.sent("join").len()), (json!("classic"), 0));
}

#[test]
fn a_game_that_ended_unseen_is_filed_although_its_rematch_has_begun() {
    let server = Server::start();
    let [phone, bo] = two_accounts(&server);
    let mut laptop = adas_laptop(&server);
    laptop.kill();
    phone.play(1);
    phone.friend(json!({ "kind": "resign" }));
    for player in [&phone, &bo] {
        player.wait_detail("canRematch", true);
        player.offer("rematch", "ask");
    }
    phone.wait_detail("game", 2);
    for _ in 0..2 {
        laptop.restart();
        laptop.wait_detail("connection", "online");
        assert_eq!(laptop.detail("game"), 2);
        assert_eq!(laptop.kept_games(), phone.kept_games());
    }
    assert_eq!(laptop.kept_games().len(), 1);
}
