//! cargo-semver-checks, on rustdoc's description of the release and of today's crates. Left to
//! describe them itself, it would compile the dependencies afresh for each, at unlocked versions.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{amend, empty, extract};
use crate::{
    Result,
    process::{Run, cargo, command, root},
};

/// Raise it when a new Rust writes a form of rustdoc's JSON that it cannot read.
const CHECKER: &str = "cargo-semver-checks@0.51.0";
const CRATES: [&str; 4] = ["mancala-rules", "mancala-engine", "mancala-protocol", "mancala-server"];
/// The release had no default features. Both sets are compared, since with `ts` alone an item
/// could move behind it unseen.
const FEATURE_SETS: [&str; 2] = ["", "mancala-rules/ts,mancala-engine/ts,mancala-protocol/ts"];
/// JSON is an unstable output. Given to cargo, the variable would change how dependencies build.
const RUSTDOC: &str = r#"#!/bin/sh
RUSTC_BOOTSTRAP=1 exec rustdoc "$@" -Zunstable-options --output-format=json \
    --document-private-items --document-hidden-items --cap-lints=allow
"#;

/// Builds the checker, and the dependencies of what it compares.
pub fn prepare(folder: &Path) -> Result {
    install_checker(folder)?;
    FEATURE_SETS.iter().try_for_each(|set| describe(folder, "today", &root(), set).map(drop))
}

pub fn compare(folder: &Path) -> Result {
    let checker = install_checker(folder)?;
    let source = &folder.join("renumbered");
    extract(source)?;
    // Both sides build in one folder. Under one version, cargo would take one for the other.
    amend(source, source, "\nversion = \"", "0.0.0+")?;
    cargo(&["update", "--workspace"]).current_dir(source).run()?;

    let mut broken = Vec::new();
    for features in FEATURE_SETS {
        let released = describe(folder, "released", source, features)?;
        let today = describe(folder, "today", &root(), features)?;
        for name in CRATES {
            let file = format!("{}.json", name.replace('-', "_"));
            let mut check = command(&checker);
            // Whatever the version numbers say, no break is allowed.
            check.args(["semver-checks", "--release-type=minor"]);
            check.arg("--baseline-rustdoc").arg(released.join(&file));
            check.arg("--current-rustdoc").arg(today.join(&file));
            if check.run().is_err() && !broken.contains(&name) {
                broken.push(name);
            }
        }
    }
    if broken.is_empty() {
        Ok(())
    } else {
        Err(format!("cargo-semver-checks failed for {}", broken.join(", ")).into())
    }
}

/// Unoptimised, since optimising it would take far longer than all its runs.
fn install_checker(folder: &Path) -> Result<PathBuf> {
    cargo(&["install", "--locked", CHECKER, "--root"])
        .arg(folder)
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_RELEASE_LTO", "off")
        .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16")
        .run()?;
    Ok(folder.join("bin/cargo-semver-checks"))
}

/// Gives the folder that holds a JSON file for each crate of the workspace.
fn describe(folder: &Path, side: &str, workspace: &Path, features: &str) -> Result<PathBuf> {
    let rustdoc = folder.join("rustdoc");
    fs::write(&rustdoc, RUSTDOC)?;
    command("chmod").arg("+x").arg(&rustdoc).read()?;
    let target = folder.join(side);
    empty(&target)?;
    cargo(&["doc", "--locked", "--lib", "--no-deps", "--features", features])
        .args(CRATES.map(|name| format!("--package={name}")))
        .current_dir(workspace)
        .env("RUSTDOC", rustdoc)
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_BUILD_BUILD_DIR", folder.join("build"))
        .run()?;
    Ok(target.join("doc"))
}
