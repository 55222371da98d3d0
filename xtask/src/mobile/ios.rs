use std::path::Path;

use super::{
    icons,
    overlay::{copy_tree, edit, insert_before, replace},
};
use crate::Result;

const NAMED_COLOURS: &str = r#"    <capability name="Named colors" minToolsVersion="9.0"/>
    "#;

/// Xcode writes this stand-in for each colour that a storyboard takes from the asset catalogue.
const TABLE_COLOUR: &str = r#"    <namedColor name="Table">
            <color red="0.945" green="0.894" blue="0.796" alpha="1" colorSpace="custom" customColorSpace="sRGB"/>
        </namedColor>
    "#;

/// `shell` is the `src-tauri` folder, and `init` has Tauri generate the project in it.
pub fn make(shell: &Path, init: impl FnOnce() -> Result) -> Result {
    let project = shell.join("gen/apple");
    // `init` keeps the files that it finds and lists them for Xcode. A later one is in no target.
    copy_tree(&shell.join("mobile/ios"), &project)?;
    copy_tree(&shell.join("apple"), &project.join("mancala_iOS"))?;
    init()?;
    edit(&project.join("LaunchScreen.storyboard"), launch_screen)?;
    let icon_set = project.join("Assets.xcassets/AppIcon.appiconset");
    icons::draw(shell, &icon_set.join("AppIcon-512@2x.png"))?;
    icons::drop_alpha(&icon_set)
}

pub fn launch_screen(template: &str) -> Result<String> {
    let white = r#"<color key="backgroundColor" systemColor="systemBackgroundColor"/>"#;
    let text = replace(template, white, r#"<color key="backgroundColor" name="Table"/>"#)?;
    let text = insert_before(&text, "</dependencies>", NAMED_COLOURS)?;
    insert_before(&text, "</resources>", TABLE_COLOUR)
}
