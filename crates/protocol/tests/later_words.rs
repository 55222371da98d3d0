//! A client that reads a later server loses as little as it can, and misreads nothing.

mod support;

use mancala_protocol::*;
use serde_json::{Value, from_value, json};
use support::*;

const LATER: &str = "later";

/// A message as a client has understood it.
fn understood(message: Value) -> Value {
    json!(from_value::<ServerFrame>(message).unwrap())
}

/// Every server's message in the fixture, and every added one.
fn messages() -> Vec<Value> {
    let added = examples(FEATURES).into_iter().filter(|it| it.get("request").is_none());
    values(MESSAGES).into_iter().chain(added).collect()
}

/// The first message that has something at `pointer`.
fn having(pointer: &str) -> Value {
    let has = |message: &Value| message.pointer(pointer).is_some_and(|it| !it.is_null());
    messages().into_iter().find(has).unwrap_or_else(|| panic!("no message has {pointer}"))
}

fn with(mut message: Value, pointer: &str, value: Value) -> Value {
    *message.pointer_mut(pointer).unwrap() = value;
    message
}

/// A field of a closed type that `words.rs` does not know of fails here.
#[test]
fn no_single_word_costs_a_message_unless_it_is_the_message() {
    let is_the_message = [
        "/type",
        "/reply/type",
        "/event/type",
        "/event/reaction",
        "/event/offer/kind",
        "/event/invitation/setup/rules",
        "/event/invitation/first",
        "/event/invitation/result/ending",
        "/event/invitation/result/outcome",
    ];
    for message in messages() {
        // A start is a position, and a code a number.
        let is_word = |(pointer, text): &&(String, String)| {
            !pointer.ends_with("/start") && text.parse::<InviteCode>().is_err()
        };
        for (pointer, _) in strings(&message).iter().filter(is_word) {
            let frame: ServerFrame =
                from_value(with(message.clone(), pointer, json!(LATER))).unwrap();
            let is_lost = matches!(frame.message, AnyMessage::Unknown { .. });
            assert_eq!(is_lost, is_the_message.contains(&&**pointer), "{pointer} of {message}");
        }
    }
}

#[test]
fn a_later_field_changes_nothing_wherever_it_stands_and_whatever_it_holds() {
    fn add_everywhere(value: &mut Value) {
        match value {
            Value::Array(entries) => entries.iter_mut().for_each(add_everywhere),
            Value::Object(fields) => {
                fields.iter_mut().filter(|it| it.0 != "bosses").for_each(|it| add_everywhere(it.1));
                let later = json!({ "terms": { "rules": LATER }, "tier": LATER, "first": LATER });
                fields.insert(LATER.into(), later);
            }
            _ => {}
        }
    }
    for message in messages() {
        let mut later = message.clone();
        add_everywhere(&mut later);
        assert_eq!(understood(later), message);
    }
}

#[test]
fn a_list_loses_only_the_entry_that_needs_the_word() {
    for (list, word) in [
        ("/event/account/looks", ""),
        ("/event/account/profile/achievements", ""),
        ("/event/search/otherBoards", ""),
        ("/event/friends/challenges", "/terms/board"),
        ("/event/friends/challenges", "/terms/clock"),
        ("/event/contacts/challenges", "/terms/rules"),
        ("/event/search/otherGames", ""),
        ("/ratings", "/rules"),
        ("/reply/server/shop", "/look"),
        ("/reply/server/shop", "/slot"),
        ("/reply/games", "/terms/board"),
        ("/reply/games", "/terms/rules"),
        ("/reply/games", "/result/ending"),
        ("/reply/games", "/result/outcome"),
    ] {
        let pointer = format!("{list}/0{word}");
        let mut message = having(&pointer);
        let later = with(message.clone(), &pointer, json!(LATER));
        message.pointer_mut(list).unwrap().as_array_mut().unwrap().remove(0);
        assert_eq!(understood(later), message, "{pointer}");
    }
}

#[test]
fn a_word_that_only_describes_takes_a_neutral_value() {
    for (pointer, neutral) in [
        ("/event/account/outfit/board", Value::Null),
        ("/event/account/outfit/pearls", Value::Null),
        ("/event/friends/friends/1/player/portrait", Value::Null),
        ("/event/friends/friends/2/status", json!("online")),
        ("/event/game/rival/presence", json!("here")),
        // By the rating beside it.
        ("/reply/leaderboard/top/0/player/tier", json!("crown")),
        ("/reply/leaderboard/top/1/player/tier", json!("pearl")),
    ] {
        let later = with(having(pointer), pointer, json!(LATER));
        assert_eq!(understood(later), with(having(pointer), pointer, neutral), "{pointer}");
    }
}

#[test]
fn a_game_on_unknown_terms_is_no_game() {
    for field in ["board", "clock", "rules"] {
        let mut message = having("/event/game");
        message["event"]["game"]["terms"][field] = json!(LATER);
        assert_eq!(understood(message)["event"], json!({ "type": "game", "game": null }));
    }
    let mut message = having("/event/game/terms/rules");
    message["event"]["game"]["terms"]["rules"] = json!(LATER);
    assert_eq!(understood(message)["event"], json!({ "type": "gameState", "game": null }));
}

#[test]
fn a_game_of_version_1_is_rivals_or_no_game() {
    for rules in ["mangala", "kalah", "kalah-empty", "rivals"] {
        let mut message = having("/event/game");
        message["event"]["game"]["terms"]["rules"] = json!(rules);
        assert_eq!(understood(message)["event"]["game"].is_null(), rules != "rivals", "{rules}");
    }
}

#[test]
fn a_game_with_an_unknown_ending_is_no_game() {
    let pointer = "/event/game/result/ending";
    let later = with(having(pointer), pointer, json!(LATER));
    assert_eq!(understood(later)["event"], json!({ "type": "game", "game": null }));
}

#[test]
fn a_boss_may_have_the_name_of_any_field() {
    let pointer = "/event/account/bosses";
    let stars = json!({ "tier": 1, "portrait": 2, "looks": 3, "presence": 1, "achievements": 2 });
    let message = with(having(pointer), pointer, stars);
    assert_eq!(understood(message.clone()), message);
}

#[test]
fn a_ninth_pit_is_read_and_left_for_the_variant_to_judge() {
    let message = with(having("/event/game/terms/rules"), "/event/game/pits", json!([9]));
    let game: GameState = from_value(understood(message)["event"]["game"].take()).unwrap();
    assert!(game.replay().unwrap_err().to_string().starts_with("there is no pit 9"));
}

#[test]
fn a_game_that_gives_its_start_does_without_the_name_of_its_board() {
    let message = having("/event/game/terms/start");
    let mut later = message.clone();
    later["event"]["game"]["terms"]["board"] = json!(LATER);
    assert_eq!(understood(later), message);
}

#[test]
fn an_unknown_refusal_still_refuses_and_an_unknown_closing_still_closes() {
    let later = json!({ "code": LATER });
    let read = json!({ "code": "malformed", "detail": r#"unknown refusal {"code":"later"}"# });
    assert_eq!(
        understood(json!({ "type": "refused", "id": 8, "refusal": later })),
        json!({ "type": "refused", "id": 8, "refusal": read })
    );
    assert_eq!(
        understood(json!({ "type": "closing", "reason": later })),
        json!({ "type": "closing", "reason": read })
    );
}
