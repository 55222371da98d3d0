use std::{
    io::{self, IsTerminal},
    sync::{
        Barrier,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use mancala_engine::Limit;

use crate::output;

/// Shows long work on standard error, and ends it on Ctrl-C. A process may make only one.
/// Each of the two takes a thread, and the work goes on without whichever cannot start.
pub struct Watch {
    limit: Limit,
    spinner: ProgressBar,
}

impl Watch {
    pub fn new() -> Result<Watch> {
        let limit = Limit::default();
        let stop = limit.stop.clone();
        // A handler without its thread would swallow Ctrl-C. With no handler, it ends the process.
        if thread::Builder::new().spawn(|| ()).is_ok_and(|trial| trial.join().is_ok()) {
            ctrlc::set_handler(move || stop.stop())
                .context("the system refuses a thread to listen for Ctrl-C")?;
        }
        Ok(Watch { limit, spinner: ProgressBar::new_spinner() })
    }

    /// Prints a line that stays.
    pub fn note(&self, line: String) {
        self.spinner.suspend(|| output::aside(line));
    }

    /// Runs `work`, which returns `None` if its limit ended it. A terminal gets one line that is
    /// rewritten, and a log a new line at ever longer intervals.
    pub fn run<T>(
        &self,
        status: impl Fn() -> String + Sync,
        work: impl FnOnce(&Limit) -> Option<T>,
    ) -> Result<T> {
        let started = Instant::now();
        let line = || format!("{} s, {}", started.elapsed().as_secs(), status());
        let (working, finished) = mpsc::channel::<()>();
        let running = &Barrier::new(2);
        let result = thread::scope(|scope| {
            let shower = thread::Builder::new().spawn_scoped(scope, move || {
                running.wait();
                let spinner = &self.spinner;
                spinner.reset();
                let mut wait = Duration::from_millis(if spinner.is_hidden() { 2000 } else { 200 });
                while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    if io::stderr().is_terminal() {
                        spinner.set_message(line());
                    } else {
                        output::aside(line());
                        wait = (2 * wait).min(Duration::from_secs(60));
                    }
                }
                spinner.finish_and_clear();
            });
            if shower.is_ok() {
                // A thread takes its memory as it starts, which must not be from under the tables.
                running.wait();
            }
            let _working = working;
            work(&self.limit)
        });
        result.with_context(|| format!("interrupted after {}", line()))
    }
}
