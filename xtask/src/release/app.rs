//! The release's app, in its own online tests, against today's server.

use std::{fs, path::Path, process::Command};

use crate::{
    Result,
    checks::{PRODUCT, with_more_threads},
    process::{Run, cargo, target_folder},
};

const TARGET: &str = "app";

pub fn run(folder: &Path, source: &Path) -> Result {
    // Naming a test turns on the features of the tests' dependencies, as `cargo xtask test` does.
    // Without one, the server and much that it uses would be compiled a second time.
    cargo(&["build", "--locked", "--bin=mancala-server", "--test=server"]).args(PRODUCT).run()?;
    // The tests start the server that lies beside their bridge.
    let programs = folder.join(TARGET).join("debug");
    fs::create_dir_all(&programs)?;
    fs::copy(target_folder()?.join("debug/mancala-server"), programs.join("mancala-server"))?;
    with_more_threads(&mut tests(folder, source)).run()
}

pub fn tests(folder: &Path, source: &Path) -> Command {
    let mut tests = cargo(&["test", "--locked", "--package=mancala-tests", "--test=online"]);
    tests
        // They search little, so optimising the engine would cost more time than it saves.
        .arg("--config=profile.dev.package.mancala-engine.opt-level=0")
        .current_dir(source)
        .env("CARGO_TARGET_DIR", folder.join(TARGET))
        .env("CARGO_BUILD_BUILD_DIR", folder.join(TARGET));
    tests
}
