//! What every connection to a server has, an account's or a guest's: a socket, the requests on it,
//! and the wait before another is tried.

use std::time::Duration;

use mancala_protocol::{ClientFrame, Refusal, Secret};
use serde::Serialize;
use ts_rs::TS;

use super::Problem;
use crate::{Socket, inbox::Wanted};

const FIRST_DELAY: Duration = Duration::from_millis(200);
const LONGEST_DELAY_IN_A_GAME: Duration = Duration::from_secs(3);
/// No server's word holds the app off for longer.
const LONGEST_WAIT_SECONDS: u32 = 3600;
/// Out of a game, after this many attempts (about a minute) the radio is left in peace.
pub(crate) const ATTEMPTS_OUT_OF_A_GAME: u32 = 8;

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

/// One socket, with an `Asked` for each request that awaits its answer. Dropping it closes the
/// socket, and nothing more is heard from it.
pub(crate) struct Wire<Asked> {
    socket: Box<dyn Socket>,
    _wanted: Wanted,
    last_id: u32,
    sent: Vec<(u32, Asked)>,
}

impl<Asked> Wire<Asked> {
    pub(super) fn new(socket: Box<dyn Socket>, wanted: Wanted) -> Wire<Asked> {
        Wire { socket, _wanted: wanted, last_id: 0, sent: Vec::new() }
    }

    /// Sends `frame` under the next id.
    pub fn put(&mut self, mut frame: ClientFrame, asked: Asked) {
        self.last_id = self.last_id.wrapping_add(1);
        frame.id = self.last_id;
        self.socket.send(serde_json::to_string(&frame).expect("a request is plain data"));
        self.sent.push((frame.id, asked));
    }

    /// The request that is being answered. Answers come in the order asked.
    pub fn answered(&mut self, id: Option<u32>) -> Option<Asked> {
        let index = self.sent.iter().position(|&(sent, _)| id.is_none_or(|id| id == sent))?;
        Some(self.sent.remove(index).1)
    }

    /// The requests that are on their way or being served, oldest first.
    pub fn sent(&self) -> impl DoubleEndedIterator<Item = &Asked> {
        self.sent.iter().map(|(_, asked)| asked)
    }

    pub fn sent_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Asked> {
        self.sent.iter_mut().map(|(_, asked)| asked)
    }

    /// Closes the socket, and gives back the requests that will now have no answer.
    pub fn close(self) -> impl Iterator<Item = Asked> {
        self.sent.into_iter().map(|(_, asked)| asked)
    }
}

/// How long to wait before connecting again, after this many `failures` in a row.
pub(crate) fn delay(problem: &Problem, failures: u32, playing: bool, now: i64) -> Duration {
    let doubled = FIRST_DELAY * (1 << (failures - 1).min(ATTEMPTS_OUT_OF_A_GAME));
    let delay = match problem {
        Problem::Refused(Refusal::TooFast { seconds }) => {
            Duration::from_secs((*seconds).clamp(1, LONGEST_WAIT_SECONDS).into())
        }
        Problem::Refused(Refusal::Unavailable) if playing => Duration::from_secs(1),
        _ if playing => doubled.min(LONGEST_DELAY_IN_A_GAME),
        _ => doubled,
    };
    // So that the players of a node that died do not all come back in the same instant.
    delay.mul_f64(1.0 + now.rem_euclid(64) as f64 / 256.0)
}

/// A random secret by which a server can know this device.
pub(crate) fn new_key() -> Secret {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    Secret::new(format!("{:032x}", u128::from_le_bytes(bytes)))
}
