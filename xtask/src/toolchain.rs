//! A Rust that builds for another target.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    Result,
    process::{Run, build_folder, command, on_path, target_folder},
};

const FOLDER: &str = "other-targets";

pub enum Toolchain {
    Own,
    /// From conda-forge, for machines where rustup is missing or cannot download.
    Conda(PathBuf),
}

impl Toolchain {
    /// Installs the standard library for `target`, if that is needed.
    pub fn with_target(target: &str) -> Result<Self> {
        let libraries =
            command("rustc").args(["--print=target-libdir", "--target", target]).read()?;
        if Path::new(libraries.trim()).is_dir() {
            return Ok(Self::Own);
        }
        let version = oldest_rust(target);
        let prefix = target_folder()?.join(format!("rust-{version}"));
        if prefix.join("lib/rustlib").join(target).exists() {
            return Ok(Self::Conda(prefix));
        }
        match command("rustup").args(["target", "add", target]).run() {
            Ok(()) => Ok(Self::Own),
            Err(_) if on_path("micromamba") => {
                command("micromamba")
                    .arg(if prefix.exists() { "install" } else { "create" })
                    .args(["--yes", "--quiet", "--channel=conda-forge", "--prefix"])
                    .arg(&prefix)
                    .args([format!("rust={version}"), format!("rust-std-{target}={version}")])
                    .run()?;
                Ok(Self::Conda(prefix))
            }
            Err(error) => Err(format!("this Rust has no {target} target, and {error}").into()),
        }
    }

    /// It builds in a folder of its own, and leaves the everyday build as it was.
    pub fn folder() -> Result<PathBuf> {
        Ok(target_folder()?.join(FOLDER))
    }

    pub fn cargo(&self) -> Result<Command> {
        let mut cargo = match self {
            Self::Own => command("cargo"),
            Self::Conda(prefix) => {
                let path = env::var_os("PATH").unwrap_or_default();
                let path = [prefix.join("bin")].into_iter().chain(env::split_paths(&path));
                let mut cargo = command(prefix.join("bin/cargo"));
                cargo.env("PATH", env::join_paths(path)?).env_remove("LD_LIBRARY_PATH");
                cargo.env_remove("RUSTC");
                cargo
            }
        };
        cargo.env("CARGO_TARGET_DIR", Self::folder()?);
        cargo.env("CARGO_BUILD_BUILD_DIR", build_folder()?.join(FOLDER));
        Ok(cargo)
    }
}

/// The desktop app holds the server, which needs a later Rust than the other crates.
fn oldest_rust(target: &str) -> &'static str {
    if target.contains("windows") || target.ends_with("darwin") { "1.94.0" } else { "1.93.1" }
}
