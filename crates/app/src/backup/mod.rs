//! One file with all that every player has stored, but for tokens and the keys of seats.

mod format;
mod merge;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub use format::MAX_BACKUP_BYTES;
pub(crate) use format::{read, write};

use crate::{
    AppError,
    household::{HouseholdFault, Member},
    json::value_of,
    modes::RECORDS,
    settings::Settings,
    storage::{Saved, Saver},
};

/// A larger file of records is left out, since the player has the file that it was opened from.
const MOST_RECORD_BYTES: usize = 2_000_000;

/// One player's part of a backup. `Save` is the text of `save.json`, or what has been read of it.
pub(crate) struct Holding<Save> {
    pub member: Member,
    settings: Value,
    save: Save,
    /// The text of `records.json`.
    records: Option<Vec<u8>>,
    /// The lines of the history.
    games: Vec<Vec<u8>>,
}

/// What a restore has done for one player.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Restored {
    pub(crate) player: u8,
    /// They were taken for none of the device's players, and have been added.
    pub(crate) is_new: bool,
    /// They are away from the board, and some of their files here have been set aside.
    pub(crate) was_damaged: bool,
    /// The finished games that the device did not have.
    pub(crate) games: usize,
    /// The games in play, matches and series that stay in the file, since the device has others in their places.
    pub(crate) left_out: usize,
}

impl Holding<Vec<u8>> {
    pub fn of(
        member: &Member,
        saver: &Saver,
        saved: &Saved,
        settings: &Settings,
    ) -> Result<Self, AppError> {
        if saver.is_frozen() {
            return Err(HouseholdFault::Unreadable.into());
        }
        let storage = saver.storage();
        let records = if saved.modes.review.has_file() { storage.read(RECORDS)? } else { None };
        Ok(Holding {
            member: member.clone(),
            settings: value_of(settings),
            save: saver.text_of(saved)?,
            records: records.filter(|bytes| bytes.len() <= MOST_RECORD_BYTES),
            games: saved.common.history.lines(storage)?,
        })
    }
}
