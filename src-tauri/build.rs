//! Builds the page for embedding, so that a plain `cargo build` or `cargo install` gives a whole
//! app.

#[path = "build/browser_version.rs"]
mod browser_version;
#[path = "../xtask/src/node.rs"]
mod node;

use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde_json::{Value, json};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const PAGE_SOURCES: [&str; 5] =
    ["src", "index.html", "package-lock.json", "tsconfig.json", "vite.config.ts"];

fn main() -> ExitCode {
    if let Err(error) = build_pages() {
        eprintln!("Mancala's page could not be built: {error}");
        return ExitCode::FAILURE;
    }
    tauri_build::build();
    ExitCode::SUCCESS
}

fn build_pages() -> Result {
    let mut root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    root.pop();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    build_page(&root.join("ui"), &out.join("page"))?;
    let is_phone = ["android", "ios"].contains(&env::var("CARGO_CFG_TARGET_OS")?.as_str());
    if is_phone { Ok(()) } else { browser_version::embed(&root, &out) }
}

fn build_page(ui: &Path, page: &Path) -> Result {
    for source in PAGE_SOURCES {
        println!("cargo::rerun-if-changed={}", ui.join(source).display());
    }

    node::install_packages(ui)?;
    let mut build = node::npm(ui);
    build.args(["run", "build", "--", "--emptyOutDir", "--outDir"]).arg(page);
    // Cargo reads standard output for its instructions.
    if !build.stdout(std::io::stderr()).status()?.success() {
        return Err(format!("`npm run build` failed in {}", ui.display()).into());
    }

    // `generate_context!` lays this variable over tauri.conf.json, and Tauri's command line may
    // have set it already. The folder goes in a list, as a lone `C:\…` would be taken for a URL.
    let mut overrides: Value = match env::var("TAURI_CONFIG") {
        Ok(text) => serde_json::from_str(&text)?,
        Err(_) => json!({}),
    };
    overrides["build"]["frontendDist"] = json!([page]);
    println!("cargo::rustc-env=TAURI_CONFIG={overrides}");
    Ok(())
}
