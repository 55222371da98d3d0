//! One server that the player has had business with.

use mancala_protocol::{ClientFrame, InviteCode, Moment, PlayerId, Secret, Token};
use serde::{Deserialize, Serialize};

use super::{FriendProblem, series::Step};
use crate::online::{
    Address,
    wire::{Connection, Wire, new_key},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Server {
    pub address: Address,
    /// It holds the device's seats. No other server is sent it, nor is the page.
    pub key: Secret,
    pub serves_web: bool,
    /// When it last knew the player, in milliseconds since 1970.
    pub met_at: i64,
    /// Invitations that the player has left, which it has yet to confirm.
    pub quits: Vec<Quit>,
    /// It may have an invitation of the player's that is not kept here.
    pub may_have_more: bool,
    /// Its games that have gone to the history since the player last moved in one.
    pub filed_unplayed: usize,
    #[serde(skip)]
    pub is_stored: bool,
    #[serde(skip)]
    pub line: Line,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Quit {
    pub code: InviteCode,
    /// Its game was running, and is resigned first: one who has left hears no result.
    pub resigns: Option<Moment>,
}

#[derive(Default)]
pub(super) struct Line {
    pub wire: Option<Wire<Purpose>>,
    pub connection: Connection,
    /// Why it is down.
    pub problem: Option<FriendProblem>,
    pub failures: u32,
    /// When the server knew the player, on this connection.
    pub ready_at: Option<i64>,
    /// What the server was last given to know the account by.
    pub token: Option<Token>,
    /// That account, unless the server has said that it is not signed in.
    pub account: Option<PlayerId>,
    /// The board was waiting on it at the last change.
    pub is_urgent: bool,
}

/// What a request was for. A number is that of a series or of the attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Hello,
    Introduce,
    Attempt(u32),
    Follow(u32),
    Step(u32, Step),
    Quit(InviteCode),
    Unheeded,
}

impl Server {
    pub fn is_leaving(&self, code: InviteCode) -> bool {
        self.quits.iter().any(|quit| quit.code == code)
    }

    pub fn new(address: Address, now: i64) -> Server {
        Server {
            address,
            key: new_key(),
            serves_web: false,
            met_at: now,
            quits: Vec::new(),
            may_have_more: false,
            filed_unplayed: 0,
            is_stored: false,
            line: Line::default(),
        }
    }
}

impl Line {
    pub fn put(&mut self, frame: ClientFrame, purpose: Purpose) {
        if let Some(wire) = &mut self.wire {
            wire.put(frame, purpose);
        }
    }

    pub fn awaits(&self, fits: impl Fn(&Purpose) -> bool) -> bool {
        self.wire.iter().flat_map(Wire::sent).any(fits)
    }

    /// Forgets that it has failed, so that it is opened at once if it is wanted.
    pub fn try_afresh(&mut self) {
        if matches!(self.connection, Connection::Offline | Connection::Reconnecting) {
            *self = Line { is_urgent: self.is_urgent, ..Line::default() };
        }
    }
}
