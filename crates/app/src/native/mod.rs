//! The system's own disk, clock, threads and sockets. Nothing else in the app reaches them.

mod folder;
mod heard;
mod sockets;
mod threads;

use std::time::{SystemTime, UNIX_EPOCH};

pub use folder::Folder;
pub use sockets::Sockets;
pub use threads::{Threads, Workers};

use crate::{App, Clock, Host};

impl App {
    /// As [`App::new`], with the system's threads and sockets.
    pub fn open(host: Host) -> App {
        threads::prepare();
        App::with_workers(host, Box::new(Threads))
    }

    /// As [`App::open`], with searches run by `workers`.
    pub fn with_workers(host: Host, workers: Box<dyn Workers>) -> App {
        App::new(host, Box::new(workers), Box::new(Sockets))
    }
}

/// The device's clock.
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
    }
}
