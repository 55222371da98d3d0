use std::{fs::File, io::BufReader, path::Path};

use plist::Value as Plist;
use png::{ColorType, Decoder};
use roxmltree::Document;
use serde_json::Value;

use super::{all, assert_sound_edit, only, read, render, shell, table_colours, template};
use crate::{
    mobile::ios::{launch_screen, make},
    process::root,
};

/// The value at the end of `path`, where a list stands for its first item.
fn at(file: &Path, path: &[&str]) -> Plist {
    let first = |value: &Plist| value.as_array().map_or(value, |list| &list[0]).clone();
    path.iter().fold(Plist::from_file(file).unwrap(), |value, key| {
        first(value.as_dictionary().unwrap().get(key).expect(key))
    })
}

#[test]
fn the_overlay_makes_our_ios_project_of_tauris_template() {
    let shell = shell(|shell| {
        make(shell, || {
            let project = shell.join("gen/apple");
            render(&template("ios"), &project)?;
            the_privacy_manifest_is_there_when_xcodes_files_are_listed(&project);
            assert!(
                read(project.join("mancala_iOS/ru.lproj/InfoPlist.strings")).contains("Манкала")
            );
            Ok(())
        })
    });
    let project = shell.path().join("gen/apple");
    it_launches_in_the_pages_colours(&project);
    every_icon_is_ours_and_has_no_alpha_channel(
        &project.join("Assets.xcassets/AppIcon.appiconset"),
    );
}

fn the_privacy_manifest_is_there_when_xcodes_files_are_listed(project: &Path) {
    assert!(
        read(project.join("project.yml")).lines().any(|line| line.trim() == "- path: mancala_iOS")
    );
    let manifest = project.join("mancala_iOS/PrivacyInfo.xcprivacy");
    let used = |key| at(&manifest, &["NSPrivacyAccessedAPITypes", key]);
    assert_eq!(
        used("NSPrivacyAccessedAPIType"),
        "NSPrivacyAccessedAPICategoryFileTimestamp".into()
    );
    assert_eq!(used("NSPrivacyAccessedAPITypeReasons"), "C617.1".into());
}

fn it_launches_in_the_pages_colours(project: &Path) {
    let screen = read(project.join("LaunchScreen.storyboard"));
    let screen = Document::parse(&screen).unwrap();
    let name = all(only(&screen, "view"), "color")[0].attribute("name").unwrap();
    assert_eq!(only(&screen, "namedColor").attribute("name"), Some(name));
    assert_eq!(only(&screen, "namedColor").parent(), Some(only(&screen, "resources")));
    let needs = all(only(&screen, "dependencies"), "capability");
    assert!(needs.iter().any(|need| need.attribute("name") == Some("Named colors")));

    let set = read(project.join(format!("Assets.xcassets/{name}.colorset/Contents.json")));
    let set: Value = serde_json::from_str(&set).unwrap();
    let colours = [0, 1].map(|theme| {
        let parts = &set["colors"][theme]["color"]["components"];
        ["red", "green", "blue"].map(|part| &parts[part].as_str().unwrap()[2..]).concat()
    });
    assert_eq!(colours, table_colours());
}

fn every_icon_is_ours_and_has_no_alpha_channel(folder: &Path) {
    let set: Value = serde_json::from_str(&read(folder.join("Contents.json"))).unwrap();
    let mut widest = 0;
    for image in set["images"].as_array().unwrap() {
        let name = image["filename"].as_str().unwrap();
        let file = BufReader::new(File::open(folder.join(name)).unwrap());
        let mut reader = Decoder::new(file).read_info().unwrap();
        assert_eq!(reader.info().color_type, ColorType::Rgb, "{name}");
        assert!(reader.info().trns.is_none(), "{name}");
        widest = widest.max(reader.info().width);
        let top_row = reader.next_row().unwrap().unwrap();
        let [red, green, blue, ..] = *top_row.data() else { panic!("{name} is empty") };
        assert!(red > green && green > blue, "the corner of {name} is not wood");
    }
    assert_eq!(widest, 1024);
}

#[test]
fn a_changed_storyboard_is_an_error_and_not_a_silent_miss() {
    let anchors = ["systemBackgroundColor", "</dependencies>", "</resources>"];
    assert_sound_edit("ios/LaunchScreen.storyboard", launch_screen, &anchors);
}

#[test]
fn the_app_has_one_scene_takes_files_as_copies_and_explains_its_permissions() {
    let info = root().join("src-tauri/Info.ios.plist");
    let scenes = "UIApplicationSceneManifest";
    assert_eq!(at(&info, &[scenes, "UIApplicationSupportsMultipleScenes"]), false.into());
    let role = "UIWindowSceneSessionRoleApplication";
    let delegate = at(&info, &[scenes, "UISceneConfigurations", role, "UISceneDelegateClassName"]);
    assert_eq!(delegate, "TaoSceneDelegate".into());
    assert_eq!(at(&info, &["LSSupportsOpeningDocumentsInPlace"]), false.into());
    for reason in ["NSLocalNetworkUsageDescription", "NSPhotoLibraryUsageDescription"] {
        assert!(at(&info, &[reason]).as_string().unwrap().starts_with("Mancala"));
    }
}
