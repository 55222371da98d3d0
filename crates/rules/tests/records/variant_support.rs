//! What the tests of `VariantRecord` share.

use mancala_rules::{VariantGame, VariantRecord};

#[track_caller]
pub fn read_all(text: &str) -> Vec<VariantRecord> {
    VariantRecord::read_all(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
pub fn read(text: &str) -> VariantRecord {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn pits(game: &VariantGame) -> String {
    game.moves().iter().map(|made| made.pit.to_string()).collect()
}

/// Each game's rules and pits.
#[track_caller]
pub fn games(text: &str) -> Vec<String> {
    let tell = |it: &VariantRecord| format!("{} {}", it.game().variant(), pits(it.game()));
    read_all(text).iter().map(tell).collect()
}

#[track_caller]
pub fn refused(text: &str, beginning: &str) {
    let message = VariantRecord::read_all(text.as_bytes()).expect_err(text).to_string();
    assert!(message.starts_with(beginning), "{text}: {message}");
}
