//! The files in `cases/` come from an independent implementation of the rules.

use mancala_rules::{Pit, Position, Rules, perft};
use serde::{Deserialize, de::DeserializeOwned};

fn read<T: DeserializeOwned>(lines: &str) -> Vec<T> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_move_matches_the_independent_implementation() {
    #[derive(Debug, Deserialize)]
    struct Case {
        rules: Rules,
        position: String,
        pit: Pit,
        after: String,
        free_turn: bool,
        captured: u8,
    }
    let cases: Vec<Case> = read(include_str!("cases/moves.jsonl"));
    assert_eq!(cases.len(), 252);
    for case in cases {
        let position = Position::parse(&case.position, case.rules).unwrap();
        let sowing = case.rules.play(&position, case.pit).unwrap();
        assert_eq!(sowing.position.to_string(), case.after, "{case:?}");
        assert_eq!(sowing.free_turn, case.free_turn, "{case:?}");
        assert_eq!(sowing.captured, case.captured, "{case:?}");
    }
}

#[test]
fn every_move_count_matches_the_independent_implementation() {
    #[derive(Debug, Deserialize)]
    struct Case {
        rules: Rules,
        position: String,
        depth: u32,
        count: u64,
    }
    let cases: Vec<Case> = read(include_str!("cases/perft.jsonl"));
    assert_eq!(cases.len(), 12);
    for case in cases {
        let position = Position::parse(&case.position, case.rules).unwrap();
        assert_eq!(perft(case.rules, &position, case.depth), case.count, "{case:?}");
    }
}
