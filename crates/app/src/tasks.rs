//! The jobs under way, and how long each is wanted.

use std::mem::{replace, take};

use crate::{
    Job, JobFailure, JobRunner, Reporter,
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

#[derive(Clone)]
pub(crate) struct Task {
    pub scope: Scope,
    pub job: Job,
}

pub(crate) struct Failed {
    pub task: Task,
    pub cause: JobFailure,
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
    /// Those that ended unfinished, and have not been started again.
    failed: Vec<Failed>,
}

impl Tasks {
    pub fn new(runner: Box<dyn JobRunner>, inbox: Inbox) -> Tasks {
        Tasks { runner, inbox, scopes: Default::default() }
    }

    /// True the first time since `scope` was stopped, when its jobs are due to be started.
    pub fn begin(&mut self, scope: Scope) -> bool {
        !replace(&mut self.scopes[scope as usize].is_begun, true)
    }

    pub fn start(&mut self, scope: Scope, job: Job) {
        let running = &mut self.scopes[scope as usize];
        running.failed.retain(|failed| failed.task.job != job);
        let sender = self.inbox.sender(&running.wanted);
        self.runner.start(job.clone(), Reporter { sender, task: Task { scope, job } });
    }

    pub fn note(&mut self, failed: Failed) {
        self.scopes[failed.task.scope as usize].failed.push(failed);
    }

    /// Why a job that is still wanted is not running.
    pub fn failure(&self) -> Option<JobFailure> {
        self.scopes.iter().find_map(|running| running.failed.first()).map(|failed| failed.cause)
    }

    pub fn take_failed(&mut self) -> Vec<Task> {
        let failed = self.scopes.iter_mut().flat_map(|running| take(&mut running.failed));
        failed.map(|failed| failed.task).collect()
    }

    pub fn stop(&mut self, scope: Scope) {
        self.scopes[scope as usize] = Running::default();
    }
}
