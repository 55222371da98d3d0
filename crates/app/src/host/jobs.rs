use mancala_engine::Stop;

use crate::{
    Finding, Job,
    inbox::{Arrival, Sender},
};

/// Runs searches away from the app: on a thread, or in a browser's worker.
pub trait JobRunner: Send {
    /// Starts `job`, and returns without running it or reporting anything.
    fn start(&self, job: Job, reporter: Reporter);
}

/// Takes one job's findings back to the app.
pub struct Reporter(pub(crate) Sender);

impl Reporter {
    /// The app acts on `finding` before this returns, unless the job is no longer wanted.
    pub fn report(&self, finding: Finding) {
        self.0.send(Arrival::Finding(finding));
    }

    /// Raised once the job is no longer wanted. Ending it then spares the battery.
    pub fn stop(&self) -> &Stop {
        &self.0.stop
    }
}
