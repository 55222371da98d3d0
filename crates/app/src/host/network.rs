use std::{io, time::Duration};

use crate::{
    inbox::{Arrival, Caller, Sender},
    online::Problem,
};

/// Opens WebSockets to a server.
pub trait Network: Send {
    /// Starts to connect, and returns without telling `listener` anything.
    fn connect(&self, dial: Dial, listener: SocketListener) -> io::Result<Box<dyn Socket>>;

    /// The time by which online clocks count, in milliseconds since 1970 began in UTC. The host's
    /// [`Clock`](crate::Clock) may stand still to make games repeatable, but a server's runs on.
    fn now(&self) -> i64;

    /// In a browser, the address that the page was loaded from. Links lead there, and the default
    /// server is beside it.
    fn page(&self) -> Option<String> {
        None
    }
}

/// Where and when to connect.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dial {
    /// A `ws://` or `wss://` address.
    pub url: String,
    /// How long to wait first.
    pub delay: Duration,
    /// Further authorities to trust, as PEM text, for a server with a certificate of its own.
    pub authorities: Vec<u8>,
}

/// One connection. Dropping it closes the connection, or calls it off if it has not opened.
pub trait Socket: Send {
    /// Sends a message without waiting. Those sent before the connection opens go out first.
    fn send(&self, text: String);
}

/// Why a connection is over. A `cause` is in the system's words, which no player is shown.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hangup {
    /// It never opened.
    Unreachable { cause: String },
    /// The server's certificate was not accepted.
    Untrusted { cause: String },
    /// A browser would not open an unencrypted connection from an encrypted page.
    Insecure,
    /// It was closed, broke, or fell silent.
    Dropped,
}

/// Takes what happens on one socket back to the app. Once the socket is dropped it does nothing.
pub struct SocketListener(pub(crate) Sender, pub(crate) Caller);

impl SocketListener {
    /// A message has come. The app acts on it before this returns.
    pub fn hear(&self, text: &str) {
        let heard = serde_json::from_slice(text.as_bytes()).map_err(|_| Problem::Garbled);
        self.0.send(Arrival::FromServer(self.1.clone(), heard));
    }

    /// The connection is over.
    pub fn hang_up(self, why: Hangup) {
        self.0.send(Arrival::FromServer(self.1, Err(why.into())));
    }
}
