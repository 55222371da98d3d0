use mancala_engine::Review;
use mancala_protocol::Activity;
use mancala_rules::{Motion, VariantGame};

use super::{Mode, ModeReply};
use crate::Reply;

/// What a mode has done, for the app to show, report and answer.
#[derive(Debug, Default)]
#[must_use]
pub(crate) struct Change {
    pub board: Option<BoardChange>,
    /// For analytics, if the player has agreed to them.
    pub activity: Option<Activity>,
    pub reply: Reply,
    /// A review that has just been finished, of a game in which the player was South.
    pub reviewed: Option<(VariantGame, Review)>,
}

/// Each raises the revision, which drops the taps and searches that were meant for the last.
#[derive(Debug, PartialEq)]
pub(crate) enum BoardChange {
    /// Moves were made in the game on the board.
    Sown(Vec<Motion>),
    /// The game on the board changed other than by a move.
    Jumped,
    /// This mode's game goes on the board, or Classic's if it cannot.
    Opened(Mode),
}

impl Change {
    pub fn none() -> Change {
        Change::default()
    }

    pub fn sown(steps: Vec<Motion>) -> Change {
        BoardChange::Sown(steps).into()
    }

    pub fn jumped() -> Change {
        BoardChange::Jumped.into()
    }

    pub fn opened(mode: Mode) -> Change {
        BoardChange::Opened(mode).into()
    }

    pub fn answered(reply: ModeReply) -> Change {
        Reply::OfMode(reply).into()
    }

    pub fn tracked(self, activity: impl Into<Option<Activity>>) -> Change {
        Change { activity: activity.into(), ..self }
    }
}

impl From<BoardChange> for Change {
    fn from(board: BoardChange) -> Change {
        Change { board: Some(board), ..Change::default() }
    }
}

impl From<Reply> for Change {
    fn from(reply: Reply) -> Change {
        Change { reply, ..Change::default() }
    }
}
