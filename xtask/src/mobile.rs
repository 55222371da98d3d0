//! The Android and iOS projects. Tauri generates them under `src-tauri/gen`, and then the files of
//! `src-tauri/mobile` are laid over them.

use std::{fs, path::Path};

use crate::{
    Result,
    package::{notices_config, tauri},
    process::{Run, cargo, root},
    setup,
};

pub fn android() -> Result {
    generate("android")?;
    let project = root().join("src-tauri/gen/android");
    copy_tree(&root().join("src-tauri/mobile/android"), &project)?;
    edit(&project.join("app/src/main/AndroidManifest.xml"), android_manifest)?;
    edit(&project.join("app/build.gradle.kts"), |script| {
        insert_before(script, "apply(from", "apply(from = \"signing.gradle\")\n")
    })?;
    finish("android", "--apk --aab")
}

pub fn ios() -> Result {
    if !cfg!(target_os = "macos") {
        return Err("the iOS project needs a Mac with Xcode".into());
    }
    generate("ios")?;
    let project = root().join("src-tauri/gen/apple");
    copy_tree(&root().join("src-tauri/mobile/ios"), &project)?;
    edit(&project.join("LaunchScreen.storyboard"), |screen| {
        Ok(screen.replace("systemColor=\"systemBackgroundColor\"", "name=\"Table\""))
    })?;
    finish("ios", "--export-method app-store-connect")
}

fn generate(system: &str) -> Result {
    setup::ensure(&[])?;
    // Gradle and Xcode call back to the command line that made the project, so it must be one that
    // stays installed.
    if !cargo(&["tauri", "--version"]).succeeds() {
        cargo(&["install", "tauri-cli", "--version=~2.12", "--locked"]).run()?;
    }
    cargo(&["tauri", system, "init", "--ci"]).run()?;
    edit(&root().join("src-tauri/Cargo.toml"), |manifest| {
        let types = "crate-type = [\"staticlib\", \"cdylib\", \"lib\"]\n";
        insert_before(manifest, "name = \"mancala_lib\"", types)
    })
}

fn finish(system: &str, options: &str) -> Result {
    // Icons go straight into a project that exists beside the output folder.
    tauri(&["icon", "src-tauri/mobile/icon.json", "--output", "src-tauri/gen-icons"]).run()?;
    fs::remove_dir_all(root().join("src-tauri/gen-icons"))?;
    let config = notices_config()?;
    println!("Ready. Build with:\n\n    cargo tauri {system} build {options} --config {config}\n");
    Ok(())
}

/// The keyboard must shrink the page, and a game for touch is not offered to televisions.
fn android_manifest(manifest: &str) -> Result<String> {
    let for_television = |line: &&str| {
        let line = line.to_lowercase();
        line.contains("leanback") || line.contains("androidtv")
    };
    let manifest: String =
        manifest.split_inclusive('\n').filter(|line| !for_television(line)).collect();
    let resize = "android:windowSoftInputMode=\"adjustResize\" ";
    let manifest = insert_before(&manifest, "android:name=\".MainActivity\"", resize)?;
    insert_before(&manifest, "android:icon=", "android:appCategory=\"game\" ")
}

/// Adds `addition` once, however often it is asked. Fails if Tauri's template has lost `anchor`.
fn insert_before(text: &str, anchor: &str, addition: &str) -> Result<String> {
    if text.contains(addition.trim()) {
        return Ok(text.into());
    }
    let (before, after) = text.split_at(text.find(anchor).ok_or(format!("it has no `{anchor}`"))?);
    Ok([before, addition, after].concat())
}

fn edit(file: &Path, change: impl Fn(&str) -> Result<String>) -> Result {
    let edited = || Ok(fs::write(file, change(&fs::read_to_string(file)?)?)?);
    let result: Result = edited();
    Ok(result.map_err(|error| format!("could not edit {}: {error}", file.display()))?)
}

fn copy_tree(from: &Path, to: &Path) -> Result {
    fs::create_dir_all(to)?;
    for entry in from.read_dir()? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_tree(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const MANIFEST: &str = r#"<manifest>
<uses-feature android:name="android.software.leanback" />
<application android:icon="icon"><activity android:name=".MainActivity" /></application>
</manifest>"#;

    #[test]
    fn setting_up_twice_changes_the_manifest_once() {
        let once = android_manifest(MANIFEST).unwrap();
        assert!(once.contains(r#"<activity android:windowSoftInputMode="adjustResize" android"#));
        assert!(!once.contains("leanback"));
        assert_eq!(android_manifest(&once).unwrap(), once);
    }

    #[test]
    fn a_changed_template_is_an_error_and_not_a_silent_miss() {
        let error = android_manifest("<manifest />").unwrap_err();
        assert!(error.to_string().contains("MainActivity"));
    }
}
