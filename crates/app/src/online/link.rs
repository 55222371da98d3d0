//! The connection's life: opening, the requests under way, and trying again.

use std::{mem, time::Duration};

use mancala_protocol::{BossStars, ClientMessage, GameId, Refusal, Request, VERSION};
use serde::Serialize;
use ts_rs::TS;

use super::{news, problem::Problem, socket::Socket};
use crate::{Clock, SystemClock, state::State};

const FIRST_DELAY: Duration = Duration::from_millis(200);
/// The player's clock runs meanwhile.
const LONGEST_DELAY_IN_A_GAME: Duration = Duration::from_secs(3);
/// Out of a game, after this many attempts (about a minute) the radio is left in peace.
const ATTEMPTS_OUT_OF_A_GAME: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Connection {
    /// There is none, and none is being tried.
    #[default]
    Offline,
    Connecting,
    /// Greeted, and signed in if there is a session.
    Online,
    /// It failed, and is being tried again.
    Reconnecting,
}

/// What to do with a request's answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Hello,
    Resume,
    Move,
    History,
    /// Nothing: what matters of it arrives as events.
    Unheeded,
    /// Hand it to the page.
    Page {
        ticket: u32,
        signs_out: SignsOut,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SignsOut {
    No,
    IfDone,
    /// A player can always leave this device, even with the server out of reach.
    Regardless,
}

#[derive(Default)]
pub(super) struct Link {
    pub connection: Connection,
    /// Why it is down.
    pub problem: Option<Problem>,
    /// The last move sent on this connection, by its game and ply.
    pub move_sent: Option<(GameId, u32)>,
    pub stars_sent: BossStars,
    socket: Option<Socket>,
    failures: u32,
    last_id: u32,
    sent: Vec<(u32, Purpose)>,
    /// Asked before the connection was ready.
    held: Vec<(Request, Purpose)>,
}

impl Link {
    /// Whether it is down only because nobody has asked.
    pub fn is_idle(&self) -> bool {
        self.connection == Connection::Offline && self.problem.is_none()
    }

    /// Sends at once, on whatever socket there is.
    pub fn send(&mut self, request: Request, purpose: Purpose) {
        let Some(socket) = &self.socket else { return };
        self.last_id = self.last_id.wrapping_add(1);
        let message = ClientMessage { id: self.last_id, request };
        socket.send(serde_json::to_string(&message).expect("a request is plain data"));
        self.sent.push((message.id, purpose));
    }

    /// Sends a request whose answer does not matter. It never opens a connection.
    pub fn tell(&mut self, request: Request) {
        if self.connection == Connection::Online {
            self.send(request, Purpose::Unheeded);
        }
    }

    /// The purpose of the request that is being answered. Answers come in the order asked.
    pub fn answered(&mut self, id: Option<u32>) -> Option<Purpose> {
        let index = self.sent.iter().position(|&(sent, _)| id.is_none_or(|id| id == sent))?;
        Some(self.sent.remove(index).1)
    }

    pub fn become_ready(&mut self) {
        self.connection = Connection::Online;
        self.problem = None;
        self.failures = 0;
        for (request, purpose) in mem::take(&mut self.held) {
            self.send(request, purpose);
        }
    }

    /// Goes offline, and gives back every request that will now have no answer.
    pub fn close(&mut self, problem: Option<Problem>) -> Vec<Purpose> {
        let Link { sent, held, .. } = mem::replace(self, Link { problem, ..Link::default() });
        let sent = sent.into_iter().map(|(_, purpose)| purpose);
        sent.chain(held.into_iter().map(|(_, purpose)| purpose)).collect()
    }
}

/// Connects now, unless that is done or under way.
pub(super) fn connect(state: &mut State) {
    if matches!(state.online.link.connection, Connection::Offline | Connection::Reconnecting) {
        state.online.link.problem = None;
        open(state, Connection::Connecting, Duration::ZERO);
    }
}

/// Sends a request, connecting first if need be. If that attempt fails, so does the request.
pub(super) fn ask(state: &mut State, request: Request, purpose: Purpose) {
    let link = &mut state.online.link;
    if link.connection == Connection::Online {
        link.send(request, purpose);
    } else {
        link.held.push((request, purpose));
        connect(state);
    }
}

/// Gives up the connection, and opens another if there is a session to resume.
pub(super) fn lose(state: &mut State, problem: Problem) {
    let online = &mut state.online;
    let failures = online.link.failures + 1;
    // A server drops a visitor who has not signed in, and the next request connects again.
    let is_routine = online.session.is_none() && problem == Refusal::Idle.into();
    online.search = None;
    online.early.clear();
    for purpose in online.link.close((!is_routine).then(|| problem.clone())) {
        news::answer_page(state, purpose, Err(problem.clone()));
    }

    let playing = state.online.is_playing();
    let has_patience = playing || failures <= ATTEMPTS_OUT_OF_A_GAME;
    if state.online.session.is_some() && problem.may_pass() && has_patience {
        state.online.link.failures = failures;
        open(state, Connection::Reconnecting, delay(&problem, failures, playing));
    }
}

fn open(state: &mut State, connection: Connection, delay: Duration) {
    let Some(address) = state.online.address.clone() else {
        return lose(state, Problem::BadAddress);
    };
    let socket = Socket::open(state, address, delay);
    let link = &mut state.online.link;
    link.socket = Some(socket);
    link.connection = connection;
    link.sent.clear();
    link.send(Request::Hello { version: VERSION }, Purpose::Hello);
}

fn delay(problem: &Problem, failures: u32, playing: bool) -> Duration {
    let doubled = FIRST_DELAY * (1 << (failures - 1).min(ATTEMPTS_OUT_OF_A_GAME));
    let delay = match problem {
        Problem::Refused(Refusal::TooFast { seconds }) => Duration::from_secs((*seconds).into()),
        Problem::Refused(Refusal::Unavailable) if playing => Duration::from_secs(1),
        _ if playing => doubled.min(LONGEST_DELAY_IN_A_GAME),
        _ => doubled,
    };
    // So that the players of a node that died do not all come back in the same instant.
    delay.mul_f64(1.0 + SystemClock.now().rem_euclid(64) as f64 / 256.0)
}
