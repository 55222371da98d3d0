use serde_json::Value;

use super::{TAURI_SOURCE, read, template};
use crate::mobile::add_library_types;

/// Desktops fall back on Cargo.toml, but phones on 1.0.
#[test]
fn the_phones_get_the_version_in_cargo_toml() {
    let config: Value = serde_json::from_str(&read("src-tauri/tauri.conf.json")).unwrap();
    assert_eq!(config["version"], env!("CARGO_PKG_VERSION"), "change it in tauri.conf.json too");
    assert!(read(template("android/app/build.gradle.kts")).contains("tauri.android.versionName"));
    assert!(read(template("ios/project.yml")).contains("{{apple.bundle-version-short}}"));
}

#[test]
fn the_default_server_has_a_name_that_tauri_hands_to_xcode() {
    let name = "TAURI_MANCALA_DEFAULT_SERVER";
    assert!(read(TAURI_SOURCE.join("src/mobile/mod.rs")).contains("k.starts_with(\"TAURI\")"));
    let setting = format!("{name}: ${{{{ vars.MANCALA_DEFAULT_SERVER }}}}");
    assert!(read(".github/workflows/release.yml").contains(&setting));
    let site = read("crates/app/src/link/site.rs");
    assert!(site.contains(r#"option_env!(concat!("TAURI_", $name))"#));
    assert!(site.contains(r#"built_in!("MANCALA_DEFAULT_SERVER")"#));
}

#[test]
fn the_shell_becomes_a_library_that_phones_can_load() {
    let once = add_library_types(&read("src-tauri/Cargo.toml")).unwrap();
    let lines: Vec<_> = once.lines().skip_while(|&line| line != "[lib]").collect();
    assert_eq!(lines[1], r#"crate-type = ["staticlib", "cdylib", "lib"]"#);
    assert_eq!(add_library_types(&once).unwrap(), once);
}
