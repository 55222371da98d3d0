//! What the app takes from the world outside it.

mod jobs;
mod network;

use std::io;

pub use jobs::{JobFailure, JobRunner, Reporter};
pub use network::{Dial, Hangup, Network, Socket, SocketListener};

use crate::Storage;

/// The device: where the app keeps things, and what day it is there.
pub struct Host {
    /// Games, statistics and progress.
    pub storage: Box<dyn Storage>,
    /// Settings, whose loss costs no game.
    pub preferences: Box<dyn PreferenceStore>,
    /// The date, and the source of each game's seed.
    pub clock: Box<dyn Clock>,
}

/// Keeps one JSON value.
pub trait PreferenceStore: Send {
    /// The value last saved, if it can be read.
    fn load(&self) -> Option<serde_json::Value>;
    /// Replaces the value.
    fn save(&self, value: serde_json::Value) -> io::Result<()>;
}

/// Tells the time.
pub trait Clock: Send {
    /// Milliseconds since 1970 began in UTC.
    fn now(&self) -> i64;
}
