use serde_json::{Value, json};

use super::{classic, seated};
use crate::support::{Device, Gate, Relay, Server, wait_for};

#[test]
fn the_invite_link_makes_default_classic_and_the_friends_link_takes_the_other_seat() {
    let server = Server::start();
    let (ada, bo) = (Device::new(&server), Device::new(&server));
    ada.send(json!({ "type": "changeSettings", "changes": { "seeds": 3, "first": "pepper" } }));
    bo.choose_server("127.0.0.1:1");
    ada.open_link("https://example.org/mancala/#invite");
    ada.code();
    assert_eq!(ada.detail("choice"), classic(4));
    assert_eq!(ada.detail("invitation/appOnly"), true);
    assert_eq!(ada.standings(), ["noFriendYet"]);
    ada.play(1);

    bo.open_link(&format!("Play me! {}", ada.detail("invitation/link").as_str().unwrap()));
    bo.wait("/table/awaitsPerson", true);
    assert_eq!(bo.at("/table/board/rows/n"), json!([0, 5, 5, 5, 5, 4]));
    assert_eq!(bo.detail("role"), "player");
    assert_eq!(ada.wait_some("/table/detail/seats/n/alias"), bo.detail("seats/s/alias"));
    for update in bo.updates() {
        let table = &update["view"]["table"];
        assert!(table["detail"]["stage"] != "joining" || table["awaitsPerson"] == false);
    }
}

#[test]
fn the_seat_outlasts_a_restart_and_ones_own_link_leads_back_to_it() {
    let server = Server::start();
    let mut ada = Device::new(&server);
    let code = ada.invite(classic(4));
    ada.go_to_classic();
    ada.restart();
    // The same server under another name.
    let elsewhere = Relay::to(&server, None);
    ada.open_link(&format!("mancala:#join={code}&server={}", elsewhere.url()));
    ada.wait_detail("connection", "online");
    assert_eq!((ada.code(), ada.detail("seats/n")), (code, Value::Null));
    assert_eq!((ada.standings().len(), elsewhere.connections()), (1, 0));
}

#[test]
fn a_latecomer_watches_from_the_inviters_side_and_again_after_a_restart() {
    let server = Server::start();
    let [ada, bo] = seated(&server);
    let mut cy = Device::new(&server);
    cy.join(&ada.code());
    assert_eq!((cy.detail("role"), cy.at("/table/awaitsPerson")), (json!("watcher"), json!(false)));
    ada.play(1);
    cy.wait("/table/sowings", 1);
    assert_eq!(cy.lifts(), ["s1"]);

    cy.restart();
    bo.play(1);
    bo.friend(json!({ "kind": "resign" }));
    cy.wait_detail("result", json!({ "winner": "s", "resigned": true }));
    assert_eq!((cy.kept_games().len(), cy.at("/table/canReview")), (0, json!(true)));
}

#[test]
fn a_host_leaves_both_seats_to_others_on_the_server_that_it_names() {
    let server = Server::start();
    let [mut host, ada, bo] = [(); 3].map(|()| Device::new(&server));
    let named = host.relay.url();
    host.choose_server("127.0.0.1:1");
    let game = json!({ "game": "rivals", "board": "sprint" });
    host.friend(json!({ "kind": "invite", "game": game, "server": named, "watch": true }));
    let code = host.code();
    host.restart();
    host.wait_detail("connection", "online");
    assert_eq!(host.detail("seats"), json!({ "s": null, "n": null }));

    ada.join(&code);
    bo.join(&code);
    ada.play(1);
    host.wait("/table/sowings", 1);
    assert_eq!((host.detail("role"), bo.at("/table/layout")), (json!("host"), json!("sprint")));
}

#[test]
fn a_failure_says_which_it_is_and_gives_the_game_before_it_back() {
    let server = Server::start();
    let [ada, _bo] = seated(&server);
    ada.play(1);
    let table = |device: &Device| (device.detail("id"), device.at("/table/board"));
    let before = table(&ada);

    let cy = Device::new(&server);
    let withdrawn = cy.invite(classic(4));
    cy.friend(json!({ "kind": "leave", "id": cy.detail("id") }));
    wait_for(|| (cy.file("invitations.json")["servers"][0]["quits"] == json!([])).then_some(()));
    assert_eq!((cy.at("/table/mode"), cy.standings().len()), (json!("classic"), 0));

    let (older, shut) = (Relay::to(&server, None), Relay::to(&server, None));
    older.set(Gate::HidesFeatures);
    shut.set(Gate::Shut);
    let at = |relay: &Relay| format!("mancala:#join=1111-2222-3333&server={}", relay.url());
    for (link, problem) in [
        ("1111 2222 3333".into(), "wrongCode"),
        (withdrawn, "withdrawn"),
        (at(&older), "serverTooOld"),
        (at(&shut), "unreachable"),
    ] {
        ada.open_link(&link);
        assert_eq!(ada.wait_some("/friend/failure/problem"), problem);
        assert_eq!(table(&ada), before);
    }
    assert!(older.sent("introduce").is_empty());

    shut.set(Gate::Open);
    ada.friend(json!({ "kind": "tryAgain" }));
    ada.wait("/friend/failure/problem", "wrongCode");
    ada.friend(json!({ "kind": "dismiss" }));
    assert_eq!(ada.at("/friend/failure"), Value::Null);
    assert_eq!(
        ada.try_send(json!({ "type": "openLink", "text": "1111" })).unwrap_err().code(),
        "notALink"
    );
}

#[test]
fn games_on_two_servers_say_whose_turn_it_is_after_a_launch_on_another_board() {
    let servers = [Server::start(), Server::start()];
    let [mut ada, bo] = seated(&servers[0]);
    ada.play(1);
    let (cy, to_second) = (Device::new(&servers[1]), Relay::to(&servers[1], None));
    let code = cy.invite(classic(5));
    ada.open_link(&format!("mancala:#join={code}&server={}", to_second.url()));
    ada.code();
    ada.invite(classic(3));
    ada.go_to_classic();
    assert_eq!(ada.at("/friend/waiting"), 0);
    assert_ne!(ada.relay.sent("introduce")[0]["key"], to_second.sent("introduce")[0]["key"]);

    ada.kill();
    bo.play(1);
    cy.play(3);
    ada.restart();
    ada.wait("/friend/waiting", 2);
    assert_eq!(ada.standings(), ["yourTurn", "yourTurn", "noFriendYet"]);
    assert_eq!(ada.at("/table/mode"), "classic");

    let games = ada.at("/friend/games");
    let with_cy = games.as_array().unwrap().iter().find(|game| game["code"] == code).unwrap();
    ada.friend(json!({ "kind": "open", "id": with_cy["id"] }));
    ada.play(1);
    cy.wait("/table/sowings", 2);
}
