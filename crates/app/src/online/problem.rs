use mancala_protocol::{Refusal, RefusalCause};
use serde::Serialize;
use ts_rs::TS;

use crate::Hangup;

/// Why a request failed or the connection is down, as a code for the page to put into words.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Problem {
    /// The default address, from the build or the environment, is no address.
    BadAddress,
    /// No connection could be made. `cause` is in the system's words.
    Unreachable { cause: String },
    /// The server's certificate was not accepted.
    Untrusted { cause: String },
    /// The server has no encryption, and the browser reaches no such server from this page.
    Insecure,
    /// The connection broke. A request that was under way may have been carried out.
    Dropped,
    /// The server said something that this app cannot read.
    Garbled,
    /// A password was not sent, since it would travel unencrypted. Ask the player.
    ClearText,
    /// The other player is online, but with no app that can show a game on these terms.
    RivalLacksGame,
    /// A game with no clock is an invitation, and one of the two can have no more.
    TooManyInvitations,
    #[serde(untagged)]
    Refused(Refusal),
}

impl Problem {
    /// By its `cause`, where that says more than the code.
    pub(super) fn of_refusal(refusal: Refusal, cause: Option<RefusalCause>) -> Problem {
        match cause {
            Some(RefusalCause::RivalLacksGame) => Problem::RivalLacksGame,
            Some(RefusalCause::TooManyInvitations) => Problem::TooManyInvitations,
            Some(RefusalCause::NoRoomForInvitations) => Refusal::ServerFull.into(),
            _ => refusal.into(),
        }
    }

    /// Whether connecting again, with no step by the player, could get past it.
    pub(crate) fn may_pass(&self) -> bool {
        use Refusal::{AppTooOld, ServerTooOld, TooManyConnections};
        !matches!(
            self,
            Problem::BadAddress
                | Problem::Insecure
                | Problem::Garbled
                | Problem::Refused(AppTooOld { .. } | ServerTooOld { .. } | TooManyConnections)
        )
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::Refused(refusal)
    }
}

impl From<Hangup> for Problem {
    fn from(hangup: Hangup) -> Problem {
        match hangup {
            Hangup::Unreachable { cause } => Problem::Unreachable { cause },
            Hangup::Untrusted { cause } => Problem::Untrusted { cause },
            Hangup::Insecure => Problem::Insecure,
            Hangup::Dropped => Problem::Dropped,
        }
    }
}
