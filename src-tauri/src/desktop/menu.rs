//! The macOS menu bar. The page supplies its words, and carries out the actions of the Game menu.
//! The other systems have the same shortcuts and no bar.

use std::collections::HashMap;

use serde::Deserialize;
use tauri::{
    AppHandle, Manager, Wry,
    menu::{
        AboutMetadata, HELP_SUBMENU_ID, Menu, MenuEvent, MenuItem, Submenu, SubmenuBuilder,
        WINDOW_SUBMENU_ID,
    },
};

use crate::{
    error::HostError,
    host::{HostEvent, Outbox},
};

#[derive(Deserialize)]
pub struct Entry {
    action: String,
    label: String,
    accelerator: Option<String>,
}

/// `standard` has the words of the menus that every app has. Without it they are Tauri's, in English.
#[tauri::command]
pub fn set_game_menu(
    shell: AppHandle,
    title: &str,
    entries: Vec<Entry>,
    standard: Option<HashMap<String, String>>,
) -> Result<(), HostError> {
    if !cfg!(target_os = "macos") {
        return Ok(());
    }
    let game = Submenu::new(&shell, title, true)?;
    for Entry { action, label, accelerator } in entries {
        game.append(&MenuItem::with_id(&shell, action, label, true, accelerator)?)?;
    }
    let bar = match standard {
        Some(words) => standard_bar(&shell, &words)?,
        None => Menu::default(&shell)?,
    };
    // After the app's own menu, File, Edit and View.
    bar.insert(&game, 4)?;
    shell.set_menu(bar)?;
    Ok(())
}

fn standard_bar(shell: &AppHandle, words: &HashMap<String, String>) -> tauri::Result<Menu<Wry>> {
    let say = |name: &'static str| words.get(name).map_or(name, String::as_str);
    let package = shell.package_info();
    let about = AboutMetadata {
        name: Some(package.name.clone()),
        version: Some(package.version.to_string()),
        ..AboutMetadata::default()
    };
    let menus = [
        SubmenuBuilder::new(shell, &package.name)
            .about_with_text(say("about"), Some(about))
            .separator()
            .services_with_text(say("services"))
            .separator()
            .hide_with_text(say("hide"))
            .hide_others_with_text(say("hideOthers"))
            .separator()
            .quit_with_text(say("quit")),
        SubmenuBuilder::new(shell, say("file")).close_window_with_text(say("close")),
        SubmenuBuilder::new(shell, say("edit"))
            .undo_with_text(say("undo"))
            .redo_with_text(say("redo"))
            .separator()
            .cut_with_text(say("cut"))
            .copy_with_text(say("copy"))
            .paste_with_text(say("paste"))
            .select_all_with_text(say("selectAll")),
        SubmenuBuilder::new(shell, say("view")).fullscreen_with_text(say("fullScreen")),
        // By these ids macOS knows where to add its list of windows and its search.
        SubmenuBuilder::with_id(shell, WINDOW_SUBMENU_ID, say("window"))
            .minimize_with_text(say("minimize"))
            .maximize_with_text(say("zoom")),
        SubmenuBuilder::with_id(shell, HELP_SUBMENU_ID, say("help")),
    ];
    let bar = Menu::new(shell)?;
    for menu in menus {
        bar.append(&menu.build()?)?;
    }
    Ok(bar)
}

pub fn forward(shell: &AppHandle, event: MenuEvent) {
    shell.state::<Outbox>().post(HostEvent::Menu { action: event.id.0 });
}
