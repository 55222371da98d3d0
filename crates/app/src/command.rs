//! What the page can ask for, and what it is answered.

use mancala_rules::{Pit, Variant, any_pit};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{
    backup::Restored,
    friend::FriendRequest,
    guide::Example,
    history::{HistoryPage, HistoryRequest},
    household::HouseholdRequest,
    link::WrittenLink,
    modes::{GameCard, Miniature, Mode, ModeReply, ModeRequest},
    online::OnlineRequest,
    view::BoardCard,
};

/// What the page sends: something to do, and how far the screen has got.
#[derive(Debug, Deserialize, TS)]
pub struct Command {
    /// The revision whose position has finished arriving on screen. An ending counts only once this
    /// has reached it. A sender that leaves it out is taken to see everything at once.
    #[ts(optional)]
    pub(crate) shown: Option<u32>,
    #[serde(flatten)]
    pub(crate) action: Action,
}

#[derive(Debug, TS)]
#[ts(untagged)]
pub(crate) enum Action {
    Common(CommonAction),
    OfMode(ModeRequest),
}

/// What can be asked whatever the mode.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum CommonAction {
    /// Sows a pit of the position that was on screen at `revision`.
    Sow {
        #[serde(with = "any_pit")]
        #[ts(as = "Pit")]
        pit: Pit,
        revision: u32,
    },
    /// It carries no revision, so that two quick presses undo twice.
    Undo,
    /// Does nothing but carry `shown`, when an ending has appeared.
    Seen,
    Hint {
        revision: u32,
    },
    /// Puts a mode's game in play back on the board.
    OpenMode {
        mode: Mode,
    },
    /// Starts another game like the one on the board. In a match that is the next game, or the same
    /// one afresh if it is not over.
    PlayAgain,
    /// Takes a link, a message with one in it, or an invitation's code.
    OpenLink {
        text: String,
    },
    /// Answers with links to the game and the position on the board.
    ListLinks,
    ListBoards,
    /// Answers with a card for each game of the app.
    GameCards,
    /// Answers with each game that can be gone on with, in any mode.
    ListUnfinished,
    /// Answers with the guide's examples for `variant`, or for Classic and Rivals.
    ListExamples {
        #[ts(optional)]
        variant: Option<Variant>,
    },
    History {
        request: HistoryRequest,
    },
    ChangeSettings {
        #[ts(type = "Partial<Settings>")]
        changes: Map<String, Value>,
    },
    /// A later update carries its answer, under the same `ticket`.
    Online {
        request: OnlineRequest,
        ticket: u32,
    },
    Friend {
        request: FriendRequest,
    },
    Household {
        request: HouseholdRequest,
    },
    ResetStatistics,
    DismissNotices,
    /// Starts again the searches that a notice says have failed.
    RetrySearches,
    /// The app has gone to the background.
    Pause,
    Resume,
}

/// The answer to a command. Changes of state are not here: they arrive as updates.
#[derive(Debug, Default, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reply {
    #[default]
    Done,
    Boards {
        boards: Vec<BoardCard>,
    },
    GameCards {
        cards: Vec<GameCard>,
    },
    Unfinished {
        games: Vec<Miniature>,
    },
    Examples {
        examples: Vec<Example>,
    },
    History {
        page: HistoryPage,
    },
    /// A game with no move has no link, nor has the position that ends one.
    Links {
        game: Option<WrittenLink>,
        position: Option<WrittenLink>,
    },
    Backup {
        text: String,
        /// The absent players of whose files it holds only what could be read.
        damaged: Vec<u8>,
    },
    Restored {
        players: Vec<Restored>,
    },
    #[serde(untagged)]
    OfMode(ModeReply),
}

/// Goes by the command's `type`. Trying each kind in turn would hide the cause of an error.
impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Action, D::Error> {
        let command = Value::deserialize(deserializer)?;
        let read = match ModeRequest::read(&command) {
            Some(request) => request.map(Action::OfMode),
            None => CommonAction::deserialize(&command).map(Action::Common),
        };
        read.map_err(D::Error::custom)
    }
}

impl Action {
    /// Whether it only reads.
    pub fn is_question(&self) -> bool {
        use CommonAction::*;
        matches!(
            self,
            Action::Common(
                ListBoards
                    | GameCards
                    | ListExamples { .. }
                    | ListLinks
                    | ListUnfinished
                    | History { request: HistoryRequest::List { .. } }
            )
        )
    }
}
