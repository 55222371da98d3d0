//! A game is what was stored, not what its seeds look like. These put Mangala in
//! Classic's place in a save.

use serde_json::{Value, json};

use crate::support::{Disk, Running};

const EVEN: &str = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s";

fn history(app: &Running) -> Value {
    let list = json!({ "type": "history", "request": { "kind": "list", "filter": {} } });
    app.send(list)["page"]["games"].take()
}

#[test]
fn the_same_seeds_under_other_rules_are_another_game_with_its_own_tally() {
    let app = Running::at("classic", "mangala", EVEN);
    app.sow(1);
    assert_eq!(app.board()["rows"]["s"], json!([1, 5, 5, 5, 4, 4]));
    app.run_searches();
    app.hint();
    app.run_searches();
    assert_eq!(app.table()["hint"]["kind"], "found");

    let app = app.restart();
    app.play_out();
    let table = app.table();
    assert_eq!((&table["rules"], &table["layout"]), (&json!("mangala"), &json!(null)));
    assert_eq!(table["canReview"], true);
    assert_eq!(history(&app)[0]["rules"], "mangala");
    assert!(app.disk.contents().files["history/000000.jsonl"].starts_with(br#"{"version":3,"#));

    app.set(json!({ "level": "steady" }));
    app.send(json!({ "type": "playPepper" }));
    assert_eq!(app.table()["detail"]["tally"], json!(null));
    app.play_out();
    let tallies = app.view()["statistics"].take();
    assert_eq!([&tallies[0]["variant"], &tallies[1]["variant"]], ["mangala", "kalah"]);
}

#[test]
fn the_view_says_what_a_capture_takes_and_who_gets_the_last_seeds() {
    let app = Running::at("classic", "mangala", "0,0,0,0,0,3/1,0,0,0,0,5 0 0 s");
    assert_eq!(app.board()["moves"][0]["takes"], json!(["n1"]));

    let app = Running::at("classic", "mangala", "0,0,0,0,0,1/1,0,0,0,0,5 0 0 s");
    app.sow(6);
    assert_eq!(app.table()["ending"]["swept"], json!({ "side": "n", "to": "s", "seeds": 6 }));
    assert_eq!(app.board()["winner"], "s");
}

#[test]
fn a_lone_pearl_takes_nothing_from_across() {
    let app = Running::at("rivals", "rivals", "1,0,3,2/2,3,0,4 5 4 s");
    assert_eq!(app.board()["moves"][0]["takes"], json!(["s2"]));
}

#[test]
fn a_board_is_inferred_for_a_save_of_the_release_and_for_no_later_one() {
    let app = Running::at("rivals", "rivals", EVEN);
    assert_eq!(app.table()["layout"], "kalaha");
    let disk = app.disk.clone();
    let stored = String::from_utf8(disk.contents().files["save.json"].clone()).unwrap();
    assert!(stored.contains(r#""board":"kalaha","#));

    let unnamed = stored.replace(r#""board":"kalaha","#, "");
    disk.contents().files.insert("save.json".into(), unnamed.into());
    assert_eq!(app.restart().table()["layout"], json!(null));
}

#[test]
fn version_3_of_the_history_holds_any_variant() {
    let disk = Disk::default();
    let volume = include_str!("../fixtures/history-3.jsonl");
    disk.contents().files.insert("history/000000.jsonl".into(), volume.into());
    let row = &history(&Running::on(&disk))[0];
    assert_eq!((&row["rules"], &row["stores"]), (&json!("mangala"), &json!({ "s": 6, "n": 0 })));
}

#[test]
fn another_game_is_of_the_same_variant() {
    for (mode, rules, start) in
        [("classic", "mangala", EVEN), ("rivals", "rivals", "1,2/2,1 0 0 s")]
    {
        let app = Running::at(mode, rules, start);
        app.ask("playAgain");
        assert_eq!((&app.table()["mode"], &app.table()["rules"]), (&json!(mode), &json!(rules)));
    }
}
