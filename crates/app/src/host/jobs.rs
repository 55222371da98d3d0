use mancala_engine::Stop;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Finding, Job,
    inbox::{Arrival, Sender},
    tasks::{Failed, Task},
};

/// Runs searches away from the app: on a thread, or in a browser's worker.
pub trait JobRunner: Send {
    /// Starts `job`, and returns without running it or reporting anything.
    fn start(&self, job: Job, reporter: Reporter);
}

/// Takes one job's findings back to the app.
pub struct Reporter {
    pub(crate) sender: Sender,
    pub(crate) task: Task,
}

/// Why a job could not be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum JobFailure {
    /// Its code or its data could not be downloaded.
    Download,
    /// It panicked, or its worker was lost or ran out of memory.
    Crash,
}

impl Reporter {
    /// The app acts on `finding` before this returns, unless the job is no longer wanted. A finding
    /// replaces the job's earlier ones, so a runner may pass over any but the last.
    pub fn report(&self, finding: Finding) {
        self.sender.send(Arrival::Finding(finding));
    }

    /// The job has ended unfinished. The app tells the player, who may have it started again.
    pub fn fail(&self, cause: JobFailure) {
        self.sender.send(Arrival::Failed(Box::new(Failed { task: self.task.clone(), cause })));
    }

    /// Raised once the job is no longer wanted. Ending it then spares the battery.
    pub fn stop(&self) -> &Stop {
        &self.sender.stop
    }
}
