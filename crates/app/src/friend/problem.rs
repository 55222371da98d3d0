use mancala_protocol::{Refusal, RefusalCause};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::online::Problem;

/// Why an invitation cannot be made, joined or reached. Unlike a [`Problem`] it holds no text.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FriendProblem {
    /// The app knows no server's address.
    NoServer,
    Unreachable,
    /// The server's certificate was not accepted.
    Untrusted,
    /// It has no encryption, and the browser reaches no such server from this page.
    Insecure,
    Dropped,
    Garbled,
    ServerTooOld,
    AppTooOld,
    /// The server is full, restarting, or without its database.
    Busy,
    /// Too many invitations or wrong codes in a short time.
    TooFast,
    WrongCode,
    /// Both seats and every watcher's place are taken.
    Full,
    Lapsed,
    /// Its maker took it back, or both players have left.
    Withdrawn,
    /// It is to a game that this app does not have.
    LacksGame,
    /// The player has as many invitations as they may.
    TooMany,
    /// The device's key could not be stored, so a seat would not outlast the app.
    NotStored,
    /// For a reason that no code here names.
    Refused,
}

impl FriendProblem {
    pub(super) fn of_refusal(refusal: Refusal, cause: Option<RefusalCause>) -> FriendProblem {
        match cause {
            Some(RefusalCause::WrongCode) => FriendProblem::WrongCode,
            Some(RefusalCause::LapsedCode) => FriendProblem::Lapsed,
            Some(RefusalCause::WithdrawnCode) => FriendProblem::Withdrawn,
            Some(RefusalCause::FullCode) => FriendProblem::Full,
            Some(RefusalCause::AppLacksGame) => FriendProblem::LacksGame,
            Some(RefusalCause::TooManyInvitations) => FriendProblem::TooMany,
            Some(RefusalCause::NoRoomForInvitations) => FriendProblem::Busy,
            _ => FriendProblem::from(&Problem::Refused(refusal)),
        }
    }
}

impl From<&Problem> for FriendProblem {
    fn from(problem: &Problem) -> FriendProblem {
        use Refusal::*;
        match problem {
            Problem::BadAddress => FriendProblem::NoServer,
            Problem::Unreachable { .. } => FriendProblem::Unreachable,
            Problem::Untrusted { .. } => FriendProblem::Untrusted,
            Problem::Insecure => FriendProblem::Insecure,
            Problem::Dropped | Problem::Refused(Idle) => FriendProblem::Dropped,
            Problem::Garbled => FriendProblem::Garbled,
            Problem::Refused(ServerTooOld { .. }) => FriendProblem::ServerTooOld,
            Problem::Refused(AppTooOld { .. }) => FriendProblem::AppTooOld,
            Problem::Refused(TooFast { .. }) => FriendProblem::TooFast,
            Problem::Refused(Unavailable | Restarting | ServerFull | TooManyConnections) => {
                FriendProblem::Busy
            }
            _ => FriendProblem::Refused,
        }
    }
}
