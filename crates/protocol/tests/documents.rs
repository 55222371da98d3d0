//! The published pages show every message as it is really written.

mod support;

use std::collections::BTreeSet;

use mancala_protocol::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json};
use support::*;

const PRIVACY: &str = include_str!("../../../docs/privacy.md");

/// The types of the requests in a page's tables, each of which must be a `T`.
fn requests<T: Serialize + DeserializeOwned>(page: &str) -> BTreeSet<String> {
    let name = |row: &str| {
        let example: Value = serde_json::from_str(row.split('`').nth(1).unwrap()).unwrap();
        assert_round_trip::<T>(&example);
        assert_round_trip::<AnyRequest>(&example);
        example["type"].as_str().unwrap().to_owned()
    };
    page.lines().filter(|line| line.starts_with("| `{")).map(name).collect()
}

fn words_of(all: &[impl Serialize]) -> BTreeSet<String> {
    all.iter().map(|word| json!(word).as_str().unwrap().to_owned()).collect()
}

/// The types of a page's examples of an `event` or a `reply`.
fn shown(page: &str, part: &str) -> BTreeSet<String> {
    examples(page).iter().filter_map(|it| it[part]["type"].as_str().map(String::from)).collect()
}

#[test]
fn every_request_has_an_example_that_reads_and_writes_unchanged() {
    assert_eq!(requests::<Request>(PROTOCOL), tags::<Request>("type"));
    assert_eq!(requests::<AddedRequest>(FEATURES), tags::<AddedRequest>("type"));
}

#[test]
fn every_event_and_added_reply_has_an_example() {
    assert_eq!(shown(PROTOCOL, "event"), tags::<Event>("type"));
    assert_eq!(&shown(FEATURES, "event") - &tags::<Event>("type"), tags::<AddedEvent>("type"));
    assert_eq!(&shown(FEATURES, "reply") - &tags::<Reply>("type"), tags::<AddedReply>("type"));
}

#[test]
fn every_example_reads_and_writes_unchanged() {
    for example in examples(PROTOCOL) {
        match example.get("request") {
            Some(_) => assert_round_trip::<ClientMessage>(&example),
            None => assert_round_trip::<ServerMessage>(&example),
        }
    }
    for example in examples(FEATURES) {
        match example.get("request") {
            Some(_) => assert_round_trip::<ClientFrame>(&example),
            None => assert_round_trip::<ServerFrame>(&example),
        }
    }
}

#[test]
fn the_games_shown_can_be_played() {
    let game = |page, name: &str| {
        let example = examples(page).into_iter().find(|it| it["event"]["type"] == name);
        example.unwrap()["event"]["game"].take()
    };
    let released: OnlineGame = from_value(game(PROTOCOL, "game")).unwrap();
    assert_eq!(released.replay().unwrap().sowings().len(), released.pits.len());
    let state: GameState = from_value(game(FEATURES, "gameState")).unwrap();
    let replayed = state.replay().unwrap();
    assert_eq!((replayed.moves()[0].side, replayed.moves().len()), (state.first, state.pits.len()));
}

#[test]
fn every_word_that_can_be_sent_is_documented() {
    for (page, names) in [
        (PROTOCOL, tags::<Reply>("type")),
        (PROTOCOL, tags::<Refusal>("code")),
        (PROTOCOL, words::<Achievement>()),
        (PROTOCOL, words::<FriendStatus>()),
        (PROTOCOL, words::<GameEnding>()),
        (PROTOCOL, words::<Look>()),
        (PROTOCOL, words::<Presence>()),
        (PROTOCOL, words::<Reaction>()),
        (PROTOCOL, words::<ReportReason>()),
        (PROTOCOL, words::<Tier>()),
        (PROTOCOL, words::<TimeControl>()),
        (FEATURES, Feature::ALL.iter().map(|feature| feature.name().to_owned()).collect()),
        (FEATURES, words::<ConsentSwitch>()),
        (FEATURES, words_of(Alias::ALL)),
        (FEATURES, tags::<InviteAction>("kind")),
        (PRIVACY, tags::<Activity>("kind")),
        (PRIVACY, words::<ActivityMode>()),
    ] {
        for name in names {
            assert!(page.contains(&format!("`{name}`")), "{name}");
        }
    }
}

#[test]
fn a_hello_from_a_later_version_can_still_be_read() {
    let hello =
        json!({ "id": 1, "new": 1, "request": { "type": "hello", "version": 9, "new": [] } });
    let read: ClientMessage = from_value(hello).unwrap();
    assert_eq!(read.request, Request::Hello { version: 9 });
}

#[test]
fn debug_output_shows_no_secret() {
    let (token, recovery_code) = (Token::new("hidden"), Some(Secret::new("hidden")));
    let shown = format!("{:?}", Reply::SignedIn { token, recovery_code });
    assert_eq!(shown, "SignedIn { token: Token(..), recovery_code: Some(Secret(..)) }");
}
