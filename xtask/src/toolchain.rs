//! A second Rust, which builds for other targets.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    Result,
    process::{Run, build_folder, command, on_path, target_folder},
};

/// The workspace's `rust-version`, so its builds also show that the oldest Rust is enough.
const RUST: &str = "1.93.1";
const FOLDER: &str = "other-targets";

pub enum Toolchain {
    Rustup,
    /// From conda-forge, for machines where rustup is missing or cannot download.
    Conda(PathBuf),
}

impl Toolchain {
    pub fn install() -> Result<Self> {
        let prefix = target_folder()?.join(format!("rust-{RUST}"));
        if prefix.join("bin/cargo").exists() {
            return Ok(Self::Conda(prefix));
        }
        if command("rustup").args(["run", RUST, "cargo", "clippy", "--version"]).succeeds() {
            return Ok(Self::Rustup);
        }
        let mut rustup = command("rustup");
        rustup.args(["toolchain", "install", RUST, "--no-self-update"]);
        match rustup.args(["--profile=minimal", "--component=clippy"]).run() {
            Ok(()) => Ok(Self::Rustup),
            Err(_) if on_path("micromamba") => {
                micromamba("create", &prefix, "rust")?;
                Ok(Self::Conda(prefix))
            }
            Err(error) => Err(error),
        }
    }

    pub fn with_target(target: &str) -> Result<Self> {
        let toolchain = Self::install()?;
        toolchain.add(target)?;
        Ok(toolchain)
    }

    /// Installs the standard library for `target`.
    pub fn add(&self, target: &str) -> Result {
        match self {
            Self::Rustup => {
                command("rustup").args(["target", "add", "--toolchain", RUST, target]).run()
            }
            Self::Conda(prefix) if prefix.join("lib/rustlib").join(target).exists() => Ok(()),
            Self::Conda(prefix) => micromamba("install", prefix, &format!("rust-std-{target}")),
        }
    }

    /// It builds in a folder of its own, and leaves the everyday build as it was.
    pub fn folder() -> Result<PathBuf> {
        Ok(target_folder()?.join(FOLDER))
    }

    pub fn cargo(&self) -> Result<Command> {
        let mut cargo = match self {
            Self::Rustup => {
                let mut rustup = command("rustup");
                rustup.args(["run", RUST, "cargo"]);
                rustup
            }
            Self::Conda(prefix) => {
                let path = env::var_os("PATH").unwrap_or_default();
                let path = [prefix.join("bin")].into_iter().chain(env::split_paths(&path));
                let mut cargo = command(prefix.join("bin/cargo"));
                cargo.env("PATH", env::join_paths(path)?).env_remove("LD_LIBRARY_PATH");
                cargo
            }
        };
        cargo.env("CARGO_TARGET_DIR", Self::folder()?);
        cargo.env("CARGO_BUILD_BUILD_DIR", build_folder()?.join(FOLDER));
        Ok(cargo)
    }
}

fn micromamba(action: &str, prefix: &Path, package: &str) -> Result {
    command("micromamba")
        .args([action, "--yes", "--quiet", "--channel=conda-forge", "--prefix"])
        .arg(prefix)
        .arg(format!("{package}={RUST}"))
        .run()
}
