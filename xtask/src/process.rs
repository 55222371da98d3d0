//! Running other programs.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::Result;

/// The top of the checkout.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace").into()
}

/// A command that starts at the top of the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    forget_xtask(&mut command);
    command
}

pub fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = command("cargo");
    cargo.args(arguments);
    cargo
}

/// npm, in the page's folder.
pub fn npm(arguments: &[&str]) -> Command {
    let mut npm = crate::node::npm(&root().join("ui"));
    forget_xtask(npm.args(arguments));
    npm
}

/// `cargo run` describes xtask in variables that some build scripts watch. Passed on, they would
/// make every change between `cargo xtask` and plain `cargo` a rebuild.
fn forget_xtask(command: &mut Command) {
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
}

pub fn metadata(options: &[&str]) -> Result<Value> {
    Ok(serde_json::from_str(&cargo(&["metadata", "--format-version=1"]).args(options).read()?)?)
}

pub fn target_folder() -> Result<PathBuf> {
    let metadata = metadata(&["--no-deps"])?;
    Ok(metadata["target_directory"].as_str().ok_or("cargo named no target folder")?.into())
}

/// Where cargo keeps what it compiles on the way. Unless it is told otherwise, the target folder.
pub fn build_folder() -> Result<PathBuf> {
    let metadata = metadata(&["--no-deps"])?;
    Ok(metadata["build_directory"].as_str().ok_or("cargo named no build folder")?.into())
}

pub fn on_path(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|bin| bin.join(&file).is_file())
}

pub trait Run {
    /// Shows the command, runs it in the open, and fails if it does.
    fn run(&mut self) -> Result;
    /// What the command prints.
    fn read(&mut self) -> Result<String>;
    /// Runs the command in silence.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result {
        let line = line(self);
        eprintln!("$ {line}");
        let status = self.status().map_err(|error| format!("could not start `{line}`: {error}"))?;
        if status.success() { Ok(()) } else { Err(format!("`{line}` failed ({status})").into()) }
    }

    fn read(&mut self) -> Result<String> {
        let line = line(self);
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.map_err(|error| format!("could not start `{line}`: {error}"))?;
        if !output.status.success() {
            return Err(format!("`{line}` failed ({})", output.status).into());
        }
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}

fn line(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}
