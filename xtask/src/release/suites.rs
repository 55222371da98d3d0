//! The release's own tests, unchanged, on today's crates. They catch what cargo-semver-checks
//! cannot see: a changed type, or a changed result.

use std::{
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use super::{amend, empty, examples};
use crate::{
    Result,
    checks::PRODUCT,
    process::{Run, cargo, command, root, target_folder},
};

const SUITES: [(&str, &str); 8] = [
    ("rules-cases", "crates/rules/tests/cases.rs"),
    ("rules-play", "crates/rules/tests/play.rs"),
    ("rules-properties", "crates/rules/tests/properties.rs"),
    ("rules-records", "crates/rules/tests/records/main.rs"),
    ("engine", "crates/engine/tests/engine/main.rs"),
    ("protocol", "crates/protocol/tests/documents.rs"),
    ("cli", "crates/cli/tests/cli/main.rs"),
    // It holds no test, so it is only compiled.
    ("bridge", "tests/bridge.rs"),
];

/// Tests that assert a result which has since been corrected on purpose, each with the reason.
const CORRECTED: &[(&str, &str)] = &[
    (
        "pipe::a_bad_request_is_told_its_fault_and_the_next_is_served",
        "its example of unknown rules is `oware`; today's copy of the test has another",
    ),
    (
        "book::a_book_of_the_first_version_is_read_and_a_bad_one_is_told_its_fault",
        "its example of an unknown version is 2; today's copy of the test has 3",
    ),
    (
        "puzzles::a_false_puzzle_or_a_bad_file_fails_verification",
        "its example of an unknown version is 2; today's copy of the test has 3",
    ),
    (
        "master::perfect_play_is_claimed_only_where_it_is_proved",
        "Master is now perfect with five seeds, which today's copy of the test expects",
    ),
    (
        "solve::the_bench_searches_the_same_nodes_as_ever",
        "the solver takes fewer nodes; today's copy of the test pins the new signature",
    ),
];

const MANIFEST: &str = r#"[package]
name = "released"
edition = "2024"

[dependencies]
mancala-app.workspace = true
mancala-engine.workspace = true
mancala-protocol.workspace = true
mancala-rules.workspace = true
proptest.workspace = true
serde.workspace = true
serde_json.workspace = true
tempfile.workspace = true

[[test]]
name = "released-examples"
path = "examples.rs"
"#;

pub fn run(folder: &Path, source: &Path) -> Result {
    let workspace = mirror(folder)?;
    add_tests(&workspace.join("released"), source)?;
    let target = target_folder()?;
    let cargo = |action| {
        let mut cargo = cargo(&[action, "--test=released-*"]);
        cargo.args(PRODUCT).current_dir(&workspace).env("CARGO_TARGET_DIR", &target);
        cargo.env("CARGO_BIN_EXE_mancala-cli", target.join("debug/mancala-cli"));
        cargo
    };
    cargo("build").arg("--bin=mancala-cli").run()?;

    let mut test = cargo("test");
    test.args(["--no-fail-fast", "--", "--exact"]);
    for (name, reason) in CORRECTED {
        eprintln!("skipping {name}: {reason}");
        test.args(["--skip", name]);
    }
    test.run()
}

/// Today's workspace, made of links, with one more member. Cargo knows a member by its path within
/// the workspace, so all that `cargo xtask test` has built serves here too.
fn mirror(folder: &Path) -> Result<PathBuf> {
    let mirror = folder.join("mirror");
    empty(&mirror)?;
    let linked = ["crates", "src-tauri", "tests", "xtask"].map(|name| root().join(name));
    command("ln").arg("-s").args(linked).arg(&mirror).run()?;
    fs::copy(root().join("Cargo.lock"), mirror.join("Cargo.lock"))?;
    amend(&root(), &mirror, "members = [", "\"released\", ")?;
    Ok(mirror)
}

fn add_tests(package: &Path, source: &Path) -> Result {
    fs::create_dir(package)?;
    fs::write(package.join("examples.rs"), examples::as_tests()?)?;
    let mut manifest = String::from(MANIFEST);
    for (name, path) in SUITES {
        let path = serde_json::to_string(&source.join(path))?;
        write!(manifest, "\n[[test]]\nname = \"released-{name}\"\npath = {path}\n")?;
    }
    Ok(fs::write(package.join("Cargo.toml"), manifest)?)
}
