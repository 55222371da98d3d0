use std::cell::Cell;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::parts::{Sifted, sift};
use crate::{
    HouseholdFault, Storage, history::History, modes::Modes, notice::Part, ratings::Ratings,
    released, statistics::Statistics,
};

/// The version of `save.json`. Raise it with any change that an older app would misread or drop.
pub(super) const VERSION: u32 = 6;

/// Everything in `save.json`. It is one file, so a result and what it earns are one write.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Saved {
    #[serde(flatten)]
    pub common: Common,
    #[serde(flatten)]
    pub modes: Modes,
}

/// The part of the save that belongs to no one mode.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Common {
    /// How many games have been started, to keep their seeds apart.
    pub games_started: Cell<u32>,
    /// The last command said what was on screen, so endings wait to be shown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub watched: bool,
    pub statistics: Statistics,
    /// There were statistics once, so the player is no newcomer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub statistics_reset: bool,
    #[serde(default, skip_serializing_if = "Ratings::is_empty")]
    pub ratings: Ratings,
    #[serde(default)]
    pub history: History,
}

impl Saved {
    /// Reads the text of a save that a backup holds. No part of it may be left out.
    pub fn read_whole(bytes: &[u8]) -> Result<Saved, HouseholdFault> {
        let document: Value = serde_json::from_slice(bytes).unwrap_or_default();
        if document["version"].as_u64() > Some(VERSION.into()) {
            return Err(HouseholdFault::NewerBackup);
        }
        let opened = Opened::parse(bytes).filter(|opened| opened.left_out.is_empty());
        opened.map(|opened| opened.saved).ok_or(HouseholdFault::DamagedBackup)
    }

    /// Whether nothing has been played.
    pub fn is_blank(&self, storage: &dyn Storage) -> bool {
        self.modes.is_blank()
            && self.common.statistics.is_empty()
            && self.common.history.on(storage).newest(|_| true).is_none()
    }
}

/// What could be read of `save.json`.
#[derive(Default)]
pub(super) struct Opened {
    pub saved: Saved,
    /// What had to be left out.
    pub left_out: Vec<Part>,
    /// The file as it was, if anything was left out.
    pub original: Option<Vec<u8>>,
    /// The file in the form of this version.
    pub document: Value,
}

impl Opened {
    /// `None` if `bytes` are not a save at all.
    pub fn parse(bytes: &[u8]) -> Option<Opened> {
        let mut document: Value = serde_json::from_slice(bytes).ok()?;
        let fields = document.as_object_mut()?;
        let version = fields.remove("version")?.as_u64()?;
        if !["mode", "gamesStarted", "statistics"].iter().all(|&name| fields.contains_key(name)) {
            return None;
        }
        if version < 3 {
            released::migrate_save(&mut document);
        }
        let Sifted { value: saved, refused, has_strangers } = sift::<Saved>(&document).ok()?;
        let mut left_out: Vec<Part> = refused.iter().map(|pointer| Part::at(pointer)).collect();
        left_out.extend(has_strangers.then_some(Part::Other));
        let original = (!left_out.is_empty()).then(|| bytes.to_vec());
        Some(Opened { saved, left_out, original, document })
    }
}
