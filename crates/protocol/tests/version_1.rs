//! Version 1 is frozen: today's types read and write what the first release did, and no more.

mod support;

use std::collections::BTreeSet;

use mancala_protocol::*;
use mancala_rules::{Board, Outcome, Side};
use serde_json::{from_str, to_string};
use support::*;

#[test]
fn every_request_is_read_and_written_back_the_same() {
    for line in REQUESTS.lines() {
        let message: ClientMessage = from_str(line).unwrap();
        assert_eq!(to_string(&message).unwrap(), line);
        let frame: ClientFrame = from_str(line).unwrap();
        assert_eq!(to_string(&frame).unwrap(), line);
        assert_eq!(frame, ClientFrame::new(message.id, message.request));
    }
}

#[test]
fn every_message_of_a_server_is_read_and_written_back_the_same() {
    for line in MESSAGES.lines() {
        let message: ServerMessage = from_str(line).unwrap();
        assert_eq!(to_string(&message).unwrap(), line);
        let frame: ServerFrame = from_str(line).unwrap();
        assert_eq!(frame, ServerFrame::new(message, Extras::default()));
        assert_eq!(frame.text_for(&Features::default()).unwrap(), line);
    }
}

/// So the fixture leaves nothing out, and a word added to a closed type fails here.
#[test]
fn each_closed_type_has_exactly_the_words_of_the_fixture() {
    let messages = [values(REQUESTS), values(MESSAGES)].concat();
    let all: Vec<_> = messages.iter().flat_map(strings).collect();
    for (place, words) in [
        ("^/request/type", tags::<Request>("type")),
        ("^/type", tags::<ServerMessage>("type")),
        ("^/reply/type", tags::<Reply>("type")),
        ("^/event/type", tags::<Event>("type")),
        ("^/refusal/code", tags::<Refusal>("code")),
        ("/activity/kind", tags::<Activity>("kind")),
        ("/activity/mode", words::<ActivityMode>()),
        ("/achievements", words::<Achievement>()),
        ("/search/board|/otherBoards", words::<Board>()),
        ("/status", words::<FriendStatus>()),
        ("/ending", words::<GameEnding>()),
        ("/look", words::<Look>()),
        ("/slot", words::<LookSlot>()),
        ("/outcome", words::<Outcome>()),
        ("/presence", words::<Presence>()),
        ("/reaction", words::<Reaction>()),
        ("/request/reason", words::<ReportReason>()),
        ("/first", words::<Side>()),
        ("/tier", words::<Tier>()),
        ("/clock", words::<TimeControl>()),
    ] {
        let is_there = |pointer: &str| {
            let field = pointer.trim_end_matches(|it: char| it == '/' || it.is_ascii_digit());
            place.split('|').any(|end| format!("^{field}").ends_with(end))
        };
        let found = all.iter().filter(|(pointer, _)| is_there(pointer));
        assert_eq!(BTreeSet::from_iter(found.map(|(_, word)| word.clone())), words, "{place}");
    }
}

#[test]
fn the_games_of_the_fixture_replay_to_their_results() {
    let history = values(MESSAGES).into_iter().find(|it| it["reply"]["type"] == "history").unwrap();
    let games: Vec<OnlineGame> = serde_json::from_value(history["reply"]["games"].clone()).unwrap();
    let outcomes = games.iter().map(|game| game.replay().unwrap().position().outcome(Side::South));
    assert_eq!(Vec::from_iter(outcomes), [Some(Outcome::Tie), None, None]);
}
