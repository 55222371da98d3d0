//! The games of an opened file. They may be megabytes, so they are stored once, apart from the
//! save that every move rewrites.

use std::{borrow::Cow, io};

use mancala_rules::{VariantGame, VariantRecord};
use serde::{Deserialize, Serialize};

use crate::{Storage, storage::set_aside};

pub(crate) const RECORDS: &str = "records.json";
const PENDING: &str = "records.new.json";
const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct OpenedFile {
    /// Tells these games from those of another file. `None` once they are lost.
    key: Option<u32>,
    /// The index of the one under review.
    pub chosen: usize,
    /// After a launch, empty until the review is shown.
    #[serde(skip)]
    pub records: Vec<VariantRecord>,
    #[serde(skip)]
    is_unwritten: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    version: u32,
    key: u32,
    records: Cow<'a, [VariantRecord]>,
}

pub(crate) fn write_records(storage: &dyn Storage, bytes: &[u8]) -> io::Result<()> {
    storage.write(PENDING, bytes)?;
    storage.rename(PENDING, RECORDS)
}

impl OpenedFile {
    pub fn new(key: u32, records: Vec<VariantRecord>) -> OpenedFile {
        OpenedFile { key: Some(key), chosen: 0, records, is_unwritten: true }
    }

    /// Puts the games on the disk, unless they are there.
    pub fn write(&mut self, storage: &dyn Storage) -> io::Result<()> {
        let Some(key) = self.key.filter(|_| self.is_unwritten) else { return Ok(()) };
        let stored = Stored { version: VERSION, key, records: Cow::Borrowed(&self.records) };
        write_records(storage, &serde_json::to_vec(&stored)?)?;
        self.is_unwritten = false;
        Ok(())
    }

    /// Reads the games if that is still to do. False, once, if they are not those of `game`.
    pub fn read(&mut self, storage: &dyn Storage, game: &VariantGame) -> bool {
        let Some(key) = self.key.filter(|_| self.records.is_empty()) else { return true };
        let bytes = storage.read(RECORDS).ok().flatten().unwrap_or_default();
        let stored = serde_json::from_slice::<Stored>(&bytes).ok().filter(|stored| {
            (stored.version, stored.key) == (VERSION, key)
                && stored.records.get(self.chosen).map(VariantRecord::game) == Some(game)
        });
        if let Some(stored) = stored {
            self.records = stored.records.into_owned();
        } else {
            let _ = set_aside(storage, "records", RECORDS);
            (self.key, self.chosen) = (None, 0);
        }
        self.key.is_some()
    }
}
