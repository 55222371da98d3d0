//! Installers and icons, both by way of Tauri's command line.

use std::{fs, path::Path, process::Command};

use serde_json::json;

use crate::{
    Result, licences,
    process::{Run, npm, root, target_folder},
    setup,
};

/// Fetched on first use, so that playing and testing do not wait for it.
const TAURI_CLI: &str = "--package=@tauri-apps/cli@2.12.6";
const LIMIT_BYTES: u64 = 10_000_000;
const LINUX_SIZES: [u32; 7] = [16, 32, 48, 64, 128, 256, 512];

pub fn build(options: &[&str]) -> Result {
    setup::ensure(&[])?;
    let bundles = match std::env::consts::OS {
        "windows" => "nsis",
        "macos" => "app,dmg",
        _ => "deb,rpm",
    };
    tauri(&["build", "--ci", "--bundles", bundles, "--config", &notices_config()?])
        .args(options)
        .run()?;
    if cfg!(target_os = "linux") && options.is_empty() {
        check_sizes(&target_folder()?.join("release/bundle"))?;
    }
    Ok(())
}

/// Writes the third-party licences, and gives the path of a configuration that bundles them. They
/// are not in tauri.conf.json, since a plain `cargo build` would then need them too.
pub fn notices_config() -> Result<String> {
    let folder = root().join("src-tauri/gen");
    fs::create_dir_all(&folder)?;
    let notices = folder.join("THIRD-PARTY-LICENSES.txt");
    let text = licences::notices()?;
    // A newer file would rebuild the app.
    if fs::read_to_string(&notices).ok().as_ref() != Some(&text) {
        fs::write(&notices, text)?;
    }
    let resources = json!({ "gen/THIRD-PARTY-LICENSES.txt": "THIRD-PARTY-LICENSES.txt" });
    let config = folder.join("notices.json");
    fs::write(&config, json!({ "bundle": { "resources": resources } }).to_string())?;
    Ok(config.display().to_string())
}

fn check_sizes(bundle: &Path) -> Result {
    for kind in ["deb", "rpm"] {
        for entry in bundle.join(kind).read_dir()? {
            let path = entry?.path();
            if path.is_file() {
                let bytes = path.metadata()?.len();
                println!("{:.2} MB  {}", bytes as f64 / 1e6, path.display());
                if bytes > LIMIT_BYTES {
                    return Err(format!("{} is over {LIMIT_BYTES} bytes", path.display()).into());
                }
            }
        }
    }
    Ok(())
}

/// Redraws the desktop icons, which are committed so that a plain `cargo build` has them.
pub fn icons() -> Result {
    let icons = root().join("src-tauri/icons");
    let drawn = target_folder()?.join("icons");
    tauri(&["icon", "--output"]).arg(&drawn).arg(icons.join("icon.svg")).run()?;
    for file in ["icon.icns", "icon.ico"] {
        fs::copy(drawn.join(file), icons.join(file))?;
    }
    let sizes = LINUX_SIZES.map(|size| size.to_string()).join(",");
    tauri(&["icon", "--png", &sizes, "--output"]).arg(&icons).arg(icons.join("icon.svg")).run()
}

pub fn tauri(arguments: &[&str]) -> Command {
    let mut tauri = npm(&["exec", "--yes", TAURI_CLI, "--", "tauri"]);
    tauri.args(arguments).current_dir(root());
    tauri
}
