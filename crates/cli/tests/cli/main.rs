//! The command line, run as a user runs it.

mod arena;
mod checkpoint;
mod convert;
mod limits;
mod pipe;
mod puzzles;
mod released;
mod review;
mod solve;
mod train;
mod variants;

use std::{
    io::Write,
    process::{Child, Command, Output, Stdio},
    thread,
};

use serde_json::Value;

const START: &str = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s";

/// Starts the program with all three streams piped.
fn spawn(arguments: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_mancala-cli"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &[&str]) -> Output {
    spawn(arguments).wait_with_output().unwrap()
}

/// The JSON that a command prints, which must succeed.
fn run_json(arguments: &[&str]) -> Value {
    let output = run(&[arguments, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The complaint of a command, which must fail without a panic and print no result.
fn complaint(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{:?}", output.status);
    assert!(output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

/// The replies of `pipe` to `input`.
fn pipe_bytes(input: Vec<u8>) -> Vec<Value> {
    let mut child = spawn(&["pipe"]);
    let mut requests = child.stdin.take().unwrap();
    let writer = thread::spawn(move || requests.write_all(&input).unwrap());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The replies of `pipe`, one to each request.
fn ask_all(requests: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let lines: Vec<String> = requests.into_iter().map(|request| format!("{request}\n")).collect();
    let replies = pipe_bytes(lines.concat().into_bytes());
    assert_eq!(replies.len(), lines.len());
    replies
}

/// The reply of `pipe` to one request.
fn ask(request: Value) -> Value {
    ask_all([request]).remove(0)
}
