//! Codes as people type them, and invitations as a client reads them.

mod support;

use mancala_protocol::*;
use mancala_rules::{Side, Variant};
use serde_json::{Value, from_value, json};
use support::*;

fn example() -> Value {
    examples(FEATURES).into_iter().find(|it| it["event"]["type"] == "invitation").unwrap()
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for typed in [
        "0821-7730-9154",
        "082177309154",
        " 08 21 77 30 91 54.\n",
        "O82l–773o—9I54",
        "“0821\u{a0}7730\u{202f}9154”",
        "\u{2066}0821\u{2011}7730−9154\u{2069}",
        "０８２１ー７７３０　９１５４。",
        "٠٨٢١-٧٧٣٠-٩١٥٤",
        "۰۸۲۱ ۷۷۳۰ ۹۱۵۴",
        "०८२१ ७७३० ९१५४",
    ] {
        let code: InviteCode = typed.parse().unwrap_or_else(|cause| panic!("{typed}: {cause}"));
        assert_eq!((code.number(), json!(code)), (82_177_309_154, json!("0821-7730-9154")));
    }
}

#[test]
fn what_is_no_code_is_refused_with_the_cause() {
    for (typed, cause) in [
        ("", InvalidCode::Length(0)),
        ("4821-7730-915", InvalidCode::Length(11)),
        (&"9".repeat(40), InvalidCode::Length(40)),
        ("4821-7730-915x", InvalidCode::Character('x')),
        ("4821-7730-915²", InvalidCode::Character('²')),
        ("4821:7730:9154", InvalidCode::Character(':')),
    ] {
        assert_eq!(typed.parse::<InviteCode>(), Err(cause));
    }
}

#[test]
fn the_invitation_shown_can_be_played() {
    let invitation: Invitation = from_value(example()["event"]["invitation"].take()).unwrap();
    let sides = Vec::from_iter(invitation.replay().unwrap().moves().iter().map(|made| made.side));
    assert_eq!(sides, [Side::North, Side::South]);
    let previous = invitation.previous.unwrap().replay(invitation.setup).unwrap();
    assert_eq!(previous.moves()[0].side, Side::South);
}

#[test]
fn an_invitation_goes_only_to_a_client_that_lists_the_feature_and_its_variant() {
    let mut message = example();
    message["event"]["invitation"]["setup"] =
        json!({ "rules": "mangala", "start": "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s" });
    let frame: ServerFrame = from_value(message).unwrap();
    for (hello, is_sent) in [
        (ClientFrame::hello_for_invitations(1, &[Variant::Mangala]), true),
        (ClientFrame::hello_for_invitations(1, &[]), false),
        (ClientFrame::hello(1).playing(Variant::ALL).with(Feature::Seats), false),
    ] {
        assert_eq!(frame.clone().text_for(&hello.features).is_some(), is_sent);
    }
}

#[test]
fn a_later_alias_is_no_strangers_text() {
    let mut message = example();
    message["event"]["invitation"]["north"]["alias"] = json!("call me on 555");
    let read = json!(from_value::<ServerFrame>(message).unwrap());
    assert_eq!(read["event"]["invitation"]["north"]["alias"], "unknown");
}
