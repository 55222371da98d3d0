//! The browser version.

use crate::{
    Result,
    process::{Run, npm, root, target_folder},
    setup,
    toolchain::Toolchain,
};

const TARGET: &str = "wasm32-unknown-unknown";
const PACKAGES: [&str; 2] = ["mancala-web", "mancala-web-jobs"];

#[derive(Clone, Copy)]
pub enum Profile {
    Shipped,
    /// Quick to build, and many times the size.
    Quick,
}

/// Writes the static files to `target/web`.
pub fn build(profile: Profile) -> Result {
    setup::ensure(&[])?;
    build_modules(profile)?;
    npm(&["run", "build:web"]).env("CARGO_TARGET_DIR", target_folder()?).run()
}

/// Writes the modules and their JavaScript to `target/wasm`.
fn build_modules(profile: Profile) -> Result {
    let (name, folder) = match profile {
        Profile::Shipped => ("web", "web"),
        Profile::Quick => ("dev", "debug"),
    };
    let toolchain = toolchain()?;
    toolchain.cargo()?.args(["build", "--profile", name]).args(modules()).run()?;
    let built = Toolchain::folder()?.join(TARGET).join(folder);
    toolchain
        .cargo()?
        .args(["run", "--locked", "--package=mancala-bindgen"])
        .arg(target_folder()?.join("wasm"))
        .args(PACKAGES.map(|name| built.join(name.replace('-', "_")).with_extension("wasm")))
        .run()
}

/// Fails if the modules' crates name anything on the list in `xtask/wasm-lints`. The other lints
/// differ from one Rust to the next, and are left to `cargo xtask lint`.
pub fn lint() -> Result {
    toolchain()?
        .cargo()?
        .arg("clippy")
        .args(modules())
        .args(["--", "-Aclippy::all", "-Aunfulfilled_lint_expectations"])
        .args(["-Dclippy::disallowed_methods", "-Dclippy::disallowed_types"])
        .env("CLIPPY_CONF_DIR", root().join("xtask/wasm-lints"))
        .run()
}

fn toolchain() -> Result<Toolchain> {
    let toolchain = Toolchain::install()?;
    toolchain.add(TARGET)?;
    Ok(toolchain)
}

fn modules() -> impl Iterator<Item = &'static str> {
    let packages = PACKAGES.into_iter().flat_map(|name| ["--package", name]);
    ["--locked", "--target", TARGET].into_iter().chain(packages)
}
