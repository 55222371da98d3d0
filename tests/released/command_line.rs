//! `mancala-cli` keeps its flags, and reads the files that the release's wrote.

use serde_json::Value;

use crate::{bridge::program, device::FIXTURES};

/// What a command prints, which must succeed.
fn run(arguments: &str) -> String {
    let mut command = program("mancala-cli");
    let output = command.current_dir(FIXTURES).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn run_json(arguments: &str) -> Value {
    serde_json::from_str(&run(&format!("{arguments} --json"))).unwrap()
}

#[test]
fn every_released_command_has_its_released_flags() {
    for line in include_str!("fixtures/flags.txt").lines() {
        let (command, flags) = line.split_at(line.find("--").unwrap());
        let help = run(&format!("{command}--help"));
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command}{flag}");
        }
    }
}

#[test]
fn a_released_book_is_read_whole_and_holds() {
    let report = run_json("book verify book.txt --start sprint --memory 32");
    let entries = include_str!("fixtures/book.txt").lines().skip(1).count();
    assert_eq!(report["starts"][0]["entries"], entries);
}

#[test]
fn a_released_puzzle_file_is_read_whole_and_holds() {
    let puzzles = include_str!("fixtures/puzzle-file.txt").lines().skip(1).count();
    assert_eq!(run_json("puzzles verify puzzle-file.txt")["verified"], puzzles);
}
