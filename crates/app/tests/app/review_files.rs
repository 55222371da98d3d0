//! Files in other programs' notations, and the list of a file's games.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::{
    review::{ask, detail},
    support::Running,
};

const OGN: &str = include_str!("../../../rules/tests/records/cases/two-games.ogn");
const TOGUZ: &str = include_str!("../../../rules/tests/records/cases/two-games.pgn");

fn open(app: &Running, text: &str) -> Value {
    ask(app, json!({ "kind": "file", "base64": BASE64_STANDARD.encode(text) }))
}

fn list(app: &Running, search: &str, page: Option<usize>) -> Value {
    ask(app, json!({ "kind": "games", "search": search, "page": page }))["list"].take()
}

fn numbers(list: &Value) -> Vec<u64> {
    list["games"].as_array().unwrap().iter().map(|game| game["number"].as_u64().unwrap()).collect()
}

#[test]
fn a_game_is_written_in_its_own_notation_too_even_after_a_restart() {
    for (file, format, extension) in [(OGN, "ogn", "ogn"), (TOGUZ, "toguz", "pgn")] {
        let app = Running::new();
        open(&app, file);
        ask(&app, json!({ "kind": "choose", "game": 2 }));
        let app = app.restart();
        let reply =
            ask(&app, json!({ "kind": "write", "names": { "s": "", "n": "" }, "date": "" }));
        let text = reply["others"][0]["text"].as_str().unwrap();
        assert!(file.replace("\r\n", "\n").ends_with(&format!("\n\n{text}")), "{text}");
        assert_eq!(
            reply["others"],
            json!([{ "format": format, "extension": extension, "text": text }])
        );
        assert!(reply["text"].as_str().unwrap().starts_with("[Version \"2\"]"));
    }
}

#[test]
fn a_bad_file_is_answered_with_its_fault_and_leaves_the_board_alone() {
    let app = Running::new();
    let cause = json!({ "kind": "landing", "pit": 5, "landing": 4 });
    assert_eq!(
        open(&app, &TOGUZ.replace("3. 54", "3. 55"))["error"],
        json!({ "line": 30, "sowing": 5, "text": "55", "cause": cause })
    );
    assert_eq!(app.table()["mode"], "classic");
}

#[test]
fn a_listed_game_has_its_players_and_result() {
    let app = Running::new();
    open(&app, OGN);
    let first = json!({
        "number": 1, "rules": "oware", "names": { "s": "Ama", "n": "Kofi Mensah" },
        "event": "Club night", "date": "2026.03.14",
        "moves": 56, "stores": { "s": 6, "n": 28 }, "outcome": "loss",
    });
    assert_eq!(list(&app, "", None)["games"][0], first);
}

#[test]
fn a_long_file_is_listed_a_page_at_a_time_and_can_be_searched() {
    let app = Running::new();
    let game = |number| format!("[White \"Aru {}\"] [Black Zoë] 1. 76\n\n", number % 60);
    open(&app, &(1..=120).map(game).collect::<String>());
    ask(&app, json!({ "kind": "choose", "game": 70 }));
    assert_eq!(detail(&app)["games"], 120);

    let around = list(&app, "", None);
    assert_eq!(["page", "pages", "matches", "chosen"].map(|it| &around[it]), [2, 3, 120, 70]);
    assert_eq!(numbers(&around), Vec::from_iter(51..=100));
    assert_eq!(numbers(&list(&app, "", Some(99))), Vec::from_iter(101..=120));
    assert_eq!(numbers(&list(&app, "ZOË 59", None)), [59, 119]);
    assert_eq!(numbers(&list(&app, "101", None)), [101]);
    assert_eq!(list(&app, "nobody", Some(0))["matches"], 0);
}

#[test]
fn a_turkish_name_is_found_in_either_case() {
    let app = Running::new();
    open(&app, "[White İsmail] 1. 76\n\n[White IŞIK] 1. 76\n");
    assert_eq!(numbers(&list(&app, "ismail", None)), [1]);
    assert_eq!(numbers(&list(&app, "ışık", None)), [2]);
}
