//! The Game menu, beside the standard ones in the macOS menu bar. The page supplies its words and
//! carries out its actions. The other systems have the same shortcuts and no bar.

use serde::Deserialize;
use tauri::{
    AppHandle, Manager,
    menu::{Menu, MenuEvent, MenuItem, Submenu},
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

#[tauri::command]
pub fn set_game_menu(shell: AppHandle, title: &str, entries: Vec<Entry>) -> Result<(), HostError> {
    if !cfg!(target_os = "macos") {
        return Ok(());
    }
    let game = Submenu::new(&shell, title, true)?;
    for Entry { action, label, accelerator } in entries {
        game.append(&MenuItem::with_id(&shell, action, label, true, accelerator)?)?;
    }
    let bar = Menu::default(&shell)?;
    // After the app's own menu, File, Edit and View.
    bar.insert(&game, 4)?;
    shell.set_menu(bar)?;
    Ok(())
}

pub fn forward(shell: &AppHandle, event: MenuEvent) {
    shell.state::<Outbox>().post(HostEvent::Menu { action: event.id.0 });
}
