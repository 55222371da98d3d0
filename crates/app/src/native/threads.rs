//! A thread for each search, and one in reserve for when the system will start no more.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        LazyLock,
        mpsc::{self, SendError, Sender},
    },
    thread::Builder,
};

use crate::{Job, JobFailure, JobRunner, Reporter};

/// Runs work away from the caller, in this process.
pub trait Workers: Send {
    /// Starts `work` and returns without running it on this thread.
    fn start(&self, work: Box<dyn FnOnce() + Send>);
}

impl JobRunner for Box<dyn Workers> {
    fn start(&self, job: Job, reporter: Reporter) {
        let work = move || {
            let run = || job.run(reporter.stop(), |finding| reporter.report(finding));
            if catch_unwind(AssertUnwindSafe(run)).is_err() {
                reporter.fail(JobFailure::Crash);
            }
        };
        Workers::start(&**self, Box::new(work));
    }
}

/// A thread for each search, so that nothing runs while the app is idle.
pub struct Threads;

impl Workers for Threads {
    /// Runs `work` on a new thread, or else in its turn on the reserve thread.
    fn start(&self, work: Work) {
        start_on(Builder::new(), work);
    }
}

type Work = Box<dyn FnOnce() + Send>;

/// The queue of a thread that sleeps until there is work that got no thread of its own.
static RESERVE: LazyLock<Sender<Work>> = LazyLock::new(|| {
    let (queue, waiting) = mpsc::channel::<Work>();
    // A panic in one search must not end those behind it.
    let serve = || waiting.into_iter().for_each(|work| drop(catch_unwind(AssertUnwindSafe(work))));
    Builder::new().spawn(serve).expect("the system grants the app one thread at launch");
    queue
});

/// Starts the reserve thread. Called at launch, before anything can have used up the memory.
pub(super) fn prepare() {
    LazyLock::force(&RESERVE);
}

fn start_on(thread: Builder, work: Work) {
    // The work is sent after the thread, since a thread that fails to start drops what it was given.
    let (sender, receiver) = mpsc::channel::<Work>();
    let _ = thread.spawn(|| receiver.into_iter().for_each(|work| work()));
    if let Err(SendError(work)) = sender.send(work) {
        RESERVE.send(work).expect("the reserve thread never ends");
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn work_that_gets_no_thread_runs_in_turn_on_the_reserve_even_after_a_panic() {
        let refused = || Builder::new().stack_size(usize::MAX / 4);
        assert!(refused().spawn(|| ()).is_err());
        let (done, results) = mpsc::channel();
        for search in 0..3 {
            let done = done.clone();
            let work = move || {
                assert_ne!(search, 1, "this search is meant to panic");
                done.send((search, thread::current().id())).unwrap();
            };
            start_on(refused(), Box::new(work));
        }
        drop(done);
        let results: Vec<_> = results.iter().collect();
        let reserve = results[0].1;
        assert_eq!(results, [(0, reserve), (2, reserve)]);
        assert_ne!(reserve, thread::current().id());
    }
}
