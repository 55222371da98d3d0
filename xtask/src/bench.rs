//! Builds what `tests/bench` measures, and runs it.

use crate::{
    Result,
    process::{Run, cargo, npm, target_folder},
    setup::{self, CHROMIUM, WINDOW_DRIVERS},
    web,
};

pub fn run(names: &[&str]) -> Result {
    if !cfg!(target_os = "linux") {
        return Err("the benchmark reads /proc and drives WebKitGTK, so it needs Linux".into());
    }
    setup::ensure(&[CHROMIUM])?;
    if names != ["web"] {
        setup::ensure(&[WINDOW_DRIVERS])?;
        cargo(&["build", "--release", "--package=mancala", "--bins", "--example=empty_window"])
            .run()?;
        cargo(&["build", "--package=mancala-tests", "--bins"]).run()?;
    }
    if names.is_empty() || names.iter().any(|name| "web.bench.ts".contains(name)) {
        web::build(web::Profile::Shipped)?;
    }
    cargo(&["build", "--release", "--package=mancala-cli"]).run()?;
    npm(&["exec", "--", "vitest", "run", "--project=bench", "--reporter=dot"])
        .args(names)
        .env("CARGO_TARGET_DIR", target_folder()?)
        .run()
}
