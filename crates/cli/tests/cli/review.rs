use std::fs;

use serde_json::json;
use tempfile::NamedTempFile;

use crate::{ask, complaint, run, run_json};

const RECORD: &str = "[South \"Ada\"]\n[Start \"3,3,3,3/3,3,3,3 0 0 s\"]\n1. 1 1 2. 2 2 3. 3 3\n";

pub fn with_file<T>(bytes: impl AsRef<[u8]>, use_path: impl FnOnce(&str) -> T) -> T {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    use_path(file.path().to_str().unwrap())
}

#[test]
fn each_verdict_agrees_with_solve() {
    let review = with_file(RECORD, |path| run_json(&["review", path]));
    let mut position = review["start"].clone();
    let mut faults = 0;
    for judged in review["moves"].as_array().unwrap() {
        let solved = ask(json!({"op": "solve", "rules": "kalah", "position": position}));
        let margins: Vec<_> =
            solved["margins"].as_array().unwrap().iter().map(|m| m.as_i64()).collect();
        let margin = |field: &str| margins[judged[field].as_u64().unwrap() as usize - 1].unwrap();
        assert_eq!(judged["proved"], true);
        assert!(position.as_str().unwrap().ends_with(judged["side"].as_str().unwrap()));
        assert_eq!(Some(margin("best")), margins.iter().flatten().copied().max());
        let steps_down = margin("best").signum() - margin("pit").signum();
        assert_eq!(judged["verdict"] == "mistake", steps_down == 1);
        assert_eq!(judged["verdict"] == "blunder", steps_down == 2);
        faults += steps_down;
        let play =
            json!({"op": "play", "rules": "kalah", "position": position, "pit": judged["pit"]});
        position = ask(play)["position"].clone();
    }
    assert_eq!(review["final"], position);
    assert!(faults > 0);
}

#[test]
fn people_are_told_the_turning_point_and_the_better_line() {
    let text = String::from_utf8(with_file(RECORD, |path| run(&["review", path])).stdout).unwrap();
    for part in ["South: Ada", "Better: ", "The game turned on move", "6 of 6 verdicts are proved"]
    {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn each_side_is_given_its_lesson_whose_cause_may_be_a_special_one() {
    let review =
        with_file("2,1,3,2,1,7/0,0,1,0,0,0 15 16 s\n6", |path| run_json(&["review", path]));
    assert_eq!(review["lessons"], json!({"s": 1, "n": null}));
    assert_eq!(review["moves"][0]["fault"]["cause"], json!({"kind": "breaksHoard", "seeds": 6}));
}

#[test]
fn a_bare_position_has_no_moves_to_review() {
    let review = with_file("1,2/3,4 0 0 n", |path| run_json(&["review", path]));
    assert_eq!((&review["final"], &review["moves"]), (&json!("1,2/3,4 0 0 n"), &json!([])));
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let refused = |bytes: &[u8]| with_file(bytes, |path| complaint(&["review", path, "--json"]));
    assert!(refused(b"\n1. 33").contains("line 2, move 2, at `33`: South's pit 3 is empty"));
    assert!(refused(&vec![b' '; 2_000_000]).contains("1 MB at most"));
    assert!(complaint(&["review", "missing.mancala"]).contains("cannot read missing.mancala"));
}

#[test]
fn the_first_of_several_games_is_reviewed_and_the_others_are_told_of() {
    let file = format!("{RECORD}\n[South \"Bo\"]\n1. 36");
    let [one, two] =
        [RECORD, &file].map(|text| with_file(text, |path| run_json(&["review", path])));
    assert_eq!(
        (&two["moves"], &two["games"], &one["games"]),
        (&one["moves"], &json!(2), &json!(1))
    );
    let more = "There are more games: this is the first of 2";
    let said = with_file(&file, |path| run(&["review", path])).stdout;
    let warned = with_file(&file, |path| run(&["review", path, "--json"])).stderr;
    assert!([said, warned].iter().all(|text| String::from_utf8_lossy(text).contains(more)));
}

#[test]
fn a_resigned_game_says_so_with_its_date() {
    let file = format!("[Date 2026.12.25] [Result 0-1] [Termination resignation]\n{RECORD}");
    let text = String::from_utf8(with_file(&file, |path| run(&["review", path])).stdout).unwrap();
    assert!(text.contains("Date: 2026.12.25") && text.contains("South resigned, and North won."));
}

#[test]
fn a_closed_standard_error_does_not_stop_the_review_of_several_games() {
    let output = with_file(format!("{RECORD}\n[South \"Bo\"]\n1. 36"), |path| {
        let (_, closed) = std::io::pipe().unwrap();
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_mancala-cli"));
        program.args(["review", path, "--json"]).stderr(closed).output().unwrap()
    });
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.success(), &report["games"]), (true, &json!(2)));
}
