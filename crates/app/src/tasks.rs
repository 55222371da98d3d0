//! The jobs under way, and how long each is wanted.

use std::mem::replace;

use crate::{
    Job, JobRunner, Reporter,
    inbox::{Inbox, Wanted},
};

/// What a job is about. It is stopped, and its findings dropped, when that leaves the board.
#[derive(Clone, Copy)]
pub(crate) enum Scope {
    Position,
    Game,
    /// Nothing on the board, so it lasts as long as the app.
    App,
}

pub(crate) struct Tasks {
    runner: Box<dyn JobRunner>,
    inbox: Inbox,
    /// By [`Scope`].
    scopes: [Running; 3],
}

#[derive(Default)]
struct Running {
    wanted: Wanted,
    is_begun: bool,
}

impl Tasks {
    pub fn new(runner: Box<dyn JobRunner>, inbox: Inbox) -> Tasks {
        Tasks { runner, inbox, scopes: Default::default() }
    }

    /// True the first time since `scope` was stopped, when its jobs are due to be started.
    pub fn begin(&mut self, scope: Scope) -> bool {
        !replace(&mut self.scopes[scope as usize].is_begun, true)
    }

    pub fn start(&self, scope: Scope, job: Job) {
        self.runner.start(job, Reporter(self.inbox.sender(&self.scopes[scope as usize].wanted)));
    }

    pub fn stop(&mut self, scope: Scope) {
        self.scopes[scope as usize] = Running::default();
    }
}
