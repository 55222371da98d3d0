use serde_json::json;

use crate::{ask, complaint, run, run_json};

const ENDING: &str = "2,6,0,0,0,5/1,0,0,1,0,1 10 10 n";
const SPRINT: &str = "3,3,3,3/3,3,3,3 0 0 s";
const SUNGKA: &str = "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0 0 s";

/// If a change to the search is meant, take the new number from `mancala-cli bench`.
#[test]
fn the_bench_searches_the_same_nodes_as_ever() {
    let report = run_json(&["bench"]);
    assert_eq!(report["signature"], 1210906);
    let games = report["games"].as_array().unwrap().iter();
    let signatures =
        games.map(|game| (game["rules"].as_str().unwrap(), game["signature"].as_u64().unwrap()));
    let pinned = [
        ("oware", 340080),
        ("toguz", 196250),
        ("mangala", 164088),
        ("avalanche", 650813),
        ("congkak", 60631),
    ];
    assert_eq!(Vec::from_iter(signatures), pinned);
}

#[test]
fn solve_gives_the_margin_and_a_pit_that_earns_it() {
    let arguments = ["solve", "--rules", "kalah", "--position", ENDING];
    let report =
        run_json(&[&arguments[..], &["--cold", "--threads", "2", "--memory", "1"]].concat());
    assert_eq!((&report["outcome"], &report["margin"]), (&json!("win"), &json!(2)));
    assert!(report["pit"] == 4 || report["pit"] == 6);
    let text = String::from_utf8(run(&[&arguments[..], &["--each-pit"]].concat()).stdout).unwrap();
    assert!(text.starts_with("North wins by 2") && text.contains("pit 1 loses by 4"), "{text}");
}

#[test]
fn the_pipe_gives_each_pits_result_and_margins_only_in_classic() {
    let classic = ask(json!({"op": "solve", "rules": "kalah", "position": ENDING}));
    let outcomes = json!(["loss", null, null, "win", null, "win"]);
    assert_eq!(classic, json!({"outcomes": outcomes, "margins": [-4, null, null, 2, null, 2]}));
    let race = ask(json!({"op": "solve", "rules": "rivals", "position": SPRINT}));
    assert_eq!(race, json!({"outcomes": ["loss", "win", "win", "tie"]}));
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_cause() {
    assert!(complaint(&["solve", "--position", "0,0/0,0 3 1 -"]).contains("the game is over"));
    assert!(complaint(&["solve", "--position", "4,4/4 0 0 s"]).contains("North's has 1"));
    assert!(complaint(&["solve", "--position", SPRINT, "--threads", "0"]).contains("--threads"));
    assert!(complaint(&["solve", "--position", SPRINT, "--memory", "0"]).contains("--memory"));
    let cause = "cannot take oware rules, only kalah, kalah-empty, rivals, mangala, avalanche";
    assert!(complaint(&["solve", "--rules", "oware", "--position", SPRINT]).contains(cause));
    assert!(
        complaint(&["fit", "--rules", "oware", "--pits", "6", "--output", "-"]).contains(cause)
    );
    assert!(complaint(&["book", "verify", "--start", "grand"]).contains("unknown start"));
    assert!(complaint(&["book", "verify", "no-such-book"]).contains("cannot read no-such-book"));
    let reply = ask(json!({"op": "solve", "rules": "rivals", "position": SUNGKA, "millis": 1}));
    assert_eq!(reply, json!({"error": "not solved within `millis`"}));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "skipped: it reads Linux's /proc")]
fn a_long_solve_shows_progress_keeps_to_its_memory_and_stops_on_an_interrupt() {
    use std::io::{BufRead, BufReader};

    let mut child =
        crate::spawn(&["solve", "--position", SUNGKA, "--memory", "32", "--threads", "1"]);
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let progress = lines.next().unwrap();
    let id = child.id().to_string();
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    std::process::Command::new("sh").args(["-c", "kill -INT $0", &id]).status().unwrap();
    let last = lines.last().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(progress.contains("nodes, with the margin from"), "{progress}");
    assert!(last.starts_with("error: interrupted after"), "{last}");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    assert!(peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() <= 32 * 1024, "{peak}");
}

#[test]
fn mangala_is_a_tie_by_pit_5() {
    let report = run_json(&["solve", "--rules", "mangala", "--position", crate::START]);
    assert_eq!((&report["margin"], &report["pit"]), (&json!(0), &json!(5)));
}
