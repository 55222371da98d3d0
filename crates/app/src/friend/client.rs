use mancala_protocol::{
    AddedRequest, ClientFrame, InviteAction, InviteCode, PlayerId, Request, Token,
};

use super::{
    Friend,
    server::{Purpose, Quit, Server},
};
use crate::{
    Storage,
    history::History,
    modes::{BoardChange, Mode},
    online::{Address, Dialer, wire::Connection},
    settings::Settings,
};

/// [`Friend`] with what it is lent for one change.
pub(crate) struct Client<'a> {
    pub friend: &'a mut Friend,
    /// The server that the player is signed in to, with the token and the account.
    pub sign_in: Option<(&'a Address, &'a Token, PlayerId)>,
    pub history: &'a mut History,
    pub storage: &'a dyn Storage,
    pub settings: &'a Settings,
    pub dialer: &'a Dialer,
    /// By the network's clock, in milliseconds since 1970.
    pub now: i64,
    /// The app is in the background.
    pub paused: bool,
    /// The mode on the board, with `changes` made.
    pub mode: Mode,
    /// What the board is to do.
    pub changes: Vec<BoardChange>,
}

impl<'a> Client<'a> {
    /// Opens, closes and sends whatever the state now calls for. It runs at the end of every change.
    pub fn catch_up(&mut self) {
        self.forget_names();
        let addresses: Vec<Address> =
            self.friend.kept.servers.iter().map(|server| server.address.clone()).collect();
        for address in &addresses {
            self.tend(address);
            self.send_all(address);
        }
    }

    /// The app is back from the background, where its connections may have died unnoticed.
    pub fn wake(&mut self) {
        for Server { line, .. } in &mut self.friend.kept.servers {
            line.try_afresh();
            if line.connection == Connection::Online {
                line.put(ClientFrame::new(0, Request::Ping), Purpose::Unheeded);
            }
        }
    }

    /// The account's own connection has heard that it sits at `codes`, perhaps from another device.
    pub fn hear_of_seats(&mut self, codes: &[InviteCode]) {
        let Some((address, ..)) = self.sign_in else { return };
        let is_kept = |code| self.friend.series_on(address).any(|series| series.heard.code == code);
        if !codes.iter().copied().all(is_kept) {
            self.look_at(address);
        }
    }

    /// Asks the server at `address` what it has of the player's.
    pub(super) fn look_at(&mut self, address: &Address) {
        if let Some(server) = self.friend.meet(address, self.now) {
            server.line.try_afresh();
            server.may_have_more |= server.line.connection != Connection::Online;
            server.met_at = self.now;
        }
    }

    pub(super) fn own_server(&self) -> Option<Address> {
        self.dialer.site.server(self.settings)
    }

    /// The token and the account, for the server that gave them and no other.
    pub(super) fn sign_in_at(&self, address: &Address) -> Option<(&'a Token, PlayerId)> {
        let (server, token, account) = self.sign_in?;
        (server == address).then_some((token, account))
    }

    pub(super) fn open_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.changes.push(BoardChange::Opened(mode));
    }

    /// Shows a change of the mode's board, if the mode is open.
    pub(super) fn show(&mut self, change: BoardChange) {
        if self.mode == Mode::Friend {
            self.changes.push(change);
        }
    }

    /// Shows a change in one series, if that is on the board.
    pub(super) fn show_in(&mut self, id: u32, change: Option<BoardChange>) {
        let is_shown = self.friend.shown().is_some_and(|series| series.id == id);
        change.filter(|_| is_shown).into_iter().for_each(|change| self.show(change));
    }

    /// Drops a series from the device.
    pub(super) fn forget(&mut self, id: u32) {
        if self.mode == Mode::Friend && self.friend.shown().is_some_and(|series| series.id == id) {
            self.open_mode(Mode::Classic);
        }
        self.friend.kept.chosen.take_if(|chosen| *chosen == id);
        self.friend.kept.series.retain(|series| series.id != id);
    }

    /// A friend's account is known to the player's account, and goes with it.
    fn forget_names(&mut self) {
        let signed_in = self.sign_in.map(|(server, _, account)| (server, Some(account)));
        for series in &mut self.friend.kept.series {
            if signed_in != Some((&series.server, series.account)) {
                series.seats_mut().for_each(|seat| seat.player = None);
            }
        }
    }

    fn send_all(&mut self, address: &Address) {
        let shown = self.friend.shown().filter(|_| self.mode == Mode::Friend).map(|it| it.id);
        let attempt = self.friend.attempt_on(address).map(|it| (it.id, it.request()));
        let Some(server) = self.friend.server(address) else { return };
        let line = &server.line;
        if line.connection != Connection::Online {
            return;
        }

        let mut due = Vec::new();
        for &Quit { code, resigns } in &server.quits {
            if !line.awaits(|sent| *sent == Purpose::Quit(code)) {
                let resign = |at| AddedRequest::Act { code, at, action: InviteAction::Resign };
                due.extend(resigns.map(|at| (Purpose::Unheeded, resign(at))));
                due.push((Purpose::Quit(code), AddedRequest::Quit { code }));
            }
        }
        due.extend(attempt.map(|(id, request)| (Purpose::Attempt(id), request)));
        for series in self.friend.series_on(address).filter(|series| series.closed.is_none()) {
            let (id, code) = (series.id, series.heard.code);
            // A watcher's place is scarce, and is asked for only while the game is in sight.
            let is_wanted = series.heard.seated || series.heard.made_here || shown == Some(id);
            if !series.is_followed {
                due.extend(is_wanted.then_some((Purpose::Follow(id), AddedRequest::Join { code })));
                continue;
            }
            // One step at a time, so that a refusal has no later step behind it.
            let is_busy = line.awaits(|it| matches!(it, Purpose::Step(of, _) if *of == id));
            if let Some(&step) = series.steps.first().filter(|_| !is_busy) {
                let request = AddedRequest::Act { code, at: step.at, action: step.action };
                due.push((Purpose::Step(id, step), request));
            }
        }
        due.retain(|&(it, _)| it == Purpose::Unheeded || !line.awaits(|&sent| sent == it));

        let Some(server) = self.friend.server_mut(address) else { return };
        for (purpose, request) in due {
            server.may_have_more |= matches!(purpose, Purpose::Attempt(_));
            server.line.put(ClientFrame::new(0, request), purpose);
        }
    }
}
