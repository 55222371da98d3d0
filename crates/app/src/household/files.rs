//! Where each player's files are. The first player's are the folder's own, where every version of
//! the app has kept them.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use serde_json::Value;

use super::FIRST;
use crate::{PreferenceStore, Storage, online::AUTHORITIES, settings::Settings};

const PLAYERS: &str = "players";
/// Tokens and the keys of seats have a folder apart, which a phone's own backups can leave out.
const SIGN_INS: &str = "sign-ins";
/// How the names of those files begin, and of all the others that are a player's.
const PRIVATE: [&str; 2] = ["session.", "invitations."];
const OTHERS: [&str; 5] = ["save.", "records.", "history/", "aside.", "preferences.damaged-"];

const PREFERENCES: &str = "preferences.json";
const PENDING_PREFERENCES: &str = "preferences.new.json";

/// All that the front end stores.
pub(super) struct Device {
    storage: Box<dyn Storage>,
    /// The first player's.
    preferences: Mutex<Box<dyn PreferenceStore>>,
}

/// One player's part of it.
struct Share {
    device: Arc<Device>,
    player: u8,
}

impl Device {
    pub fn new(storage: Box<dyn Storage>, preferences: Box<dyn PreferenceStore>) -> Device {
        Device { storage, preferences: Mutex::new(preferences) }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn files_of(self: &Arc<Self>, player: u8) -> (Box<dyn Storage>, Box<dyn PreferenceStore>) {
        let share = || Box::new(Share { device: Arc::clone(self), player });
        (share(), share())
    }

    pub fn has_save(&self, player: u8) -> bool {
        let is_there = |name| !matches!(self.storage.read(&path(player, name)), Ok(None));
        is_there("save.json") || is_there("save.previous.json")
    }

    pub fn erase(&self, player: u8) -> io::Result<()> {
        if player != FIRST {
            self.storage.erase(&format!("{SIGN_INS}/{player}/"))?;
            return self.storage.erase(&format!("{PLAYERS}/{player}/"));
        }
        PRIVATE.iter().chain(&OTHERS).try_for_each(|start| self.storage.erase(start))?;
        Settings::default().save(&**self.preferences())
    }

    fn preferences(&self) -> MutexGuard<'_, Box<dyn PreferenceStore>> {
        self.preferences.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn path(player: u8, name: &str) -> String {
    if player == FIRST || name == AUTHORITIES {
        return name.to_owned();
    }
    let is_private = PRIVATE.iter().any(|start| name.starts_with(start));
    format!("{}/{player}/{name}", if is_private { SIGN_INS } else { PLAYERS })
}

impl Storage for Share {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.device.storage.read(&path(self.player, name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.device.storage.write(&path(self.player, name), bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.device.storage.rename(&path(self.player, from), &path(self.player, to))
    }

    fn is_taken(&self) -> bool {
        self.device.storage.is_taken()
    }

    fn late_failure(&self) -> io::Result<()> {
        self.device.storage.late_failure()
    }
}

impl PreferenceStore for Share {
    fn load(&self) -> Option<Value> {
        if self.player == FIRST {
            return self.device.preferences().load();
        }
        serde_json::from_slice(&self.read(PREFERENCES).ok()??).ok()
    }

    fn save(&self, value: Value) -> io::Result<()> {
        if self.player == FIRST {
            return self.device.preferences().save(value);
        }
        self.write(PENDING_PREFERENCES, &serde_json::to_vec(&value)?)?;
        self.rename(PENDING_PREFERENCES, PREFERENCES)
    }
}
