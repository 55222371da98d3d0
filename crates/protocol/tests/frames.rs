//! Frames and version 1's closed types read each other, and a frame passes over what it lacks.

use mancala_protocol::*;
use serde_json::{Value, from_value, json};

fn read(message: Value) -> ServerFrame {
    from_value(message).unwrap()
}

#[test]
fn a_server_without_features_reads_a_frame_as_its_request() {
    let mut hello = ClientFrame::hello(1);
    hello.key = Some(Secret::new("0123456789abcdef"));
    let request = Request::Hello { version: 1 };
    assert_eq!(from_value(json!(hello)).ok(), Some(ClientMessage { id: 1, request }));
}

#[test]
fn a_client_without_features_reads_a_frame_as_its_message() {
    let done = ServerMessage::Reply { id: 4, reply: Reply::Done };
    let mut extras = Extras::default();
    assert_eq!(json!(ServerFrame::new(done.clone(), extras.clone())), json!(done));
    extras.rivals.push(GameRival::new(GameId(41), None));
    let frame = ServerFrame::new(done.clone(), extras);
    assert_eq!(from_value(json!(frame)).ok(), Some(done));
    assert_eq!(read(json!(frame)), frame);
}

#[test]
fn unknown_features_and_fields_are_passed_over() {
    let frame = read(json!({
        "type": "reply", "id": 1, "reply": { "type": "done" },
        "features": ["offers", "telepathy"], "weather": { "rain": true },
    }));
    assert_eq!(frame.message, ServerMessage::Reply { id: 1, reply: Reply::Done }.into());
    assert!(frame.extras.features.has(Feature::Offers));
    assert!(!frame.extras.features.has(Feature::Worth));
}

#[test]
fn an_unknown_message_shows_which_request_it_answers() {
    for (message, id) in [
        (json!({ "type": "gossip" }), None),
        (json!({ "type": "event", "event": { "type": "gossip" } }), None),
        (json!({ "type": "reply", "id": 7, "reply": { "type": "gossip" } }), Some(7)),
    ] {
        assert_eq!(read(message).message, AnyMessage::Unknown { id });
    }
}

#[test]
fn a_known_message_that_is_wrong_is_an_error() {
    let event = |event| json!({ "type": "event", "event": event });
    for (message, fault) in [
        (json!({}), "missing field `type`"),
        (json!({ "type": "closing" }), "missing field `reason`"),
        (json!({ "type": "reply", "id": 7, "reply": { "type": "export" } }), "field `document`"),
        (event(json!({})), "missing field `type`"),
        (event(json!({ "type": "game", "game": { "id": 41 } })), "missing field `terms`"),
        (event(json!({ "type": "gameState", "game": { "id": 41 } })), "missing field `terms`"),
    ] {
        let error = from_value::<ServerFrame>(message).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn an_unknown_reason_keeps_the_fact_that_it_explains() {
    let frame = read(json!({
        "type": "event",
        "event": { "type": "offerEnded", "offer": { "kind": "rematch", "game": 41 }, "ending": "?" },
        "worth": { "unrated": "?", "winReward": 10, "earlyWinPoints": 0 },
    }));
    let offer = Offer::Rematch { game: GameId(41) };
    let event = AddedEvent::OfferEnded { offer, ending: OfferEnding::Unknown };
    assert_eq!(frame.message, AddedMessage::Event { event }.into());
    assert_eq!(frame.extras.worth.unwrap().unrated, Some(Unrated::Unknown));
}

#[test]
fn an_unknown_request_is_told_from_a_known_one_that_is_wrong() {
    let read = |request| from_value::<AnyRequest>(request).map_err(|error| error.to_string());
    let unknown = AnyRequest::Unknown { name: "gossip".into() };
    assert_eq!(read(json!({ "type": "gossip", "about": 8 })), Ok(unknown));
    for (request, fault) in [
        (json!({}), "missing field `type`"),
        (json!({ "type": "resign" }), "missing field `game`"),
        (json!({ "type": "search", "board": "ring" }), "unknown variant `ring`"),
        (json!({ "type": "changeConsent", "switch": "maps", "on": true }), "variant `maps`"),
    ] {
        let error = read(request).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}
