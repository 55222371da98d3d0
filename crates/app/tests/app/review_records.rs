//! What a review knows of its game besides the moves, and what it writes.

use serde_json::{Value, json};

use crate::{
    history::listed,
    review::{BLUNDER, SMALL, ask, detail, go, reviewing},
    support::{Disk, Running},
};

fn written(app: &Running) -> String {
    let write = json!({ "kind": "write", "names": { "s": "A", "n": "B" }, "date": "2027.01.15" });
    ask(app, write)["text"].as_str().unwrap().into()
}

#[test]
fn an_opened_record_keeps_its_tags_and_comments_through_a_restart() {
    let app = reviewing(&format!("[Event \"Club\"] [Date \"2019.03.02\"]\n{BLUNDER}")).restart();
    go(&app, 1);
    assert_eq!(
        (&detail(&app)["comment"], &detail(&app)["date"]),
        (&json!("oops"), &json!("2019.03.02"))
    );
    let end = "[Event \"Club\"]\n[Date \"2019.03.02\"]\n[South \"Ada\"]\n\n1. 1 {oops} 1\n";
    assert!(written(&app).ends_with(end), "{}", written(&app));
}

#[test]
fn each_game_of_a_file_can_be_opened_even_after_a_restart() {
    let app = reviewing(&format!("{BLUNDER}\n\n[South \"Bo\"]\n{SMALL}\n1 1 2")).restart();
    let shown = || ["game", "games", "length"].map(|field| detail(&app)[field].take());
    assert_eq!(shown(), [1, 2, 2]);
    for game in [0, 3] {
        let choose = json!({ "type": "review", "request": { "kind": "choose", "game": game } });
        assert!(app.try_send(choose).is_err());
    }
    ask(&app, json!({ "kind": "choose", "game": 2 }));
    assert_eq!(shown(), [2, 2, 3]);
    assert!(written(&app).contains("[South \"Bo\"]"));
    ask(&app, json!({ "kind": "leave" }));
    assert_eq!(app.table()["mode"], "classic");
}

#[test]
fn a_review_from_the_board_is_dated_by_the_games_end() {
    let app = Running::at("rivals", "rivals", SMALL);
    app.play_out();
    // The tests' clock stands still, so the game is moved into the past.
    for (_, bytes) in app.disk.contents().files.iter_mut() {
        *bytes = String::from_utf8_lossy(bytes).replace("1800000000000", "1700000000000").into();
    }
    let app = app.restart();
    ask(&app, json!({ "kind": "table" }));
    assert_eq!(
        (&detail(&app)["ended"], &detail(&app)["reader"]),
        (&json!(1_700_000_000_000_i64), &json!("s"))
    );
}

#[test]
fn a_game_lost_early_says_so_in_its_review_and_reads_back_so() {
    for cut_short in
        [json!({ "kind": "resigned", "loser": "s" }), json!({ "kind": "timeout", "loser": "n" })]
    {
        let line = json!({
            "version": 1, "id": "1", "ended": 1, "cutShort": cut_short,
            "players": { "kind": "named", "names": { "s": Value::Null, "n": "Bo" } },
            "game": { "rules": "rivals", "start": SMALL, "pits": [1] },
        });
        let disk = Disk::default();
        disk.contents().files.insert("history/000000.jsonl".into(), line.to_string().into());
        let app = Running::on(&disk);
        ask(&app, json!({ "kind": "kept", "key": listed(&app, json!({}))[0]["key"] }));
        let app = app.restart();
        assert_eq!(detail(&app)["cutShort"], cut_short);
        assert_eq!(detail(&reviewing(&written(&app)))["cutShort"], cut_short);
    }
}

#[test]
fn version_2_of_a_save_with_an_opened_file_and_a_begun_puzzle_opens_whole() {
    let fixture: Value =
        serde_json::from_str(include_str!("../fixtures/save-2-study.json")).unwrap();
    let disk = Disk::with_save(&fixture);
    let records = include_bytes!("../fixtures/records-1.json");
    disk.contents().files.insert("records.json".into(), records.into());
    let app = Running::on(&disk);
    assert_eq!((app.notices(), &detail(&app)["comment"]), (vec![], &json!("a free turn")));
    let saved: Value = serde_json::from_slice(&app.disk.contents().files["save.json"]).unwrap();
    assert_eq!((&saved["study"], &saved["puzzles"]), (&fixture["study"], &fixture["puzzles"]));
}

#[test]
fn an_opened_file_is_written_once_and_never_with_a_move() {
    let app = reviewing(&format!("{BLUNDER}\n\n{SMALL}\n1"));
    app.disk.contents().files.remove("records.json").unwrap();
    ask(&app, json!({ "kind": "choose", "game": 2 }));
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    app.sow(3);
    let holds_comment = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).contains("oops");
    assert!(!app.disk.contents().files.values().any(holds_comment));
    assert!(app.restart().notices().is_empty(), "Classic does not read the file");
}

#[test]
fn a_lost_file_costs_only_its_comments_and_the_player_is_told_once() {
    let another = include_str!("../fixtures/records-1.json");
    for bytes in [None, Some("{\"version\":1,"), Some(another)] {
        let app = reviewing(&BLUNDER.replace("Ada", "You"));
        go(&app, 1);
        let board = app.board();
        app.disk.contents().files.remove("records.json");
        app.disk.contents().files.extend(bytes.map(|bytes| ("records.json".into(), bytes.into())));
        let app = app.restart();
        assert_eq!(app.view()["notices"], json!([{ "kind": "setAside", "parts": ["comments"] }]));
        assert_eq!((app.board(), detail(&app)["reader"].take()), (board, json!("s")));
        assert_eq!(detail(&app)["comment"], "");
        assert!(app.restart().notices().is_empty());
    }
}

#[test]
fn a_crash_while_a_file_is_opened_leaves_no_review_without_its_comments() {
    for changes in 0..9 {
        let app = Running::new();
        app.disk.contents().changes_left = Some(changes);
        ask(&app, json!({ "kind": "record", "bytes": BLUNDER.as_bytes() }));
        assert!(app.restart().notices().is_empty(), "{changes}");
    }
}

#[test]
fn no_invisible_mark_of_direction_is_written() {
    let app = Running::new();
    app.play_out();
    ask(&app, json!({ "kind": "table" }));
    let names = json!({ "s": "\u{2068}ليلى\u{200f}\u{2069}", "n": "\u{202a}Zoë\u{202c}" });
    let reply = ask(&app, json!({ "kind": "write", "names": names, "date": "" }));
    let text = reply["text"].as_str().unwrap();
    assert!(text.contains("[South \"ليلى\"]") && text.contains("[North \"Zoë\"]"), "{text}");
}

#[test]
fn a_pasted_position_may_have_arabic_digits_and_its_names_lose_their_marks() {
    let position = "\u{2068}٤،٤،٠،٥،٥،٥/٤،٤،٤،٤،٤،٤ ١ ٠ s\u{2069}";
    let text = written(&reviewing(&format!("[South \"\u{2067}ليلى ٢\u{2069}\"]\n{position}")));
    assert!(
        text.contains("4,4,0,5,5,5/4,4,4,4,4,4 1 0 s") && text.contains("\"ليلى ٢\""),
        "{text}"
    );
}
