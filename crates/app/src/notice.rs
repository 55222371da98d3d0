use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::JobFailure;

/// Something that the player should know, mostly about their stored data. A `cause` is the system's
/// own text, for programs: the page has words for each `trouble`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    /// The save was damaged and set aside; the last good copy is in use.
    Restored,
    /// The save was damaged and set aside, and there was no good copy.
    Lost,
    /// These could not be read. A copy of the file is kept, and all else in it is in use.
    SetAside { parts: Vec<Part> },
    /// The save is a newer version's. It is left untouched and nothing is saved.
    Newer,
    /// The save exists but could not be read. It is left untouched and nothing is saved.
    Unreadable {
        cause: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        trouble: Option<Trouble>,
    },
    /// The list of players is a newer version's or could not be read, so the first player has the board.
    PlayersUnreadable,
    /// The last write failed. The next change tries again.
    NotSaved {
        cause: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        trouble: Option<Trouble>,
    },
    /// Another running copy has the folder, so this one saves nothing.
    OtherCopy,
    /// A search that the board waits for has ended unfinished.
    SearchFailed { failure: JobFailure },
}

/// A part of what is stored. Most are named as in `save.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    Classic,
    Rivals,
    Oware,
    Toguz,
    Mangala,
    Avalanche,
    Congkak,
    Boss,
    TwoPlayers,
    Invitations,
    ByMessage,
    Tutorial,
    Study,
    Comments,
    Puzzle,
    Statistics,
    BossStars,
    Puzzles,
    Practice,
    History,
    Mode,
    Settings,
    Household,
    /// Something that the player never sees, or that this version has no name for.
    Other,
}

/// What is wrong with the disk, where the player can put it right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Trouble {
    Full,
    Forbidden,
    /// A file stands where a folder should, or a folder where a file should.
    InTheWay,
    /// A browser gives the site nowhere to store anything.
    NoStore,
}

impl Part {
    /// The part that holds what `save.json` has at this JSON pointer.
    pub(crate) fn at(pointer: &str) -> Part {
        match pointer {
            "/puzzles/attempt" | "/puzzles/begun" => Part::Puzzle,
            "/ratings" => Part::Statistics,
            _ => Part::deserialize(Value::from(pointer.split('/').nth(1))).unwrap_or(Part::Other),
        }
    }
}

impl Trouble {
    pub(crate) fn of(error: &io::Error) -> Option<Trouble> {
        use io::ErrorKind as Kind;
        match error.kind() {
            Kind::StorageFull | Kind::QuotaExceeded => Some(Trouble::Full),
            Kind::PermissionDenied | Kind::ReadOnlyFilesystem => Some(Trouble::Forbidden),
            Kind::IsADirectory | Kind::NotADirectory | Kind::AlreadyExists => {
                Some(Trouble::InTheWay)
            }
            Kind::Unsupported if cfg!(target_family = "wasm") => Some(Trouble::NoStore),
            _ => None,
        }
    }
}

impl Notice {
    /// Adds `part` to the one notice of what could not be read.
    pub(crate) fn set_aside(notices: &mut Vec<Notice>, part: Part) {
        match notices.iter_mut().find(|notice| matches!(notice, Notice::SetAside { .. })) {
            Some(Notice::SetAside { parts }) if parts.contains(&part) => {}
            Some(Notice::SetAside { parts }) => parts.push(part),
            _ => notices.push(Notice::SetAside { parts: vec![part] }),
        }
    }

    /// Whether it tells of something over and done with, and so can be dismissed.
    pub(crate) fn is_past(&self) -> bool {
        matches!(self, Notice::Restored | Notice::Lost | Notice::SetAside { .. })
    }
}
