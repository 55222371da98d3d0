//! When a server is worth a connection, and what is done when that fails.

use std::{mem, time::Duration};

use mancala_protocol::{AddedRequest, ClientFrame, limits::IDLE_INVITATION};
use mancala_rules::Side;

use super::{
    Client, FriendProblem,
    series::Series,
    server::{Line, Purpose, Server},
};
use crate::{
    game_choice::GameChoice,
    inbox::Caller,
    modes::Mode,
    online::{
        Address, Problem,
        wire::{ATTEMPTS_OUT_OF_A_GAME, Connection, delay},
    },
};

/// A connection that no board waits for lets the launch go first.
const AFTER_THE_BOARD: Duration = Duration::from_millis(300);
/// How many connections an attempt outlasts: about six seconds' worth.
const REPEATS: u32 = 5;
/// A connection that broke sooner than this counts as one more failure.
const STEADY_MILLIS: i64 = 30_000;
/// A server that has not answered for this long is tried only when the player asks.
const FORGOTTEN_MILLIS: i64 = 2 * IDLE_INVITATION.as_millis() as i64;

impl Client<'_> {
    /// Opens or closes the connection to `address`.
    pub(super) fn tend(&mut self, address: &Address) {
        let is_urgent = self.is_awaited(address);
        let is_wanted =
            is_urgent || self.friend.server(address).is_some_and(|it| self.has_business(it));
        let token = self.sign_in_at(address).map(|(token, _)| token);
        let Some(Server { line, .. }) = self.friend.server_mut(address) else { return };
        // A connection lasts for one sign-in, so that no account's news is taken for another's.
        let has_said_who = line.ready_at.is_some() || line.awaits(|it| *it == Purpose::Introduce);
        if has_said_who && line.token.as_ref() != token {
            *line = Line::default();
        }
        if !mem::replace(&mut line.is_urgent, is_urgent) && is_urgent {
            line.try_afresh();
        }
        // The reply to an invitation that was called off says what to withdraw.
        if !is_wanted && !line.awaits(|purpose| matches!(purpose, Purpose::Attempt(_))) {
            *line = Line::default();
        } else if line.wire.is_none() && line.problem.is_none() {
            let delay = if is_urgent { Duration::ZERO } else { AFTER_THE_BOARD };
            self.dial(address, Connection::Connecting, delay);
        }
    }

    /// Whether the board, or an attempt, waits on the server.
    fn is_awaited(&self, address: &Address) -> bool {
        let shown = self.friend.shown().filter(|_| self.mode == Mode::Friend);
        self.friend.attempt_on(address).is_some()
            || shown.is_some_and(|series| series.server == *address && series.closed.is_none())
    }

    fn has_business(&self, server: &Server) -> bool {
        let open = || self.friend.series_on(&server.address).filter(|it| it.closed.is_none());
        let is_recent = self.now.saturating_sub(server.met_at) < FORGOTTEN_MILLIS;
        let has_errands = !server.quits.is_empty() || open().any(|it| !it.steps.is_empty());
        let is_unfinished =
            |it: &Series| it.heard.seated && (it.is_running() || it.rematch() == Some(Side::South));
        let has_news = server.may_have_more || open().any(is_unfinished);
        let is_listed = self.friend.is_list_open
            && (open().next().is_some() || self.sign_in_at(&server.address).is_some());
        // A rematch is often offered during the review, which keeps a connection and opens none.
        let is_reviewed = self.mode == Mode::Review
            && server.line.wire.is_some()
            && open().any(|it| it.heard.seated && Some(it.id) == self.friend.kept.chosen);
        let is_followed = is_listed || is_reviewed || is_recent && has_news;
        is_recent && has_errands || !self.paused && is_followed
    }

    fn dial(&mut self, address: &Address, connection: Connection, delay: Duration) {
        let caller = Caller::Invitations(address.clone());
        match self.dialer.connect(caller, address, delay, self.storage) {
            Ok(mut wire) => {
                wire.put(
                    ClientFrame::hello_for_invitations(0, GameChoice::VARIANTS),
                    Purpose::Hello,
                );
                let Some(Server { line, .. }) = self.friend.server_mut(address) else { return };
                (line.wire, line.connection) = (Some(wire), connection);
            }
            // With no socket there is nothing to wait on, so the next try is the player's.
            Err(problem) => self.give_up(address, FriendProblem::from(&problem)),
        }
    }

    /// Says who the player is. A key that is not stored would lose its seats with the app.
    pub(super) fn introduce(&mut self, address: &Address) {
        let (token, account) = self.sign_in_at(address).unzip();
        let Some(server) = self.friend.server_mut(address).filter(|it| it.is_stored) else {
            return self.give_up(address, FriendProblem::NotStored);
        };
        (server.line.token, server.line.account) = (token.cloned(), account);
        let request = AddedRequest::Introduce { key: server.key.clone(), token: token.cloned() };
        server.line.put(ClientFrame::new(0, request), Purpose::Introduce);
    }

    /// Closes the connection until the player does something that calls for it.
    pub(super) fn give_up(&mut self, address: &Address, problem: FriendProblem) {
        if let Some(Server { line, .. }) = self.friend.server_mut(address) {
            *line = Line { problem: Some(problem), is_urgent: line.is_urgent, ..Line::default() };
        }
        if self.friend.attempt_on(address).is_some() {
            self.fail(problem);
        }
    }

    /// The connection is over. Another is tried for as long as the player looks at the board, or
    /// has the app open with a step unsent, and otherwise a few times.
    pub(super) fn lose(&mut self, address: &Address, problem: Problem) {
        let (code, now) = (FriendProblem::from(&problem), self.now);
        if !problem.may_pass() {
            return self.give_up(address, code);
        }
        let attempt = self.friend.kept.attempt.as_mut();
        if let Some(attempt) = attempt.filter(|attempt| attempt.server.as_ref() == Some(address)) {
            use FriendProblem::{TooFast, Unreachable, Untrusted};
            attempt.failures += 1;
            // Only a connection that once stood can have carried the request.
            let never_stood = attempt.failures == 1 && matches!(code, Unreachable | Untrusted);
            if never_stood || code == TooFast || attempt.failures > REPEATS {
                self.fail(code);
            }
        }

        let is_watched = self.is_awaited(address) && !self.paused;
        let is_owed = self.friend.attempt_on(address).is_some()
            || !self.paused && self.friend.series_on(address).any(|it| !it.steps.is_empty());
        let Some(Server { line, .. }) = self.friend.server_mut(address) else { return };
        let was_steady = line.ready_at.is_some_and(|at| is_watched || now - at >= STEADY_MILLIS);
        let failures = if was_steady { 1 } else { line.failures.saturating_add(1) };
        *line =
            Line { problem: Some(code), failures, is_urgent: line.is_urgent, ..Line::default() };
        if is_watched || is_owed || failures <= ATTEMPTS_OUT_OF_A_GAME {
            let delay = delay(&problem, failures, is_watched, now);
            self.dial(address, Connection::Reconnecting, delay);
        }
    }
}
