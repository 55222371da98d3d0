//! What the page is told of invitations. None of it is a key, or a stranger's words.

mod detail;
mod list;

pub(crate) use detail::FriendDetail;
pub(crate) use list::FriendSummary;
use mancala_protocol::{Alias, InviteSeat, Presence};
use serde::Serialize;
use ts_rs::TS;

use super::{Friend, FriendProblem, series::Series};
use crate::{
    online::{Address, wire::Connection},
    view::Pair,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FriendRole {
    Player,
    /// Made the invitation for two others, and watches.
    Host,
    /// Came when both seats were taken.
    Watcher,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FriendSeat {
    alias: Alias,
    /// Its account's, if the player may know that.
    name: Option<String>,
    /// `Away` while the app has no connection to tell by.
    presence: Presence,
}

impl Friend {
    fn connection(&self, address: Option<&Address>) -> (Connection, Option<FriendProblem>) {
        let line = address.and_then(|address| self.server(address)).map(|server| &server.line);
        line.map_or((Connection::Offline, None), |line| (line.connection, line.problem))
    }
}

impl Series {
    fn role(&self) -> FriendRole {
        match (self.heard.seated, self.heard.made_here) {
            (true, _) => FriendRole::Player,
            (false, true) => FriendRole::Host,
            (false, false) => FriendRole::Watcher,
        }
    }

    fn seats(&self, connection: Connection) -> Pair<Option<FriendSeat>> {
        let is_known = connection == Connection::Online && self.closed.is_none();
        let view = |seat: &InviteSeat| FriendSeat {
            alias: seat.alias,
            name: seat.player.as_ref().map(|player| player.name.clone()),
            presence: match seat.presence {
                Presence::Here if !is_known => Presence::Away,
                presence => presence,
            },
        };
        Pair { s: self.heard.south.as_ref().map(view), n: self.heard.north.as_ref().map(view) }
    }

    fn wins(&self) -> Pair<u32> {
        Pair { s: self.heard.score.wins, n: self.heard.score.losses }
    }
}
