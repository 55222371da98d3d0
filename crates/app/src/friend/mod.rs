//! Games with a friend, by invitation. A server is the authority on each; this keeps what it last
//! said, and what the player has done since.
//!
//! A link can name any server, so none is trusted here: what is kept of each is bounded, and none
//! of its words is shown, except an account's name from the server that the player signed in to.

mod attempt;
mod client;
mod connection;
mod file;
mod filing;
mod news;
mod offers;
mod problem;
mod referee;
mod request;
mod series;
mod server;
mod states;
mod view;

use std::io;

use mancala_protocol::{InviteCode, limits::INVITATIONS};

use self::{
    attempt::Attempt,
    file::{InvitationsFile, Kept},
    problem::FriendProblem,
    series::Series,
    server::Server,
};
pub(crate) use self::{
    client::Client,
    request::FriendRequest,
    view::{FriendDetail, FriendSummary},
};
use crate::{Storage, online::Address};

const MOST_SERVERS: usize = 16;
/// With room for some that are only watched, or have closed.
const MOST_SERIES_A_SERVER: usize = INVITATIONS + 10;

#[derive(Default)]
pub(crate) struct Friend {
    kept: Kept,
    file: InvitationsFile,
    /// The last attempt, if it failed and the player has not dismissed that.
    failure: Option<(Attempt, FriendProblem)>,
    /// The invitation that was made last, and when it was asked for.
    last_made: Option<(u32, i64)>,
    is_list_open: bool,
}

impl Friend {
    /// Reads what is stored, and says whether all of it could be read. It opens nothing.
    pub fn open(storage: &dyn Storage) -> (Friend, bool) {
        let (file, kept) = InvitationsFile::open(storage);
        let is_whole = !file.was_damaged();
        (Friend { kept, file, ..Friend::default() }, is_whole)
    }

    pub fn save(&mut self, storage: &dyn Storage) -> io::Result<()> {
        self.file.save(storage, &mut self.kept)
    }

    /// Whether the friend on the mode's board could send the player a challenge.
    pub fn rival_has_account(&self) -> bool {
        self.shown().is_some_and(|series| series.rival_account().is_some())
    }

    /// The series on the mode's board, unless an attempt stands in front of it.
    fn shown(&self) -> Option<&Series> {
        let id = self.kept.chosen.filter(|_| self.kept.attempt.is_none())?;
        self.kept.series.iter().find(|series| series.id == id)
    }

    fn shown_mut(&mut self) -> Option<&mut Series> {
        self.series_mut(self.shown()?.id)
    }

    fn series_mut(&mut self, id: u32) -> Option<&mut Series> {
        self.kept.series.iter_mut().find(|series| series.id == id)
    }

    fn series_at(&mut self, address: &Address, code: InviteCode) -> Option<&mut Series> {
        self.kept.series.iter_mut().find(|it| it.server == *address && it.heard.code == code)
    }

    fn series_on<'a>(&'a self, address: &'a Address) -> impl Iterator<Item = &'a Series> {
        self.kept.series.iter().filter(move |series| series.server == *address)
    }

    fn attempt_on(&self, address: &Address) -> Option<&Attempt> {
        self.kept.attempt.as_ref().filter(|attempt| attempt.server.as_ref() == Some(address))
    }

    fn server(&self, address: &Address) -> Option<&Server> {
        self.kept.servers.iter().find(|server| server.address == *address)
    }

    fn server_mut(&mut self, address: &Address) -> Option<&mut Server> {
        self.kept.servers.iter_mut().find(|server| server.address == *address)
    }

    /// The server at `address`, with a new key if it has none. `None` if there is no room for it.
    fn meet(&mut self, address: &Address, now: i64) -> Option<&mut Server> {
        if self.server(address).is_none() {
            if self.kept.servers.len() >= MOST_SERVERS {
                let unused = self.kept.servers.iter().filter(|it| !self.is_in_use(&it.address));
                let oldest = unused.min_by_key(|server| server.met_at)?.address.clone();
                self.kept.servers.retain(|server| server.address != oldest);
                self.kept.series.retain(|series| series.server != oldest);
            }
            self.kept.servers.push(Server::new(address.clone(), now));
        }
        self.server_mut(address)
    }

    /// An unsent `Quit` does not count, since a host's old address may never answer again.
    fn is_in_use(&self, address: &Address) -> bool {
        let is_used = |it: &Series| it.closed.is_none() || Some(it.id) == self.kept.chosen;
        self.attempt_on(address).is_some() || self.series_on(address).any(is_used)
    }

    /// Whether another series at `address` can be kept, if need be in place of one with no seat.
    fn make_room(&mut self, address: &Address) -> bool {
        if self.series_on(address).count() < MOST_SERIES_A_SERVER {
            return true;
        }
        let is_spare = |it: &Series| {
            let has_seat = it.heard.seated && it.closed.is_none();
            it.server == *address && Some(it.id) != self.kept.chosen && !has_seat
        };
        let spare = self.kept.series.iter().position(is_spare);
        spare.map(|index| self.kept.series.remove(index)).is_some()
    }

    fn new_id(&mut self) -> u32 {
        self.kept.last_id = self.kept.last_id.wrapping_add(1);
        self.kept.last_id
    }
}
