//! Installers and icons, both by way of Tauri's command line.

use std::{fs, path::Path, process::Command};

use serde_json::json;

use crate::{
    Result, licences,
    process::{Run, npm, root, target_folder},
    setup, web,
};

/// Fetched on first use, so that playing and testing do not wait for it.
const TAURI_CLI: &str = "--package=@tauri-apps/cli@2.12.6";
const LIMIT_BYTES: u64 = 20_000_000;
const LINUX_SIZES: [u32; 7] = [16, 32, 48, 64, 128, 256, 512];
/// A phone cuts the icon to a shape of its own, so it gets the picture that fills the square.
const WEB_ICONS: [(&str, u32, &str); 5] = [
    ("any", 192, "icons/icon.svg"),
    ("any", 512, "icons/icon.svg"),
    ("maskable", 192, "mobile/icon.svg"),
    ("maskable", 512, "mobile/icon.svg"),
    ("apple", 180, "mobile/icon.svg"),
];

pub fn build(options: &[&str]) -> Result {
    setup::ensure(&[])?;
    web::build(web::Profile::Hosted)?;
    let bundles = match std::env::consts::OS {
        "windows" => "nsis",
        "macos" => "app,dmg",
        _ => "deb,rpm",
    };
    tauri(&["build", "--ci", "--bundles", bundles, "--config", &notices_config()?])
        .args(options)
        .env("MANCALA_WEB_FOLDER", web::folder()?)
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
    let notices = folder.join(licences::FILE);
    let text = licences::of_app()?;
    // A newer file would rebuild the app.
    if fs::read_to_string(&notices).ok().as_ref() != Some(&text) {
        fs::write(&notices, text)?;
    }
    let resources = json!({ format!("gen/{}", licences::FILE): licences::FILE });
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

/// Redraws the icons of desktops and browsers, which are committed so that any build has them.
pub fn icons() -> Result {
    let icons = root().join("src-tauri/icons");
    let drawn = target_folder()?.join("icons");
    tauri(&["icon", "--output"]).arg(&drawn).arg(icons.join("icon.svg")).run()?;
    for file in ["icon.icns", "icon.ico"] {
        fs::copy(drawn.join(file), icons.join(file))?;
    }
    let sizes = LINUX_SIZES.map(|size| size.to_string()).join(",");
    tauri(&["icon", "--png", &sizes, "--output"]).arg(&icons).arg(icons.join("icon.svg")).run()?;

    let web = root().join("ui/web/offline/public/icons");
    fs::copy(icons.join("icon.svg"), web.join("icon.svg"))?;
    for (name, size, picture) in WEB_ICONS {
        let picture = root().join("src-tauri").join(picture);
        tauri(&["icon", "--png", &size.to_string(), "--output"]).arg(&drawn).arg(picture).run()?;
        fs::copy(drawn.join(format!("{size}x{size}.png")), web.join(format!("{name}-{size}.png")))?;
    }
    Ok(())
}

pub fn tauri(arguments: &[&str]) -> Command {
    let mut tauri = npm(&["exec", "--yes", TAURI_CLI, "--", "tauri"]);
    tauri.args(arguments).current_dir(root());
    tauri
}
