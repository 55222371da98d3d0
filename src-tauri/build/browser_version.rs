//! Which browser version the desktop app carries, to serve when it hosts.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::Result;

/// Names a folder that `cargo xtask web` has made. Set to nothing, it leaves the version out.
const GIVEN: &str = "MANCALA_WEB_FOLDER";
const TARGET: &str = "wasm32-unknown-unknown";
/// With the page's own, which the build watches already.
const SOURCES: [&str; 3] = ["crates", "ui/web", "Cargo.lock"];

pub fn embed(root: &Path, out: &Path) -> Result {
    let folder = choose(root, out)?.unwrap_or_else(|| out.join("no-web"));
    fs::create_dir_all(&folder)?;
    println!("cargo::rustc-env=EMBEDDED_WEB_FOLDER={}", folder.display());
    Ok(())
}

fn choose(root: &Path, out: &Path) -> Result<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed={GIVEN}");
    if let Some(given) = env::var_os(GIVEN) {
        let folder = root.join(&given);
        if !given.is_empty() && !folder.join("index.html").is_file() {
            return Err(format!("{GIVEN} is {}, which has no index.html", folder.display()).into());
        }
        return Ok((!given.is_empty()).then(|| watched(folder)));
    }
    // An everyday build takes the last that was made, and does not wait for another.
    if env::var("PROFILE")? == "debug" {
        let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
        return Ok(Some(watched(root.join(target).join("web"))));
    }
    if !has_target()? {
        println!(
            "cargo::warning=this Rust has no {TARGET} target, so the app will host for other apps \
             only, and not for browsers. `rustup target add {TARGET}` adds it"
        );
        return Ok(None);
    }
    build(root, &out.join("web-build")).map(Some)
}

fn watched(path: PathBuf) -> PathBuf {
    println!("cargo::rerun-if-changed={}", path.display());
    path
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new(env::var("RUSTC")?);
    let printed = rustc.args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    let libraries = PathBuf::from(String::from_utf8(printed)?.trim());
    // So that adding the target brings the browser version with the next build.
    if let Some(targets) = libraries.ancestors().nth(2).filter(|folder| folder.is_dir()) {
        watched(targets.into());
    }
    Ok(libraries.is_dir())
}

/// In a folder of its own, since the Cargo that runs this has locked the usual one.
fn build(root: &Path, folder: &Path) -> Result<PathBuf> {
    for source in SOURCES {
        watched(root.join(source));
    }
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["run", "--package=xtask", "--", "web"]).current_dir(root);
    cargo.env("CARGO_TARGET_DIR", folder).env("CARGO_BUILD_BUILD_DIR", folder);
    // These are meant for the app, and its processor's flags would displace WebAssembly's.
    for variable in
        ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "CARGO_BUILD_TARGET", "RUSTC_WORKSPACE_WRAPPER"]
    {
        cargo.env_remove(variable);
    }
    // The hosted page must play on its host, and not on the server that this app is built for.
    cargo.env_remove("MANCALA_DEFAULT_SERVER").env_remove("TAURI_MANCALA_DEFAULT_SERVER");
    if !cargo.stdout(std::io::stderr()).status()?.success() {
        return Err(
            format!("`cargo xtask web` failed. Set {GIVEN} to nothing to do without").into()
        );
    }
    Ok(folder.join("web"))
}
