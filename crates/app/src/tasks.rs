//! The jobs under way, and how long each is wanted.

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
    /// By [`Scope`]. `None` until the scope is begun.
    wanted: [Option<Wanted>; 3],
}

impl Tasks {
    pub fn new(runner: Box<dyn JobRunner>, inbox: Inbox) -> Tasks {
        Tasks { runner, inbox, wanted: Default::default() }
    }

    /// True the first time since `scope` was stopped, when its jobs are due to be started.
    pub fn begin(&mut self, scope: Scope) -> bool {
        let is_new = self.wanted[scope as usize].is_none();
        self.wanted[scope as usize].get_or_insert_default();
        is_new
    }

    pub fn start(&mut self, scope: Scope, job: Job) {
        let wanted = self.wanted[scope as usize].get_or_insert_default();
        self.runner.start(job, Reporter(self.inbox.sender(wanted)));
    }

    pub fn stop(&mut self, scope: Scope) {
        self.wanted[scope as usize] = None;
    }
}
