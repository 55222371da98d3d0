//! The way back into the app, for what happens outside it.

use std::sync::Arc;

use mancala_engine::Stop;
use mancala_protocol::ServerFrame;

use crate::{
    Finding,
    online::{Address, Problem},
    tasks::Failed,
};

/// What comes in without a command.
pub(crate) enum Arrival {
    Finding(Finding),
    Failed(Box<Failed>),
    /// A message from the server, or what ended the connection.
    FromServer(Caller, Result<Box<ServerFrame>, Problem>),
}

/// Whose connection it is.
#[derive(Clone)]
pub(crate) enum Caller {
    Account,
    Invitations(Address),
}

type Receive = dyn Fn(Arrival, &Stop) + Send + Sync;

#[derive(Clone)]
pub(crate) struct Inbox(Arc<Receive>);

impl Inbox {
    /// `receive` must pass over an arrival whose flag is raised.
    pub fn new(receive: impl Fn(Arrival, &Stop) + Send + Sync + 'static) -> Inbox {
        Inbox(Arc::new(receive))
    }

    /// A sender whose arrivals are taken for as long as `wanted` lives.
    pub fn sender(&self, wanted: &Wanted) -> Sender {
        Sender { inbox: self.clone(), stop: wanted.0.clone() }
    }
}

/// Dropping it stops the work of its senders, and nothing more is heard from them.
#[derive(Default)]
pub(crate) struct Wanted(Stop);

impl Drop for Wanted {
    fn drop(&mut self) {
        self.0.stop();
    }
}

#[derive(Clone)]
pub(crate) struct Sender {
    inbox: Inbox,
    pub stop: Stop,
}

impl Sender {
    pub fn send(&self, arrival: Arrival) {
        self.inbox.0(arrival, &self.stop);
    }
}
