use mancala_protocol::Alias;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum HouseholdRequest {
    /// The board stays with the present player.
    Add {
        name: String,
        portrait: Alias,
    },
    /// With no `name`, only the portrait changes.
    Edit {
        player: u8,
        name: Option<String>,
        portrait: Alias,
    },
    Switch {
        player: u8,
    },
    /// Erases all of theirs. If they have the board, it goes to the first of the others.
    Remove {
        player: u8,
    },
    /// Answers with `backup`.
    BackUp,
    /// Merges the text of a backup, and answers with `restored`.
    Restore {
        text: String,
    },
}

/// Why a request about the players, or a backup, was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum HouseholdFault {
    #[error("another player has that name")]
    NameTaken,
    #[error("a device has at most {limit} players")]
    TooManyPlayers { limit: usize },
    #[error("there is no such player")]
    NoPlayer,
    #[error("the only player cannot be removed")]
    LastPlayer,
    #[error("some of this device's files are a newer version's, or cannot be read")]
    Unreadable,
    #[error("that is not a backup")]
    NotABackup,
    #[error("that backup is damaged")]
    DamagedBackup,
    #[error("that backup is a newer version's")]
    NewerBackup,
    #[error("a backup is at most {megabytes} MB")]
    BackupTooLarge { megabytes: usize },
}
