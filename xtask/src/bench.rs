//! Builds what `tests/bench` measures, and runs it.

use crate::{
    Result,
    process::{Run, cargo, npm, target_folder},
    setup::{self, CHROMIUM, WINDOW_DRIVERS},
};

pub fn run(names: &[&str]) -> Result {
    if !cfg!(target_os = "linux") {
        return Err("the benchmark reads /proc and drives WebKitGTK, so it needs Linux".into());
    }
    setup::ensure(&[CHROMIUM, WINDOW_DRIVERS])?;
    cargo(&["build", "--release", "--package=mancala", "--bins", "--example=empty_window"])
        .run()?;
    cargo(&["build", "--release", "--package=mancala-cli"]).run()?;
    cargo(&["build", "--package=mancala-tests", "--bins"]).run()?;
    npm(&["exec", "--", "vitest", "run", "--project=bench", "--reporter=dot"])
        .args(names)
        .env("CARGO_TARGET_DIR", target_folder()?)
        .run()
}
