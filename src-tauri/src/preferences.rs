use std::{io, path::Path, sync::Arc};

use mancala_app::PreferenceStore;
use serde_json::Value;
use tauri::{AppHandle, Theme, Wry};
use tauri_plugin_store::{Store, StoreBuilder};

const FILE: &str = "preferences.json";
const KEY: &str = "preferences";

/// The store plugin overwrites its file in place, so it is trusted with preferences alone.
pub struct Preferences(Arc<Store<Wry>>);

impl Preferences {
    pub fn open(shell: &AppHandle, folder: &Path) -> tauri_plugin_store::Result<Self> {
        StoreBuilder::new(shell, folder.join(FILE)).disable_auto_save().build().map(Self)
    }

    /// The theme that the player chose over the system's, needed before the page can say.
    pub fn theme(&self) -> Option<Theme> {
        match self.load()?.get("theme")?.as_str()? {
            "light" => Some(Theme::Light),
            "dark" => Some(Theme::Dark),
            _ => None,
        }
    }
}

impl PreferenceStore for Preferences {
    fn load(&self) -> Option<Value> {
        self.0.get(KEY)
    }

    fn save(&self, value: Value) -> io::Result<()> {
        self.0.set(KEY, value);
        self.0.save().map_err(io::Error::other)
    }
}
