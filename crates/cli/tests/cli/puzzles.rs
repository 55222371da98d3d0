use crate::{complaint, review::with_file, run, run_json};

#[test]
fn every_shipped_puzzle_is_proved() {
    assert!(run_json(&["puzzles", "verify"])["verified"].as_u64().unwrap() >= 300);
}

#[test]
fn what_is_found_can_be_verified_and_found_again() {
    let find = || run(&["puzzles", "find", "--games", "6", "--seed", "2"]).stdout;
    let found = find();
    let census = with_file(&found, |path| run_json(&["puzzles", "verify", path]));
    assert!(census["verified"].as_u64().unwrap() > 0);
    assert_eq!(found, find());
}

#[test]
fn a_false_puzzle_or_a_bad_file_fails_verification() {
    let refused = |text: &str| with_file(text, |path| complaint(&["puzzles", "verify", path]));
    let any_move_wins = "mancala puzzles 1\nkalah|1,1,1/1,1,1 20 0 s|3|win|chain|1";
    assert!(refused(any_move_wins).contains("puzzle 1 is unsound: at 1,1,1/1,1,1 20 0 s, pit"));
    assert!(refused("mancala puzzles 3").contains("line 1: expected"));
    assert!(
        refused("mancala puzzles 1\nkalah|1/1 0 0 s|2|win|lap|1")
            .contains("line 2: there is no pit 2")
    );
}
