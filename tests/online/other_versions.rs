//! The app against a server of another age. A real server is made to seem later or earlier by a
//! go-between that rewrites its messages.

use std::{
    net::TcpListener,
    sync::{Arc, Mutex},
    thread,
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, runtime};
use tokio_tungstenite::{accept_async, connect_async, tungstenite::Message};

use crate::support::*;

/// Gives the messages to send in place of one, whichever way it is going.
type Rewrite = Arc<dyn Fn(Value) -> Vec<Value> + Send + Sync>;

/// A server that every device reaches through `rewrite`.
pub fn server_behind(rewrite: impl Fn(Value) -> Vec<Value> + Send + Sync + 'static) -> Server {
    let (server, rewrite): (_, Rewrite) = (Server::start(), Arc::new(rewrite));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let real = server.address.lock().unwrap().replace(address).unwrap();
    thread::spawn(move || {
        for stream in listener.incoming().map(Result::unwrap) {
            let carrying = carry(stream, real.clone(), rewrite.clone());
            let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
            thread::spawn(move || runtime.block_on(carrying));
        }
    });
    server
}

async fn carry(stream: std::net::TcpStream, real: String, rewrite: Rewrite) -> Option<()> {
    stream.set_nonblocking(true).and(stream.set_nodelay(true)).unwrap();
    let mut app = accept_async(TcpStream::from_std(stream).unwrap()).await.ok()?;
    let (mut server, _) = connect_async(format!("ws://{real}/play")).await.ok()?;
    loop {
        let (message, is_request) = tokio::select! {
            message = app.next() => (message?.ok()?, true),
            message = server.next() => (message?.ok()?, false),
        };
        let messages = match message {
            Message::Text(text) => {
                let rewritten = rewrite(serde_json::from_str(&text).unwrap());
                rewritten.iter().map(|it| Message::text(it.to_string())).collect()
            }
            control => vec![control],
        };
        for message in messages {
            if is_request { server.send(message).await } else { app.send(message).await }.ok()?;
        }
    }
}

/// Puts a later word in every place that can hold one, and a later field in every object.
fn add_later_words(value: &mut Value) {
    let Value::Object(fields) = value else {
        return value.as_array_mut().into_iter().flatten().for_each(add_later_words);
    };
    for (name, field) in fields.iter_mut().filter(|(name, _)| *name != "bosses") {
        add_later_words(field);
        match (name.as_str(), field) {
            ("portrait" | "pearls" | "tier" | "presence" | "status", word) => {
                *word = json!("later")
            }
            ("achievements" | "looks" | "otherBoards" | "features", Value::Array(words)) => {
                words.push(json!("later"));
            }
            ("shop", Value::Array(offers)) => {
                offers.push(json!({ "look": "later", "slot": "board", "price": 1 }));
            }
            ("games" | "challenges", Value::Array(all)) => {
                if let Some(mut other) = all.iter().find(|it| it["terms"].is_object()).cloned() {
                    (other["id"], other["terms"]["rules"]) = (json!(1), json!("later"));
                    all.insert(0, other);
                }
            }
            _ => {}
        }
    }
    fields.insert("later".into(), json!({ "tier": "later" }));
}

#[test]
fn later_words_and_messages_cost_the_app_neither_its_account_nor_its_game() {
    let server = server_behind(|mut message| {
        if message.get("request").is_some() {
            return vec![message];
        }
        add_later_words(&mut message);
        vec![
            json!({ "type": "later" }),
            json!({ "type": "event", "event": { "type": "later" } }),
            json!({ "type": "event", "event": { "type": "reaction", "game": 1, "reaction": "later" } }),
            message,
        ]
    });
    let players = game(&server, 20);
    play_out(&players);
    let [first, _] = &players;
    assert_eq!(first.game()["result"]["ending"], "played");
    assert_eq!(first.game()["rival"]["player"]["portrait"], Value::Null);
    assert_eq!(first.at("/online/account/looks"), json!([]));
    assert_eq!(
        first.at("/online/friends/friends/0/player/id"),
        first.game()["rival"]["player"]["id"]
    );
    first.ask(json!({ "kind": "search", "board": "sprint" }));
    assert_eq!(first.at("/online/search/otherBoards"), json!([]));

    let elsewhere = Device::signed_in(&server, first.name().as_str().unwrap());
    assert_eq!(elsewhere.history().len(), 1);
    for device in players.iter().chain([&elsewhere]) {
        assert_eq!(device.relay.connections(), 1);
    }
}

#[test]
fn a_later_refusal_fails_only_its_request() {
    let server = server_behind(|mut message| {
        if let Some(code) = message.pointer_mut("/refusal/code") {
            *code = json!("later");
        }
        vec![message]
    });
    let device = Device::signed_up(&server, "Ada");
    assert_eq!(device.refusal(json!({ "kind": "findPlayer", "name": "Nobody" })), "malformed");
    device.ask(json!({ "kind": "leaderboard" }));
    assert_eq!(device.relay.connections(), 1);
}

#[test]
fn a_game_of_other_rules_is_never_shown_as_rivals() {
    // Version 1's game has no rules, and so must not be believed if it comes with some.
    for (rules, is_version_1) in [("later", false), ("later", true), ("kalah", true)] {
        let server = server_behind(move |mut message| {
            if is_version_1 {
                message.as_object_mut().unwrap().remove("features");
            }
            if let Some(terms) = message.pointer_mut("/event/game/terms") {
                terms["rules"] = json!(rules);
            }
            vec![message]
        });
        let [ada, bo] = friends(&server);
        bo.ask(json!({ "kind": "acceptChallenge", "challenge": ada.challenge(&bo, 20) }));
        assert_eq!((bo.at("/online/account/dolla"), bo.game()), (json!(180), Value::Null));
        assert_eq!(bo.refusal(json!({ "kind": "search", "board": "sprint" })), "stillPlaying");
        assert_eq!(bo.relay.connections(), 1);
    }
}

#[test]
fn a_game_with_a_later_ending_is_neither_shown_nor_filed_as_played() {
    let server = server_behind(|mut message| {
        for game in ["/event/game", "/reply/games/0"] {
            if let Some(ending) = message.pointer_mut(&format!("{game}/result/ending")) {
                *ending = json!("abandoned");
            }
        }
        vec![message]
    });
    let [first, second] = game(&server, 20);
    first.sow(1);
    second.wait("/online/game/game/pits", json!([1]));
    second.ask(second.about_game("resign"));
    assert_eq!(second.game(), Value::Null);
    first.wait("/online/game", Value::Null);
    assert_eq!(first.at("/online/account/profile/wins"), 1);
    for device in [first, second] {
        assert_eq!(device.history(), [] as [Value; 0]);
    }
}

#[test]
fn a_game_that_cannot_be_read_is_a_problem_that_the_player_sees() {
    let server = server_behind(|mut message| {
        if let Some(pits) = message.pointer_mut("/event/game/pits/0") {
            *pits = json!("first");
        }
        vec![message]
    });
    let [first, second] = game(&server, 0);
    first.sow(1);
    second.wait("/online/problem/code", "garbled");
}

#[test]
fn a_reply_of_a_feature_that_was_not_listed_fails_its_request() {
    let server = server_behind(|mut message| {
        if message["reply"]["type"] == "leaderboard" {
            message["reply"] = json!({ "type": "games", "games": [] });
        }
        vec![message]
    });
    let device = Device::signed_up(&server, "Ada");
    assert_eq!(device.refusal(json!({ "kind": "leaderboard" })), "garbled");
}

#[test]
fn a_server_of_version_1_is_asked_only_what_it_has() {
    const VERSION_1: &str =
        include_str!("../../crates/protocol/tests/fixtures/version-1/requests.jsonl");
    let asked = Arc::new(Mutex::new(Vec::new()));
    let heard = asked.clone();
    // Such a server ignores all else in a request. Told of no feature, this one speaks as it does.
    let server = server_behind(move |message| match message.get("request") {
        Some(request) => {
            heard.lock().unwrap().push(request["type"].clone());
            vec![json!({ "id": message["id"], "request": request })]
        }
        None => vec![message],
    });
    let players = game(&server, 20);
    play_out(&players);
    let [first, second] = &players;
    assert_eq!(first.at("/online/hasFewChallenges"), true);
    first.ask(json!({
        "kind": "challengeTo", "player": second.id(), "game": { "game": "rivals", "board": "grand" },
        "clock": "blitz", "stake": 10, "unrated": false,
    }));
    second.wait("/online/friends/challenges/0/terms/board", "grand");
    assert_eq!(second.at("/online/friends/challenges/0/worth"), Value::Null);
    first.ask(first.about_game("rematch"));
    first.ask(first.about_game("cancelRematch"));
    second.wait("/online/game/game/rival/presence", "left");
    first.ask(
        json!({ "kind": "setConsent", "consent": { "analytics": true, "advertising": false } }),
    );
    assert_eq!(first.at("/online/account/consent/analytics"), true);
    assert_eq!(Device::signed_in(&server, "Ada").history().len(), 1);

    let asked = asked.lock().unwrap();
    assert!(asked.contains(&json!("leave")) && asked.contains(&json!("setConsent")));
    for name in asked.iter() {
        assert!(VERSION_1.contains(&format!(r#""request":{{"type":{name}"#)), "{name}");
    }
}
