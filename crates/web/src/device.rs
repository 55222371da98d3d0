use std::io::{self, ErrorKind};

use mancala_app::{Clock, PreferenceStore, Storage};
use serde_json::Value;

use crate::outside::outside;

const PREFERENCES: &str = "preferences.json";
const UNREAD: &str = "unread";

/// The browser's store and clock. A write changes the worker's copy of the files at once, and the
/// worker holds back all that follows from it until the store has it too.
pub struct Device;

impl Storage for Device {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match outside().read(name) {
            None if outside().store_failure().is_some_and(|failure| failure == UNREAD) => {
                Err(io::Error::other("the browser's store was not read"))
            }
            bytes => Ok(bytes),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        outside().write(name, bytes.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        if outside().rename(from, to) { Ok(()) } else { Err(ErrorKind::NotFound.into()) }
    }

    fn erase(&self, start: &str) -> io::Result<()> {
        outside().erase(start);
        Ok(())
    }

    /// The newest tab takes the store, and the worker of the one before it is ended.
    fn is_taken(&self) -> bool {
        false
    }

    fn late_failure(&self) -> io::Result<()> {
        // A store that could not be read has a notice of its own.
        let Some(name) = outside().store_failure().filter(|name| name != UNREAD) else {
            return Ok(());
        };
        let kind = match name.as_str() {
            "QuotaExceededError" => ErrorKind::QuotaExceeded,
            "none" => ErrorKind::Unsupported,
            _ => ErrorKind::Other,
        };
        Err(io::Error::new(kind, name))
    }
}

impl PreferenceStore for Device {
    fn load(&self) -> Option<Value> {
        serde_json::from_slice(&outside().read(PREFERENCES)?).ok()
    }

    fn save(&self, value: Value) -> io::Result<()> {
        self.write(PREFERENCES, &serde_json::to_vec(&value)?)
    }
}

impl Clock for Device {
    fn now(&self) -> i64 {
        outside().now() as i64
    }
}
