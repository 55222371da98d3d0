use std::io::{BufRead, BufReader, Write};

use mancala_engine::{Level, Player, Stop, choose};
use mancala_rules::{Position, Rules};
use serde_json::{Value, json};

use crate::{START, ask, pipe_bytes, spawn};

/// A request about the Classic start, with `fields` added or replaced.
fn request(op: &str, fields: Value) -> Value {
    let mut request = json!({"op": op, "rules": "kalah", "position": START});
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    request
}

#[test]
fn each_reply_comes_before_the_next_request_is_written() {
    let mut child = spawn(&["pipe"]);
    let mut requests = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(requests, "{}", request("play", json!({"pit": 3}))).unwrap();
        assert_eq!(
            replies.next().unwrap().unwrap(),
            r#"{"position":"4,4,0,5,5,5/4,4,4,4,4,4 1 0 s","free_turn":true,"captured":0}"#
        );
    }
    drop(requests);
    assert!(child.wait().unwrap().success());
}

#[test]
fn perft_counts_sequences_of_sowings() {
    assert_eq!(ask(request("perft", json!({"depth": 0}))), json!({"count": 1}));
    assert_eq!(ask(request("perft", json!({"depth": 8}))), json!({"count": 563_055}));
    let short_game = json!({"depth": 64, "position": "1,1/1,1 0 0 s"});
    assert_eq!(ask(request("perft", short_game)), json!({"count": 0}));
}

#[test]
fn a_perft_that_would_never_end_is_refused_with_the_depth_that_would() {
    let reply = ask(request("perft", json!({"depth": 40})));
    assert!(reply["error"].as_str().unwrap().ends_with("this position is 12"), "{reply}");
}

#[test]
fn choose_takes_a_strength_in_place_of_a_level() {
    let choose = |fields| ask(request("choose", fields));
    for seed in 0..5 {
        let by_name = choose(json!({"level": "steady", "seed": seed}));
        assert_eq!(choose(json!({"strength": 13, "seed": seed})), by_name);
    }
    assert_eq!(
        choose(json!({"strength": 21}))["error"],
        "`strength` must be a whole number from 1 to 20"
    );
    assert_eq!(
        choose(json!({"strength": 5, "level": "gentle"}))["error"],
        "give `level` or `strength`, not both"
    );
}

#[test]
fn choose_plays_the_move_that_the_app_would() {
    let start = Position::parse(START, Rules::Kalah).unwrap();
    for level in Level::ALL {
        for seed in [0, 7, u64::MAX] {
            let own = choose(Player::Level(level), Rules::Kalah, &start, seed, &Stop::default());
            let own = own.unwrap();
            let reply = ask(request("choose", json!({"level": level, "seed": seed})));
            assert_eq!(reply, json!({"pit": own.pit, "depth": own.depth}));
        }
    }
}

#[test]
fn choose_finds_a_move_even_with_no_time() {
    let reply = ask(request("choose", json!({"level": "sharp", "seed": 1, "millis": 0})));
    assert!((1..=6).contains(&reply["pit"].as_u64().unwrap()));
    assert!(reply["depth"].as_u64().unwrap() >= 1);
}

#[test]
fn a_hint_gives_the_pit_and_the_reason() {
    let reply = ask(request("hint", json!({"position": "1,0,0,0,0,3/1,1,1,1,12,1 10 10 s"})));
    assert_eq!((&reply["pit"], &reply["reason"]), (&json!(1), &json!("capture")));
}

#[test]
fn a_bad_request_is_told_its_fault_and_the_next_is_served() {
    let over = "0,0/0,0 3 1 -";
    let text = |op, fields| request(op, fields).to_string().into_bytes();
    let faults: Vec<(Vec<u8>, &str)> = vec![
        (b"".into(), "empty"),
        (b"{".into(), "not valid JSON"),
        (b"{\"op\":\"\xff\xfe\"}".into(), "not valid JSON"),
        (b"[1]".into(), "JSON object"),
        (b"{}".into(), "`op` is missing"),
        (vec![b'['; 50_000], "not valid JSON"),
        (vec![b'x'; 65_536], "not valid JSON"),
        (vec![b'x'; 65_537], "at most 65536 bytes"),
        (vec![b'x'; 3_000_000], "at most 65536 bytes"),
        (text("dance", json!({})), "unknown op \"dance\""),
        (text("hint", json!({"rules": "chess"})), "unknown rules"),
        (text("hint", json!({"rules": 3})), "`rules` must be a string"),
        (text("hint", json!({"position": "4,4/4 0 0 s"})), "North's has 1"),
        (text("hint", json!({"position": "0,0/4,4 0 0 n"})), "the game is over"),
        (text("hint", json!({"position": over})), "the game is over"),
        (text("play", json!({})), "`pit` is missing"),
        (text("play", json!({"pit": 0})), "from 1 to 6"),
        (text("play", json!({"pit": 7})), "from 1 to 6"),
        (text("play", json!({"pit": 1.5})), "whole number"),
        (text("play", json!({"pit": 1, "position": "0,1/1,1 0 0 s"})), "pit 1 is empty"),
        (text("play", json!({"pit": 1, "position": over})), "the game is over"),
        (text("perft", json!({"depth": -1})), "from 0 to 64"),
        (text("perft", json!({"depth": 65})), "from 0 to 64"),
        (text("choose", json!({"level": "fierce"})), "unknown level"),
        (text("choose", json!({"level": "sharp", "seed": "x"})), "`seed`"),
        (text("choose", json!({"level": "sharp", "millis": u64::MAX})), "`millis`"),
        (text("choose", json!({"level": "sharp", "position": over})), "the game is over"),
    ];
    let mut lines: Vec<Vec<u8>> = faults.iter().map(|(line, _)| line.clone()).collect();
    lines.push(text("perft", json!({"depth": 1, "note": "unknown fields are ignored"})));

    let replies = pipe_bytes(lines.join(&b'\n'));
    assert_eq!(replies.len(), lines.len());
    for (reply, (_, cause)) in replies.iter().zip(&faults) {
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply} lacks {cause}");
    }
    assert_eq!(replies[faults.len()], json!({"count": 6}));
}

#[test]
fn a_reader_that_leaves_ends_the_pipe_quietly() {
    let mut child = spawn(&["pipe"]);
    drop(child.stdout.take());
    writeln!(child.stdin.as_mut().unwrap(), "{}", request("perft", json!({"depth": 1}))).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}
