use std::io;

use serde::{Deserialize, Serialize};

use super::{Storage, aside::set_aside};
use crate::notice::{Notice, Trouble};

/// A versioned JSON file that is replaced whole, with its previous good copy kept beside it.
///
/// A save writes `NAME.new.json`, renames `NAME.json` to `NAME.previous.json`, and renames the
/// new file into place. Wherever that is cut short, one of the three is whole.
pub(crate) struct SaveFile {
    name: &'static str,
    version: u32,
    /// What the disk holds, so that an unchanged value costs no write.
    written: Vec<u8>,
    /// The current file is known to be good, so is fit to become the previous copy.
    current_is_good: bool,
    /// The file holds something that this app could not read and must not replace.
    frozen: bool,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    value: &'a T,
}

enum Found<T> {
    Nothing,
    Good(T),
    Damaged,
    Untouchable(Notice),
}

impl SaveFile {
    /// Reads the best copy there is, with what the player should be told about it. A copy that
    /// `parse` makes nothing of is damaged.
    pub fn open<T>(
        storage: &dyn Storage,
        name: &'static str,
        version: u32,
        parse: fn(&[u8]) -> Option<T>,
    ) -> (SaveFile, Option<T>, Option<Notice>) {
        let mut file =
            SaveFile { name, version, written: Vec::new(), current_is_good: false, frozen: false };
        let mut damaged = false;
        for copy in [file.current(), file.pending(), file.previous()] {
            match file.read(storage, &copy, parse) {
                Found::Good(value) => {
                    file.current_is_good = copy == file.current();
                    // The next save truncates the pending copy, which here is the newest one.
                    if copy == file.pending() {
                        file.current_is_good = storage.rename(&copy, &file.current()).is_ok();
                    }
                    return (file, Some(value), damaged.then_some(Notice::Restored));
                }
                Found::Untouchable(notice) => {
                    file.frozen = true;
                    return (file, None, Some(notice));
                }
                // Half a pending copy is a save that was cut short before its move was shown.
                Found::Damaged if copy != file.pending() => {
                    damaged = true;
                    let _ = set_aside(storage, name, &copy);
                }
                Found::Damaged | Found::Nothing => {}
            }
        }
        (file, None, damaged.then_some(Notice::Lost))
    }

    /// Puts `value` on the disk, unless it is there already or the file must be left untouched.
    pub fn save<T: Serialize>(&mut self, storage: &dyn Storage, value: &T) -> io::Result<()> {
        let bytes = self.text_of(value)?;
        if self.frozen || bytes == self.written {
            return Ok(());
        }
        self.written.clear();
        storage.write(&self.pending(), &bytes)?;
        if self.current_is_good {
            match storage.rename(&self.current(), &self.previous()) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => self.current_is_good = false,
            }
        }
        storage.rename(&self.pending(), &self.current())?;
        self.current_is_good = true;
        self.written = bytes;
        Ok(())
    }

    pub fn text_of<T: Serialize>(&self, value: &T) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(&Versioned { version: self.version, value })?)
    }

    /// Whether saving does nothing, to leave untouched what could not be read.
    pub fn is_frozen(&self) -> bool {
        self.frozen
    }

    fn read<T>(
        &mut self,
        storage: &dyn Storage,
        copy: &str,
        parse: fn(&[u8]) -> Option<T>,
    ) -> Found<T> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let bytes = match storage.read(copy) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Found::Nothing,
            Err(_) if copy == self.pending() => return Found::Nothing,
            Err(error) => {
                return Found::Untouchable(Notice::Unreadable {
                    cause: error.to_string(),
                    trouble: Trouble::of(&error),
                });
            }
        };
        match serde_json::from_slice(&bytes) {
            Ok(Header { version }) if version > self.version.into() => {
                Found::Untouchable(Notice::Newer)
            }
            Ok(_) => parse(&bytes).map_or(Found::Damaged, |value| {
                if copy == self.current() {
                    self.written = bytes;
                }
                Found::Good(value)
            }),
            Err(_) => Found::Damaged,
        }
    }

    fn current(&self) -> String {
        format!("{}.json", self.name)
    }

    fn pending(&self) -> String {
        format!("{}.new.json", self.name)
    }

    fn previous(&self) -> String {
        format!("{}.previous.json", self.name)
    }
}
