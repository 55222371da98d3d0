//! The release's commands get the release's replies, steps and views.

use crate::{device::Device, transcript::replay};

#[test]
fn games_settings_and_the_history_go_as_released() {
    replay(&Device::unused(), "games.jsonl");
}

#[test]
fn reviews_and_records_go_as_released() {
    replay(&Device::unused(), "reviews.jsonl");
}

#[test]
fn puzzles_go_as_released() {
    replay(&Device::unused(), "puzzles.jsonl");
}

#[test]
fn online_requests_with_no_account_are_answered_as_released() {
    replay(&Device::unused(), "signed-out.jsonl");
}
