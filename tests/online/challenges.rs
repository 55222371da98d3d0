//! Challenges to any game of the app, rated or not, with or without a clock.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::{other_versions::server_behind, support::*};

fn classic() -> Value {
    json!({ "game": "classic", "seeds": 3, "emptyCaptures": true })
}

fn unrated(game: Value, clock: Option<&str>, friend: &Device) -> Value {
    json!({
        "kind": "challengeTo", "player": friend.id(),
        "game": game, "clock": clock, "stake": 0, "unrated": true,
    })
}

/// Makes an unrated challenge, and gives the request that accepts it once the friend has it.
fn offer(game: Value, clock: Option<&str>, one: &Device, friend: &Device) -> Value {
    one.ask(unrated(game, clock, friend));
    let id = one.at("/online/friends/challenges/0/id");
    friend.wait("/online/friends/challenges/0/id", id.clone());
    json!({ "kind": "acceptChallenge", "challenge": id })
}

/// Waits until both are at one invitation, whose first move then reaches the other.
fn play_at_invitation(players: [&Device; 2]) {
    let seeds = |player: &Device| player.at("/table/board/rows/s");
    for player in players {
        wait_for(|| {
            let is_there = player.at("/table/mode") == "friend";
            (is_there && seeds(player) == json!([3, 3, 3, 3, 3, 3])).then_some(())
        });
        assert_eq!(player.at("/online/news"), Value::Null);
    }
    let moves = |player: &&Device| player.at("/table/awaitsPerson") == true;
    wait_for(|| players.into_iter().find(moves)).sow(1);
    players.iter().for_each(|player| player.wait("/table/sowings", 1));
}

#[test]
fn a_game_of_classic_is_played_filed_and_reviewed_by_its_own_rules() {
    let server = Server::start();
    let mut players = friends(&server);
    let accept = offer(classic(), Some("relaxed"), &players[0], &players[1]);
    assert_eq!(players[1].at("/online/friends/challenges/0/terms/game"), classic());
    players[1].ask(accept);
    players[0].wait("/table/mode", "online");
    players[0].restart();
    assert_eq!(players[0].game()["terms"]["game"], classic());
    play_out(&players);

    let elsewhere = Device::signed_in(&server, "Ada");
    for device in players.iter().chain([&elsewhere]) {
        assert_eq!(device.at("/online/account/profile/experience"), 0);
        let kept = device.history();
        assert_eq!((kept.len(), &kept[0]["rules"]), (1, &json!("kalah-empty")));
    }
    let stores = players[0].at("/table/board/stores");
    assert_eq!(stores["s"].as_u64().unwrap() + stores["n"].as_u64().unwrap(), 36);
    let key = elsewhere.kept_games()[0]["key"].clone();
    elsewhere.send(json!({ "type": "review", "request": { "kind": "kept", "key": key } }));
    assert_eq!(elsewhere.at("/table/mode"), "review");
    assert_eq!(elsewhere.at("/table/board/variant"), "kalah-empty");
}

#[test]
fn each_player_sees_the_score_of_a_run_of_rematches() {
    let server = Server::start();
    let players = game(&server, 0);
    resign_after_a_move(&players);
    let [ada, bo] = players;
    ada.ask(ada.about_game("rematch"));
    bo.ask(bo.about_game("rematch"));
    assert_eq!(bo.game()["score"], json!({ "wins": 1, "ties": 0, "losses": 0 }));
    ada.wait("/online/game/game/id", bo.game()["id"].clone());
    assert_eq!(ada.game()["score"], json!({ "wins": 0, "ties": 0, "losses": 1 }));
}

#[test]
fn a_challenge_with_no_clock_opens_on_both_boards_even_if_the_reply_is_lost() {
    let server = Server::start();
    let [ada, bo] = friends(&server);
    let accept = offer(classic(), None, &ada, &bo);
    ada.relay.set(Gate::LosesNews);
    bo.relay.lose_reply_to("acceptChallenge", Gate::Open);
    bo.ask(accept);
    assert_eq!(bo.relay.sent("acceptChallenge").len(), 2);
    ada.relay.cut(Gate::Open);
    play_at_invitation([&ada, &bo]);
}

#[test]
fn a_launch_opens_only_the_challenge_that_the_app_was_waiting_on() {
    let server = Server::start();
    let [mut ada, bo] = friends(&server);
    let accept = offer(classic(), None, &ada, &bo);
    ada.relay.set(Gate::LosesNews);
    bo.ask(accept);
    ada.kill();
    ada.relay.set(Gate::Open);
    ada.restart();
    play_at_invitation([&ada, &bo]);

    ada.send(json!({ "type": "openMode", "mode": "classic" }));
    ada.restart();
    ada.ask(json!({ "kind": "leaderboard" }));
    assert_eq!(ada.at("/table/mode"), "classic");
}

#[test]
fn a_player_at_an_invitation_hears_a_challenge_from_a_rival_who_is_no_friend() {
    let server = Server::start();
    let [ada, mut bo] = friends(&server);
    bo.ask(offer(classic(), None, &ada, &bo));
    play_at_invitation([&ada, &bo]);
    ada.ask(json!({ "kind": "removeFriend", "player": bo.id() }));

    // Nothing but the invitation on the board has this launch sign in.
    bo.restart();
    bo.wait("/online/connection", "online");
    bo.ask(json!({ "kind": "acceptChallenge", "challenge": ada.challenge(&bo, 10) }));
    ada.wait("/table/mode", "online");
    assert_eq!(ada.at("/online/game/unrated"), Value::Null);
}

#[test]
fn a_challenger_is_told_that_the_friends_app_is_too_old_for_the_terms() {
    static IS_OLD: AtomicBool = AtomicBool::new(false);
    let server = server_behind(|mut message| {
        if IS_OLD.load(Ordering::Relaxed) && message["request"]["type"] == "hello" {
            message["features"] = json!([]);
        }
        vec![message]
    });
    let ada = Device::signed_up(&server, "Ada");
    IS_OLD.store(true, Ordering::Relaxed);
    let bo = Device::signed_up(&server, "Boris");
    ada.ask(json!({ "kind": "addFriend", "player": bo.id() }));
    bo.ask(json!({ "kind": "addFriend", "player": ada.id() }));
    let rivals = json!({ "game": "rivals", "board": "sprint" });
    assert_eq!(ada.refusal(unrated(rivals, Some("blitz"), &bo)), "rivalLacksGame");
    assert_eq!(ada.at("/online/hasFewChallenges"), false);
    ada.challenge(&bo, 10);
}
