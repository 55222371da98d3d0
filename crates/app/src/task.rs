use std::sync::{Mutex, PoisonError, Weak};

use mancala_engine::Stop;

use crate::state::State;

/// The way to the state from another thread. It does not keep the app alive.
#[derive(Clone)]
pub(crate) struct Handle(Weak<Mutex<State>>);

impl Handle {
    pub fn new(state: Weak<Mutex<State>>) -> Handle {
        Handle(state)
    }

    /// Makes a change and commits it. `None` if the app has closed.
    pub fn change<R>(&self, make: impl FnOnce(&mut State) -> R) -> Option<R> {
        Some(change(&*self.0.upgrade()?, make))
    }
}

pub(crate) fn change<R>(state: &Mutex<State>, make: impl FnOnce(&mut State) -> R) -> R {
    // A panic in one command must not end the game for every later one.
    let mut state = state.lock().unwrap_or_else(PoisonError::into_inner);
    let result = make(&mut state);
    state.commit();
    result
}

/// Background work that belongs to one revision.
pub(crate) struct Task {
    handle: Handle,
    revision: u32,
    /// Raised once the result is no longer wanted. Poll it, for the battery's sake.
    pub stop: Stop,
}

impl Task {
    pub fn new(handle: Handle, revision: u32, stop: Stop) -> Task {
        Task { handle, revision, stop }
    }

    /// Makes a change, unless the board has moved on or the task was stopped.
    pub fn change(&self, make: impl FnOnce(&mut State)) {
        self.handle.change(|state| {
            if state.revision() == self.revision && !self.stop.is_stopped() {
                make(state);
            }
        });
    }
}
