//! The promise that a program written against the release keeps working.

mod app;
mod examples;
mod interfaces;
mod suites;

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    Result, choice,
    process::{Run, command, target_folder},
    summary::Summary,
};

const COMMIT: &str = "fde1671cfa29bff894b6e1e3716dc2ca925768cc";

pub fn check(chosen: &[&str]) -> Result {
    let wanted = choice("check", &["app", "interfaces", "tests"], chosen)?;
    if !cfg!(unix) {
        return Err("check-release needs Unix, as the server does".into());
    }
    let mut summary = Summary::default();
    if !has_commit() {
        summary.skip(&format!(
            "EVERY CHECK AGAINST THE RELEASE: this copy lacks commit {COMMIT}, and cannot fetch it"
        ));
        return summary.finish();
    }
    let folder = target_folder()?.join("check-release");
    let source = source(&folder)?;
    if wanted("tests") {
        summary.check("the release's tests on today's crates", || suites::run(&folder, &source));
    }
    if wanted("app") {
        summary.check("the release's app against today's server", || app::run(&folder, &source));
    }
    if wanted("interfaces") {
        summary.check("the release's interfaces", || interfaces::compare(&folder));
    }
    summary.finish()
}

/// Compiles what the checks need apart from the everyday build, so it can run beside that one.
pub fn prepare() -> Result {
    if !has_commit() {
        return Ok(());
    }
    let folder = target_folder()?.join("check-release");
    interfaces::prepare(&folder)?;
    app::tests(&folder, &source(&folder)?).arg("--no-run").run()
}

/// The release's files. They are kept, since cargo would compile a fresh copy again.
fn source(folder: &Path) -> Result<PathBuf> {
    let source = folder.join(COMMIT);
    if !source.exists() {
        let unfinished = folder.join("source");
        extract(&unfinished)?;
        fs::rename(unfinished, &source)?;
    }
    Ok(source)
}

fn has_commit() -> bool {
    let git = |arguments: &[&str]| {
        command("git").args(arguments).arg(COMMIT).env("GIT_TERMINAL_PROMPT", "0").succeeds()
    };
    git(&["cat-file", "-e"]) || git(&["fetch", "origin"])
}

fn extract(source: &Path) -> Result {
    empty(source)?;
    let archive = source.with_extension("tar");
    command("git").args(["archive", COMMIT, "--output"]).arg(&archive).run()?;
    // With the commit's own dates, the files of a new release could seem older than their build.
    command("tar").arg("-xmf").arg(&archive).arg("-C").arg(source).run()
}

fn empty(folder: &Path) -> Result {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Copies a workspace's manifest, with `addition` after the first `marker`.
fn amend(from: &Path, to: &Path, marker: &str, addition: &str) -> Result {
    let manifest = fs::read_to_string(from.join("Cargo.toml"))?;
    let (before, after) =
        manifest.split_once(marker).ok_or(format!("Cargo.toml has no {marker:?}"))?;
    Ok(fs::write(to.join("Cargo.toml"), [before, marker, addition, after].concat())?)
}
