use std::{collections::BTreeSet, fs, path::Path};

use roxmltree::{Document, Node};

use super::{
    all, assert_sound_edit, online_source, only, read, render, shell, table_colours, template,
};
use crate::mobile::android::{build_script, make, manifest};

fn android<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    node.attribute(("http://schemas.android.com/apk/res/android", name))
}

#[test]
fn the_overlay_makes_our_android_project_of_tauris_template() {
    let shell =
        shell(|shell| make(shell, || render(&template("android"), &shell.join("gen/android"))));
    let app = shell.path().join("gen/android/app");
    let resources = app.join("src/main/res");
    let manifest = read(app.join("src/main/AndroidManifest.xml"));
    let manifest = Document::parse(&manifest).unwrap();

    it_is_a_game_for_touch_that_asks_only_for_the_network(&manifest);
    the_activity_outlives_a_change_of_font_or_display_size(&manifest);
    a_file_of_unknown_type_can_be_opened(&manifest);
    backups_take_the_saves_and_not_the_sign_in(&manifest, &resources);
    it_launches_in_the_pages_colours(&manifest, &resources);
    gradle_signs_it_and_keeps_the_home_network_open(&app);

    let icon = "mipmap-xxxhdpi/ic_launcher.png";
    let tauris = fs::read(template("android/app/src/main/res").join(icon)).unwrap();
    assert!(fs::read(resources.join(icon)).unwrap() != tauris);
}

fn it_is_a_game_for_touch_that_asks_only_for_the_network(manifest: &Document) {
    assert_eq!(android(only(manifest, "application"), "appCategory"), Some("game"));
    assert_eq!(android(only(manifest, "activity"), "windowSoftInputMode"), Some("adjustResize"));
    let permission = android(only(manifest, "uses-permission"), "name");
    assert_eq!(permission, Some("android.permission.INTERNET"));
    assert!(!manifest.input_text().to_lowercase().contains("leanback"));
}

fn the_activity_outlives_a_change_of_font_or_display_size(manifest: &Document) {
    let changes = android(only(manifest, "activity"), "configChanges").unwrap();
    for change in [
        "orientation",
        "fontScale",
        "density",
        "fontWeightAdjustment",
        "layoutDirection",
        "navigation",
    ] {
        assert_eq!(changes.split('|').filter(|&listed| listed == change).count(), 1, "{change}");
    }
}

fn a_file_of_unknown_type_can_be_opened(manifest: &Document) {
    let data = only(manifest, "data");
    assert_eq!(android(data, "scheme"), Some("content"));
    assert_eq!(android(data, "mimeType"), Some("application/octet-stream"));
    let filter = data.parent().unwrap();
    assert_eq!(filter.parent(), Some(only(manifest, "activity")));
    let names: Vec<_> = filter.children().filter_map(|child| android(child, "name")).collect();
    assert_eq!(names, ["android.intent.action.VIEW", "android.intent.category.DEFAULT"]);
}

fn backups_take_the_saves_and_not_the_sign_in(manifest: &Document, resources: &Path) {
    let online = online_source();
    let mut private: BTreeSet<_> =
        online.split('"').filter(|text| text.ends_with(".json")).collect();
    assert!(private.contains("session.json") && private.contains("invitations.json"));
    // iOS goes by these prefixes.
    let is_marked = |name: &&str| name.starts_with("session.") || name.starts_with("invitations.");
    assert!(private.iter().all(is_marked), "{private:?}");
    // Every player but the first has those files in one folder.
    assert!(read("crates/app/src/household/files.rs").contains(r#"= "sign-ins";"#));
    private.extend(["sign-ins", "app_webview"]);

    for (attribute, section) in [
        ("fullBackupContent", "full-backup-content"),
        ("dataExtractionRules", "cloud-backup"),
        ("dataExtractionRules", "device-transfer"),
    ] {
        let resource = android(only(manifest, "application"), attribute).unwrap();
        let rules = read(resources.join(&resource[1..]).with_extension("xml"));
        let rules = Document::parse(&rules).unwrap();
        let excluded = all(only(&rules, section), "exclude");
        assert!(excluded.iter().all(|rule| rule.attribute("domain") == Some("root")));
        let paths: BTreeSet<_> =
            excluded.iter().filter_map(|rule| rule.attribute("path")).collect();
        assert_eq!(paths, private, "{section}");
        assert!(all(rules.root(), "include").is_empty(), "all else must be backed up");
    }
}

fn it_launches_in_the_pages_colours(manifest: &Document, resources: &Path) {
    let colours = read(resources.join("values/themes.xml"));
    for (folder, colour) in ["values", "values-night"].into_iter().zip(table_colours()) {
        let theme = read(resources.join(folder).join("themes.xml"));
        let theme = Document::parse(&theme).unwrap();
        let style = format!("@style/{}", only(&theme, "style").attribute("name").unwrap());
        assert_eq!(android(only(manifest, "application"), "theme"), Some(style.as_str()));
        let name = only(&theme, "item").text().unwrap().trim_start_matches("@color/");
        assert!(colours.contains(&format!("<color name=\"{name}\">#{colour}<")), "{folder}");
    }
}

fn gradle_signs_it_and_keeps_the_home_network_open(app: &Path) {
    let script = read(app.join("build.gradle.kts"));
    let lines: Vec<_> = script.lines().map(str::trim).collect();
    assert!(lines.contains(&"targetSdk = 36"));
    assert!(lines.contains(&"apply(from = \"signing.gradle\")"));
    assert!(app.join("signing.gradle").exists());
}

#[test]
fn a_changed_android_template_is_an_error_and_not_a_silent_miss() {
    let anchors = [
        "android.software.leanback",
        "LEANBACK_LAUNCHER",
        "android:icon=",
        ".MainActivity",
        "android:configChanges",
        "</activity>",
    ];
    assert_sound_edit("android/app/src/main/AndroidManifest.xml", manifest, &anchors);
    let anchors = ["targetSdk = 37", "apply(from"];
    assert_sound_edit("android/app/build.gradle.kts", build_script, &anchors);
}

#[test]
fn our_activity_lands_where_tauri_puts_its_own() {
    let config: serde_json::Value =
        serde_json::from_str(&read("src-tauri/tauri.conf.json")).unwrap();
    let package = config["identifier"].as_str().unwrap();
    let folder =
        format!("src-tauri/mobile/android/app/src/main/java/{}", package.replace('.', "/"));
    let ours = read(format!("{folder}/MainActivity.kt"));
    assert_eq!(ours.lines().next(), Some(format!("package {package}").as_str()));
    let class = "class MainActivity : TauriActivity()";
    assert!(ours.contains(class));
    assert!(read(template("android/app/src/main/MainActivity.kt")).contains(class));
}
