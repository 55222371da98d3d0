use serde::Serialize;
use ts_rs::TS;

/// Something about the player's stored data that they should know.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    /// The save was damaged and set aside; the last good copy is in use.
    Restored,
    /// The save was damaged and set aside, and there was no good copy.
    Lost,
    /// The save is a newer version's. It is left untouched and nothing is saved.
    Newer,
    /// The save exists but could not be read. It is left untouched and nothing is saved.
    Unreadable { cause: String },
    /// The last write failed. The next change tries again.
    NotSaved { cause: String },
    /// Another running copy has the folder, so this one saves nothing.
    OtherCopy,
}

impl Notice {
    /// Whether it tells of something over and done with, and so can be dismissed.
    pub(crate) fn is_past(&self) -> bool {
        matches!(self, Notice::Restored | Notice::Lost)
    }
}
