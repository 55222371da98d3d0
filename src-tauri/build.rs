//! Builds the page for embedding, so that a plain `cargo build` or `cargo install` gives a whole
//! app.

#[path = "../xtask/src/node.rs"]
mod node;

use std::{env, path::PathBuf, process::ExitCode};

use serde_json::{Value, json};

const PAGE_SOURCES: [&str; 4] = ["src", "index.html", "package-lock.json", "vite.config.ts"];

fn main() -> ExitCode {
    if let Err(error) = build_page() {
        eprintln!("Mancala's page could not be built: {error}");
        return ExitCode::FAILURE;
    }
    tauri_build::build();
    ExitCode::SUCCESS
}

fn build_page() -> Result<(), Box<dyn std::error::Error>> {
    let ui = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).with_file_name("ui");
    let page = PathBuf::from(env::var("OUT_DIR")?).join("page");
    for source in PAGE_SOURCES {
        println!("cargo::rerun-if-changed={}", ui.join(source).display());
    }

    node::install_packages(&ui)?;
    let mut build = node::npm(&ui);
    build.args(["run", "build", "--", "--emptyOutDir", "--outDir"]).arg(&page);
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
