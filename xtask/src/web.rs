//! The browser version.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use crate::{
    Result, licences,
    process::{Run, npm, root, target_folder},
    setup,
    toolchain::Toolchain,
};

pub const TARGET: &str = "wasm32-unknown-unknown";
const APP: &str = "mancala-web";
pub const PACKAGES: [&str; 2] = [APP, "mancala-web-jobs"];
const DEFAULT_SERVER: [&str; 2] = ["MANCALA_DEFAULT_SERVER", "TAURI_MANCALA_DEFAULT_SERVER"];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Shipped,
    /// As shipped, but it plays on whichever server serves it, even if the build names a default.
    Hosted,
    /// Quick to build, and many times the size.
    Quick,
}

pub fn folder() -> Result<PathBuf> {
    Ok(target_folder()?.join("web"))
}

/// Writes the static files to `target/web`.
pub fn build(profile: Profile) -> Result {
    setup::ensure_only(&[])?;
    build_modules(profile)?;
    let fresh = folder()?.with_extension("new");
    npm(&["run", "build:web", "--", "--outDir"])
        .arg(&fresh)
        .env("CARGO_TARGET_DIR", target_folder()?)
        .run()?;
    fs::write(fresh.join(licences::FILE), licences::of_browser_version()?)?;
    replace(&folder()?, &fresh)
}

/// Writes the modules and their JavaScript to `target/wasm`.
fn build_modules(profile: Profile) -> Result {
    let (name, folder) = if profile == Profile::Quick { ("dev", "debug") } else { ("web", "web") };
    let toolchain = Toolchain::with_target(TARGET)?;
    for package in PACKAGES {
        let mut build = toolchain.cargo()?;
        if profile == Profile::Hosted {
            for variable in DEFAULT_SERVER {
                build.env_remove(variable);
            }
        }
        build.args([
            "build",
            "--locked",
            "--target",
            TARGET,
            "--profile",
            name,
            "--package",
            package,
        ]);
        // The app's module searches nothing, and comes before the first move.
        for small in ["mancala-rules", "mancala-engine"].into_iter().filter(|_| package == APP) {
            build.arg(format!("--config=profile.web.package.{small}.opt-level='z'"));
        }
        build.run()?;
    }
    let built = Toolchain::folder()?.join(TARGET).join(folder);
    toolchain
        .cargo()?
        .args(["run", "--locked", "--package=mancala-bindgen"])
        .arg(target_folder()?.join("wasm"))
        .args(PACKAGES.map(|name| built.join(name.replace('-', "_")).with_extension("wasm")))
        .run()
}

/// Leaves `folder` untouched if it is the same, since the app embeds it and would be linked again.
fn replace(folder: &Path, fresh: &Path) -> Result {
    if folder.exists() {
        if contents(folder)? == contents(fresh)? {
            return Ok(fs::remove_dir_all(fresh)?);
        }
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::rename(fresh, folder)?)
}

fn contents(folder: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let mut files = BTreeMap::new();
    let mut paths = vec![folder.to_owned()];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            for entry in path.read_dir()? {
                paths.push(entry?.path());
            }
        } else {
            files.insert(path.strip_prefix(folder)?.into(), fs::read(&path)?);
        }
    }
    Ok(files)
}

/// Fails if the modules' crates name anything on the list in `xtask/wasm-lints`. The other lints
/// differ from one Rust to the next, and are left to `cargo xtask lint`.
pub fn lint() -> Result {
    Toolchain::with_target(TARGET)?
        .cargo()?
        // In the build's profile, the macros have been compiled already.
        .args(["clippy", "--profile=web"])
        .args(modules())
        .args(["--", "-Aclippy::all", "-Aunfulfilled_lint_expectations"])
        .args(["-Dclippy::disallowed_methods", "-Dclippy::disallowed_types"])
        .env("CLIPPY_CONF_DIR", root().join("xtask/wasm-lints"))
        .run()
}

fn modules() -> impl Iterator<Item = &'static str> {
    let packages = PACKAGES.into_iter().flat_map(|name| ["--package", name]);
    ["--locked", "--target", TARGET].into_iter().chain(packages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_folder_is_replaced_whole_and_only_if_it_differs() {
        let target = tempfile::tempdir().unwrap();
        let (web, fresh) = (target.path().join("web"), target.path().join("web.new"));
        let build = |name: &str, text: &str| {
            fs::create_dir_all(fresh.join("assets")).unwrap();
            fs::write(fresh.join("assets").join(name), text).unwrap();
            replace(&web, &fresh).unwrap();
            assert!(!fresh.exists());
            let files = Vec::from_iter(contents(&web).unwrap());
            assert_eq!(files, [(Path::new("assets").join(name), text.into())]);
            fs::File::options().write(true).open(web.join("assets").join(name)).unwrap()
        };
        build("one.js", "1").set_modified(std::time::UNIX_EPOCH).unwrap();
        let same = build("one.js", "1").metadata().unwrap();
        assert_eq!(same.modified().unwrap(), std::time::UNIX_EPOCH);
        build("one.js", "2");
        build("two.js", "2");
    }
}
