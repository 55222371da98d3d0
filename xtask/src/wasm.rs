//! The app as a WebAssembly module, for `tests/wasm`.

use crate::{
    Result,
    process::{Run, command, root, target_folder},
    toolchain::Toolchain,
};

const TARGET: &str = "wasm32-unknown-unknown";
const MODULE: [&str; 5] = ["--locked", "--package=mancala-wasm-tests", "--lib", "--target", TARGET];

/// Writes the module and its JavaScript to `target/wasm`. The workspace must have been built.
pub fn build() -> Result {
    let toolchain = Toolchain::install()?;
    toolchain.add(TARGET)?;
    lint(&toolchain)?;
    toolchain.cargo()?.arg("build").args(MODULE).run()?;
    let target = target_folder()?;
    command(target.join("debug/bindgen"))
        .arg(Toolchain::folder()?.join(TARGET).join("debug/mancala_wasm_tests.wasm"))
        .arg(target.join("wasm"))
        .run()
}

/// Fails if the module's crates name anything on the list in `tests/wasm/clippy.toml`. The other
/// lints differ from one Rust to the next, and are left to `cargo xtask lint`.
fn lint(toolchain: &Toolchain) -> Result {
    toolchain
        .cargo()?
        .arg("clippy")
        .args(MODULE)
        .args(["--", "-Aclippy::all", "-Aunfulfilled_lint_expectations"])
        .args(["-Dclippy::disallowed_methods", "-Dclippy::disallowed_types"])
        .env("CLIPPY_CONF_DIR", root().join("tests/wasm"))
        .run()
}
