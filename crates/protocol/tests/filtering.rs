//! A client is sent only what it listed.

mod support;

use mancala_protocol::*;
use mancala_rules::{Board, Rules, Setup, Side, Variant};
use serde_json::{Value, from_str, from_value, json};
use support::*;

fn sent(message: &Value, reader: &Features) -> Option<Value> {
    let frame: ServerFrame = from_value(message.clone()).unwrap();
    frame.text_for(reader).map(|text| from_str(&text).unwrap())
}

fn example(part: &str, name: &str) -> Value {
    examples(FEATURES).into_iter().find(|it| it[part]["type"] == name).unwrap()
}

fn playing(variants: &[Variant]) -> Features {
    ClientFrame::hello(1).playing(variants).features
}

/// The page has an example of every added reply and event, so none can leak unnoticed.
#[test]
fn a_client_of_version_1_is_sent_version_1_and_nothing_beside_it() {
    for message in examples(FEATURES).iter().filter(|it| it.get("request").is_none()) {
        assert_eq!(sent(message, &Features::all()).as_ref(), Some(message));
        match sent(message, &Features::default()) {
            Some(text) => assert_round_trip::<ServerMessage>(&text),
            None => assert_eq!(message["type"], "event", "every request is answered"),
        }
    }
}

#[test]
fn a_game_of_a_variant_goes_only_to_a_client_that_lists_that_variant() {
    let others = Vec::from_iter(Variant::ALL.iter().copied().filter(|&it| it != Variant::Mangala));
    let (game, contacts) = (example("event", "gameState"), example("event", "contacts"));
    let games = example("reply", "games");
    for message in [&game, &contacts, &games] {
        assert_eq!(sent(message, &playing(&[Variant::Mangala])).as_ref(), Some(message));
    }
    let reader = playing(&others);
    assert_eq!(
        sent(&game, &reader).unwrap()["event"],
        json!({ "type": "gameState", "game": null })
    );
    assert_eq!(sent(&contacts, &reader).unwrap()["event"]["contacts"]["challenges"], json!([]));
    assert_eq!(sent(&games, &reader).unwrap()["reply"]["games"], json!([]));

    let reader = ClientFrame::hello(1).features;
    let nothing = json!({ "type": "event", "event": { "type": "game", "game": null } });
    assert_eq!(sent(&game, &reader), Some(nothing));
    assert_eq!(sent(&contacts, &reader).unwrap()["event"]["friends"]["challenges"], json!([]));
    assert_eq!(sent(&games, &reader).unwrap()["reply"], json!({ "type": "history", "games": [] }));
}

#[test]
fn a_search_and_a_rating_go_only_to_a_client_that_lists_rankings_and_their_game() {
    let (search, profile) = (example("event", "searchState"), example("reply", "profile"));
    let ranking = |variant| playing(&[variant]).with(Feature::Rankings);

    let oware = ranking(Variant::Oware);
    assert_eq!(sent(&search, &oware).unwrap()["event"]["search"]["otherGames"], json!([]));
    assert_eq!(sent(&profile, &oware).unwrap()["ratings"], json!([profile["ratings"][0]]));
    let event = |reader| sent(&search, &reader).unwrap()["event"].take();
    assert_eq!(event(ranking(Variant::Toguz)), json!({ "type": "searchState", "search": null }));
    for reader in [Features::default(), playing(Variant::ALL)] {
        assert_eq!(sent(&profile, &reader).unwrap().get("ratings"), None);
        assert_eq!(event(reader), json!({ "type": "search", "search": null }));
    }
}

#[test]
fn version_1_understands_only_rivals_from_the_start_of_a_named_board() {
    let terms = |setup| Terms::new(setup, TimeControl::Blitz, 0);
    let (released, rivals_only) = (Features::default(), playing(&[]));
    for board in Board::ALL {
        assert!(released.understands(&terms(Setup::of_board(board, Side::South))));
    }
    let midgame = Variant::from(Rules::Rivals).parse("3,3,0,4/4,3,3,3 1 0 s").unwrap();
    let unnamed = Setup::new(Rules::Rivals, midgame).unwrap();
    for setup in [unnamed, unnamed.with_board(Board::Sprint).unwrap()] {
        assert!(!released.understands(&terms(setup)) && rivals_only.understands(&terms(setup)));
    }
    for &variant in Variant::ALL {
        let (terms, is_rivals) =
            (terms(Setup::usual(variant, Side::South)), variant == Rules::Rivals.into());
        for reader in [&released, &rivals_only, &ClientFrame::hello(1).features] {
            assert_eq!(reader.understands(&terms), is_rivals);
        }
        assert!(playing(&[variant]).understands(&terms));
    }
}

#[test]
fn an_unrated_game_needs_variants_and_one_with_no_clock_needs_seats_too() {
    let setup = Setup::of_board(Board::Sprint, Side::South);
    let readers = [Features::default(), playing(&[]), playing(&[]).with(Feature::Seats)];
    let understood = |terms| readers.each_ref().map(|reader| reader.understands(&terms));
    assert_eq!(understood(Terms::unrated(setup, Some(TimeControl::Blitz))), [false, true, true]);
    assert_eq!(understood(Terms::unrated(setup, None)), [false, false, true]);
}

#[test]
fn version_1_brought_to_the_newest_form_says_the_same() {
    let mut renewed = 0;
    for message in values(MESSAGES).into_iter().chain(examples(FEATURES)) {
        if message.get("request").is_some() {
            continue;
        }
        let frame: ServerFrame = from_value(message).unwrap();
        let newest = frame.clone().in_newest_form();
        renewed += usize::from(newest != frame);
        let reader = Features::default();
        assert_eq!(newest.text_for(&reader), frame.text_for(&reader));
    }
    assert!(renewed >= 3, "a game, the friends and the history");
}
