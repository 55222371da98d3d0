//! The connection's life: opening, the requests under way, and trying again.

use std::{mem, time::Duration};

use mancala_protocol::{
    AddedRequest, AnyRequest, BossStars, ClientFrame, Feature, Features, GameId, Refusal, Request,
};

pub(super) use super::wire::Connection;
use super::{
    Client, Online,
    asked::{Asked, Purpose},
    news,
    problem::Problem,
    wire::{ATTEMPTS_OUT_OF_A_GAME, Wire, delay},
};
use crate::{game_choice::GameChoice, inbox::Caller};

#[derive(Default)]
pub(super) struct Link {
    pub connection: Connection,
    /// Why it is down.
    pub problem: Option<Problem>,
    /// What the server has said that it understands.
    pub features: Features,
    /// The last move sent on this connection, by its game and ply.
    pub move_sent: Option<(GameId, u32)>,
    pub stars_sent: BossStars,
    pub history_asked: bool,
    wire: Option<Wire<Asked>>,
    failures: u32,
    /// Asked before the connection was ready.
    held: Vec<Asked>,
}

impl Link {
    /// Whether it is down only because nobody has asked.
    pub fn is_idle(&self) -> bool {
        self.connection == Connection::Offline && self.problem.is_none()
    }

    /// Sends at once and as it is, on whatever socket there is.
    pub fn send(&mut self, request: impl Into<AnyRequest>, purpose: Purpose) {
        let asked = Asked::new(request, purpose);
        self.put(ClientFrame::new(0, asked.request.clone()), asked);
    }

    /// Sends a request whose answer does not matter. It never opens a connection.
    pub fn tell(&mut self, request: Request) {
        if self.connection == Connection::Online {
            self.send(request, Purpose::Unheeded);
        }
    }

    /// The request that is being answered. Answers come in the order asked.
    pub fn answered(&mut self, id: Option<u32>) -> Option<Asked> {
        self.wire.as_mut()?.answered(id)
    }

    /// The requests that are on their way or being served, oldest first.
    pub fn sent(&self) -> impl DoubleEndedIterator<Item = &AnyRequest> {
        self.wire.iter().flat_map(Wire::sent).map(|asked| &asked.request)
    }

    /// Those, and then the ones that wait for a connection.
    pub fn under_way(&self) -> impl DoubleEndedIterator<Item = &AnyRequest> {
        self.sent().chain(self.held.iter().map(|asked| &asked.request))
    }

    /// Goes offline, and gives back every request that will now have no answer.
    pub fn close(&mut self, problem: Option<Problem>) -> Vec<Asked> {
        let Link { wire, held, features, .. } =
            mem::replace(self, Link { problem, ..Link::default() });
        let sent = wire.into_iter().flat_map(Wire::close).map(|asked| asked.cut_off(&features));
        sent.chain(held).collect()
    }

    fn put(&mut self, frame: ClientFrame, asked: Asked) {
        if let Some(wire) = &mut self.wire {
            wire.put(frame, asked);
        }
    }
}

/// Sends at once, in the words that this server knows.
pub(super) fn dispatch(online: &mut Online, asked: Asked) {
    let frame = asked.frame(online);
    online.link.put(frame, asked);
}

pub(super) fn become_ready(online: &mut Online) {
    online.link.connection = Connection::Online;
    online.link.problem = None;
    online.link.failures = 0;
    for asked in mem::take(&mut online.link.held) {
        dispatch(online, asked);
    }
}

/// Connects now, unless that is done or under way.
pub(super) fn connect(client: &mut Client) {
    if matches!(client.online.link.connection, Connection::Offline | Connection::Reconnecting) {
        client.online.link.problem = None;
        open(client, Connection::Connecting, Duration::ZERO);
    }
}

/// Sends a request, connecting first if need be. If that attempt fails, so does the request.
pub(super) fn ask(client: &mut Client, asked: Asked) {
    let link = &mut client.online.link;
    let earlier = link.wire.iter_mut().flat_map(Wire::sent_mut).chain(&mut link.held);
    let latest = earlier.rev().find(|earlier| matches!(earlier.purpose, Purpose::Page { .. }));
    if latest.is_some_and(|latest| latest.take_twin(&asked)) {
        return;
    }
    if link.connection == Connection::Online {
        dispatch(client.online, asked);
    } else {
        link.held.push(asked);
        connect(client);
    }
}

/// Gives up the connection, and opens another if there is a session to resume or a request to
/// send again.
pub(super) fn lose(client: &mut Client, problem: Problem) {
    let online = &mut *client.online;
    let failures = online.link.failures + 1;
    // A server drops a visitor who has not signed in, and the next request connects again.
    let is_routine = online.session.is_none() && problem == Refusal::Idle.into();
    online.early.clear();
    online.rivals_asked &= !online
        .link
        .sent()
        .any(|sent| matches!(sent, AnyRequest::Added(AddedRequest::Rivals { .. })));
    online.follow_search(None);
    if let Some(game) = online.game_mut() {
        game.lose_touch(client.now);
    }
    for mut asked in online.link.close((!is_routine).then(|| problem.clone())) {
        if problem.may_pass() && asked.try_again() {
            client.online.link.held.push(asked);
        } else {
            let problem = if asked.may_have_worked() { Problem::Dropped } else { problem.clone() };
            news::answer_page(client, asked, Err(problem));
        }
    }

    let playing = client.online.is_playing();
    let is_awaited = playing || client.online.invitations.expects_challenge;
    let has_patience = is_awaited || failures <= ATTEMPTS_OUT_OF_A_GAME;
    let resumes = client.online.session.is_some() && problem.may_pass() && has_patience;
    if resumes || !client.online.link.held.is_empty() {
        client.online.link.failures = failures;
        open(client, Connection::Reconnecting, delay(&problem, failures, playing, client.now));
    }
}

fn open(client: &mut Client, connection: Connection, delay: Duration) {
    let Some(address) = client.online.address.clone() else {
        return lose(client, Problem::BadAddress);
    };
    let wire = match client.dialer.connect(Caller::Account, &address, delay, client.storage) {
        Ok(wire) => wire,
        // With no socket there is nothing to wait on, so the next try is the player's.
        Err(problem) => {
            for asked in client.online.link.close(Some(problem.clone())) {
                news::answer_page(client, asked, Err(problem.clone()));
            }
            return;
        }
    };
    let link = &mut client.online.link;
    link.wire = Some(wire);
    link.connection = connection;
    let hello = ClientFrame::hello(0)
        .playing(GameChoice::VARIANTS)
        .with(Feature::Seats)
        .with(Feature::Rankings);
    let asked = Asked::new(hello.request.clone(), Purpose::Hello);
    link.put(hello, asked);
}
