//! What the app takes from outside, with no system beneath it.

use std::{
    cell::RefCell,
    collections::HashMap,
    io::{self, ErrorKind},
    sync::{Mutex, mpsc::Sender},
};

use mancala_app::{
    Clock, Dial, Job, JobRunner, Network, PreferenceStore, Reporter, Socket, SocketListener,
    Storage,
};
use serde_json::Value;

#[derive(Default)]
pub struct Files(Mutex<HashMap<String, Vec<u8>>>);

impl Storage for Files {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.lock().unwrap().remove(from).ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn is_taken(&self) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Preferences(RefCell<Option<Value>>);

impl PreferenceStore for Preferences {
    fn load(&self) -> Option<Value> {
        self.0.borrow().clone()
    }

    fn save(&self, value: Value) -> io::Result<()> {
        self.0.replace(Some(value));
        Ok(())
    }
}

pub struct StoppedClock(pub i64);

impl Clock for StoppedClock {
    fn now(&self) -> i64 {
        self.0
    }
}

/// Keeps each job until JavaScript takes it to the worker.
pub struct Queue(pub Sender<(Job, Reporter)>);

impl JobRunner for Queue {
    fn start(&self, job: Job, reporter: Reporter) {
        self.0.send((job, reporter)).expect("the queue lasts as long as the app");
    }
}

pub struct NoNetwork(pub i64);

impl Network for NoNetwork {
    fn connect(&self, _: Dial, _: SocketListener) -> io::Result<Box<dyn Socket>> {
        Err(ErrorKind::Unsupported.into())
    }

    fn now(&self) -> i64 {
        self.0
    }
}
