use std::mem;

use mancala_protocol::{Request, ServerFrame};

use super::{
    Dialer, Online, OnlineRequest, Problem,
    link::{self, Connection},
    news, play,
    view::{Answer, Answered},
};
use crate::{
    Storage,
    history::History,
    modes::{BoardChange, Mode},
    settings::Settings,
};

/// [`Online`] with what it is lent for one change. Other modes act only when the player does; this
/// one also hears a server, and files games that were never on the board.
pub(crate) struct Client<'a> {
    pub online: &'a mut Online,
    pub history: &'a mut History,
    /// False while the history's files must be left as they are.
    pub may_write: bool,
    pub storage: &'a dyn Storage,
    pub settings: &'a Settings,
    pub dialer: &'a Dialer,
    /// By the network's clock, in milliseconds since 1970.
    pub now: i64,
    /// The mode that is chosen, with `changes` made.
    pub mode: Mode,
    /// What the board is to do.
    pub changes: Vec<BoardChange>,
}

impl Client<'_> {
    /// Starts a request of the page's. Exactly one later update has an answer with this `ticket`.
    pub fn ask(&mut self, request: OnlineRequest, ticket: u32) {
        request.run(self, ticket);
    }

    pub fn hear(&mut self, heard: Result<Box<ServerFrame>, Problem>) {
        match heard {
            Ok(frame) => news::hear(self, *frame),
            Err(problem) => link::lose(self, problem),
        }
    }

    /// Sends whatever the state now calls for. It runs at the end of every change.
    pub fn catch_up(&mut self) {
        if self.online.address != self.dialer.site.server(self.settings) {
            self.change_server();
        }
        // The one connection that needs no asking: the player is in a game, and the clock is running,
        // or has a challenge open, which must be in sight.
        let is_awaited = self.online.is_playing() || self.online.may_have_challenged(self.now);
        if is_awaited && self.online.link.is_idle() {
            link::connect(self);
        }
        if self.online.is_signed_in_now() {
            play::send_next_move(self.online);
            // Not in a game, since filing what comes back reads the whole history.
            if !self.online.is_playing() && !mem::replace(&mut self.online.link.history_asked, true)
            {
                self.online.link.tell(Request::History { before: None });
            }
        }
        play::leave_if_gone(self);
    }

    /// The app is back from the background, where its connection may have died unnoticed.
    pub fn wake(&mut self) {
        match self.online.link.connection {
            Connection::Online => self.online.link.tell(Request::Ping),
            Connection::Reconnecting => link::connect(self),
            Connection::Offline | Connection::Connecting => {}
        }
    }

    fn change_server(&mut self) {
        self.clear_board();
        let mut answers = mem::take(&mut self.online.answers);
        for asked in self.online.link.close(None) {
            answers.extend(Answered::each(&asked, &Answer::Failed { problem: Problem::Dropped }));
        }
        let address = self.dialer.site.server(self.settings);
        *self.online = Online { answers, ..Online::open(self.storage, address, self.now) };
    }

    pub(super) fn open_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.changes.push(BoardChange::Opened(mode));
    }

    /// Shows a change in the online game, if that is on the board.
    pub(super) fn show(&mut self, change: BoardChange) {
        if self.mode == Mode::Online {
            self.changes.push(change);
        }
    }

    /// Takes the online game off the board, ahead of its being dropped.
    pub(super) fn clear_board(&mut self) {
        if self.mode == Mode::Online {
            self.open_mode(Mode::Classic);
        }
    }
}
