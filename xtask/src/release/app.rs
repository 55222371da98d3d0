//! The release's app, in its own online tests, against today's server.

use std::{fs, path::Path};

use crate::{
    Result,
    checks::PRODUCT,
    process::{Run, cargo, target_folder},
};

pub fn run(folder: &Path, source: &Path) -> Result {
    cargo(&["build", "--locked", "--bin=mancala-server"]).args(PRODUCT).run()?;
    // The tests start the server that lies beside their bridge.
    let target = folder.join("app");
    fs::create_dir_all(target.join("debug"))?;
    fs::copy(target_folder()?.join("debug/mancala-server"), target.join("debug/mancala-server"))?;

    cargo(&["test", "--locked", "--package=mancala-tests", "--test=online"])
        // They search little, so optimising the engine would cost more time than it saves.
        .arg("--config=profile.dev.package.mancala-engine.opt-level=0")
        .current_dir(source)
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_BUILD_BUILD_DIR", &target)
        .run()
}
