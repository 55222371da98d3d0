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

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    /// Damage stays where it is, so the player hears of it when they next have the board.
    Read,
    Write,
}

/// One player's part of it.
struct Share {
    device: Arc<Device>,
    player: u8,
    access: Access,
}

impl Device {
    pub fn new(storage: Box<dyn Storage>, preferences: Box<dyn PreferenceStore>) -> Device {
        Device { storage, preferences: Mutex::new(preferences) }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn files_of(
        self: &Arc<Self>,
        player: u8,
        access: Access,
    ) -> (Box<dyn Storage>, Box<dyn PreferenceStore>) {
        let share = || Box::new(Share { device: Arc::clone(self), player, access });
        (share(), share())
    }

    /// Whether a player with this number has left games or a sign-in.
    pub fn has_files(&self, player: u8) -> io::Result<bool> {
        for name in ["save.json", "save.previous.json", "session.json", "invitations.json"] {
            if self.storage.read(&path(player, name))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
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

/// Whether the file at `path` in the data folder holds a token or the key of a seat.
pub fn is_private_file(path: &str) -> bool {
    PRIVATE.iter().chain([&SIGN_INS]).any(|start| path.starts_with(start))
}

fn path(player: u8, name: &str) -> String {
    if player == FIRST || name == AUTHORITIES {
        return name.to_owned();
    }
    format!("{}/{player}/{name}", if is_private_file(name) { SIGN_INS } else { PLAYERS })
}

impl Share {
    fn check_writable(&self) -> io::Result<()> {
        if self.access == Access::Write { Ok(()) } else { Err(io::ErrorKind::Unsupported.into()) }
    }
}

impl Storage for Share {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.device.storage.read(&path(self.player, name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.check_writable()?;
        self.device.storage.write(&path(self.player, name), bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.check_writable()?;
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
        self.check_writable()?;
        if self.player == FIRST {
            return self.device.preferences().save(value);
        }
        self.write(PENDING_PREFERENCES, &serde_json::to_vec(&value)?)?;
        self.rename(PENDING_PREFERENCES, PREFERENCES)
    }
}
