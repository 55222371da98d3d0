//! The connection's life: opening, the requests under way, and trying again.

use std::{mem, time::Duration};

use mancala_protocol::{
    AddedRequest, AnyRequest, BossStars, ClientFrame, Features, GameId, Refusal, Request,
};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Client, Online,
    asked::{Asked, Purpose},
    dialer::OpenSocket,
    news,
    problem::Problem,
};
use crate::Dial;

/// Further authorities to trust, in the data folder.
const AUTHORITIES: &str = "authorities.pem";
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
    socket: Option<OpenSocket>,
    failures: u32,
    last_id: u32,
    sent: Vec<(u32, Asked)>,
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
        let index = self.sent.iter().position(|&(sent, _)| id.is_none_or(|id| id == sent))?;
        Some(self.sent.remove(index).1)
    }

    /// The requests that are on their way or being served, oldest first.
    pub fn sent(&self) -> impl DoubleEndedIterator<Item = &AnyRequest> {
        self.sent.iter().map(|(_, asked)| &asked.request)
    }

    /// Those, and then the ones that wait for a connection.
    pub fn under_way(&self) -> impl DoubleEndedIterator<Item = &AnyRequest> {
        self.sent().chain(self.held.iter().map(|asked| &asked.request))
    }

    /// Goes offline, and gives back every request that will now have no answer.
    pub fn close(&mut self, problem: Option<Problem>) -> Vec<Asked> {
        let Link { sent, held, features, .. } =
            mem::replace(self, Link { problem, ..Link::default() });
        let sent = sent.into_iter().map(|(_, asked)| asked.cut_off(&features));
        sent.chain(held).collect()
    }

    fn put(&mut self, mut frame: ClientFrame, asked: Asked) {
        let Some(OpenSocket { socket, .. }) = &self.socket else { return };
        self.last_id = self.last_id.wrapping_add(1);
        frame.id = self.last_id;
        socket.send(serde_json::to_string(&frame).expect("a request is plain data"));
        self.sent.push((frame.id, asked));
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
    let mut earlier = link.sent.iter_mut().map(|(_, sent)| sent).chain(&mut link.held);
    let latest = earlier.rfind(|earlier| matches!(earlier.purpose, Purpose::Page { .. }));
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
    let has_patience = playing || failures <= ATTEMPTS_OUT_OF_A_GAME;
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
    let authorities = client.storage.read(AUTHORITIES).ok().flatten().unwrap_or_default();
    let socket = match client.dialer.connect(Dial { url: address.url().into(), delay, authorities })
    {
        Ok(socket) => socket,
        // With no socket there is nothing to wait on, so the next try is the player's.
        Err(error) => {
            let problem = Problem::Unreachable { cause: error.kind().to_string() };
            for asked in client.online.link.close(Some(problem.clone())) {
                news::answer_page(client, asked, Err(problem.clone()));
            }
            return;
        }
    };
    let link = &mut client.online.link;
    link.socket = Some(socket);
    link.connection = connection;
    link.sent.clear();
    let hello = ClientFrame::hello(0);
    let asked = Asked::new(hello.request.clone(), Purpose::Hello);
    link.put(hello, asked);
}

fn delay(problem: &Problem, failures: u32, playing: bool, now: i64) -> Duration {
    let doubled = FIRST_DELAY * (1 << (failures - 1).min(ATTEMPTS_OUT_OF_A_GAME));
    let delay = match problem {
        Problem::Refused(Refusal::TooFast { seconds }) => Duration::from_secs((*seconds).into()),
        Problem::Refused(Refusal::Unavailable) if playing => Duration::from_secs(1),
        _ if playing => doubled.min(LONGEST_DELAY_IN_A_GAME),
        _ => doubled,
    };
    // So that the players of a node that died do not all come back in the same instant.
    delay.mul_f64(1.0 + now.rem_euclid(64) as f64 / 256.0)
}
