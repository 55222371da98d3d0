use serde_json::{Value, json};

use super::{classic, play_out, seated};
use crate::support::{Device, Server, wait_for};

#[test]
fn a_game_is_filed_once_and_reviewed_and_its_rematch_swaps_the_starter() {
    let server = Server::start();
    let [mut ada, bo] = seated(&server);
    play_out([&ada, &bo]);
    assert_eq!(ada.lifts().len(), ada.at("/table/sowings"), "every move is animated");
    let (wins, margin) = (ada.detail("wins"), ada.at("/table/board/stores"));
    assert_eq!(wins, json!({ "s": bo.detail("wins/n"), "n": bo.detail("wins/s") }));
    assert_eq!(ada.detail("result/winner"), ada.at("/table/board/winner"));

    ada.restart();
    ada.wait_detail("connection", "online");
    let [kept] = &ada.kept_games()[..] else { panic!("{:?}", ada.kept_games()) };
    assert_eq!((&kept["mode"], &kept["stores"]), (&json!("friend"), &margin));
    assert_eq!(kept["players"]["rival"], bo.detail("seats/s/alias"));
    ada.send(json!({ "type": "review", "request": { "kind": "table" } }));
    ada.send(json!({ "type": "review", "request": { "kind": "leave" } }));

    ada.offer("rematch", "ask");
    bo.wait_detail("rematch", "n");
    bo.offer("rematch", "decline");
    ada.wait_detail("declined", "rematch");
    bo.wait_detail("unconfirmed", false);
    bo.send(json!({ "type": "playAgain" }));
    ada.wait_detail("rematch", "n");
    ada.offer("rematch", "accept");
    bo.wait("/table/awaitsPerson", true);
    ada.wait_detail("game", 2);
    assert_eq!((ada.at("/table/sowings"), ada.detail("wins")), (json!(0), wins));

    // The game in play has no help, and does not bar the review of the last.
    assert_eq!(
        [bo.at("/table/canHint"), bo.at("/table/canUndo"), bo.at("/table/canReview")],
        [false; 3]
    );
    ada.send(json!({ "type": "review", "request": { "kind": "kept", "key": kept["key"] } }));
    assert_eq!((ada.at("/table/mode"), ada.kept_games().len()), (json!("review"), 1));
}

#[test]
fn a_take_back_needs_the_friends_consent_and_is_a_jump() {
    let server = Server::start();
    let [ada, bo] = seated(&server);
    assert_eq!(ada.detail("canTakeBack"), false);
    ada.play(1);
    ada.offer("takeBack", "ask");
    bo.wait_detail("takeBack", "n");
    bo.offer("takeBack", "decline");
    ada.wait_detail("declined", "takeBack");
    assert_eq!((ada.at("/table/sowings"), ada.detail("canTakeBack")), (json!(1), json!(false)));

    bo.play(1);
    bo.send(json!({ "type": "undo" }));
    ada.wait_detail("takeBack", "n");
    bo.offer("takeBack", "withdraw");
    ada.wait_detail("takeBack", Value::Null);

    ada.play(2);
    ada.offer("takeBack", "ask");
    bo.wait_detail("takeBack", "n");
    let seen = ada.updates().len();
    bo.offer("takeBack", "accept");
    ada.wait("/table/sowings", 2);
    assert!(ada.updates()[seen..].iter().any(|update| update["jump"] == true));
    ada.play(4);
    bo.wait("/table/board/rows/n/3", 0);
}

#[test]
fn a_result_waits_for_the_player_until_it_has_been_on_screen() {
    let server = Server::start();
    let [ada, bo] = seated(&server);
    ada.play(1);
    ada.go_to_classic();
    bo.wait("/table/sowings", 1);
    bo.friend(json!({ "kind": "resign" }));
    ada.wait("/friend/games/0/standing", "ended");
    assert_eq!(ada.kept_games()[0]["cutShort"], json!({ "kind": "resigned", "loser": "n" }));

    let open = json!({ "kind": "open", "id": ada.at("/friend/games/0/id") });
    ada.send(json!({ "type": "friend", "request": open, "shown": 0 }));
    assert_eq!(ada.at("/friend/waiting"), 1);
    ada.send(json!({ "type": "seen", "shown": ada.updates().last().unwrap()["revision"] }));
    assert_eq!(ada.standings(), ["over"]);
}

#[test]
fn leaving_resigns_the_game_and_ends_the_series() {
    let server = Server::start();
    let [mut ada, bo] = seated(&server);
    ada.play(1);
    ada.friend(json!({ "kind": "leave", "id": ada.detail("id") }));
    bo.wait_detail("seats/n/presence", "left");
    assert_eq!((bo.detail("result/winner"), bo.detail("canRematch")), (json!("s"), json!(false)));
    let kept = wait_for(|| ada.kept_games().pop());
    assert_eq!(kept["cutShort"], json!({ "kind": "resigned", "loser": "s" }));
    ada.restart();
    ada.invite(classic(3));
    assert_eq!(ada.standings(), ["noFriendYet"]);
}

#[test]
fn an_offer_of_a_rematch_reaches_a_player_who_is_reviewing_the_game() {
    let server = Server::start();
    let [ada, bo] = seated(&server);
    play_out([&ada, &bo]);
    ada.send(json!({ "type": "review", "request": { "kind": "table" } }));
    bo.offer("rematch", "ask");
    ada.wait("/friend/games/0/standing", "asked");

    ada.go_to_classic();
    assert_eq!(ada.at("/friend/games/0/connection"), "offline");
}

#[test]
fn the_app_connects_only_while_it_has_a_reason() {
    let server = Server::start();
    let stranger = Device::new(&server);
    stranger.friend(json!({ "kind": "list", "open": true }));
    assert!(!stranger.folder.path().join("invitations.json").exists());

    let [ada, bo] = seated(&server);
    let connection = || ada.at("/friend/games/0/connection");
    ada.play(1);
    ada.go_to_classic();
    assert_eq!(connection(), "online");
    ada.send(json!({ "type": "pause" }));
    assert_eq!(connection(), "offline");
    bo.wait_detail("seats/n/presence", "away");
    bo.friend(json!({ "kind": "resign" }));
    ada.send(json!({ "type": "resume" }));
    ada.wait("/friend/games/0/standing", "ended");
    assert_eq!(connection(), "offline");

    bo.wait_detail("canRematch", true);
    bo.offer("rematch", "ask");
    ada.friend(json!({ "kind": "list", "open": true }));
    ada.wait("/friend/games/0/standing", "asked");
    ada.friend(json!({ "kind": "list", "open": false }));
    assert_eq!((connection(), stranger.relay.connections()), (json!("offline"), 0));
}
