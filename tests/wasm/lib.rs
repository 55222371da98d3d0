//! The app as a browser would hold it. One instance of this module is the app, another runs its
//! jobs, and only JSON passes between them.

mod outside;

use std::sync::mpsc::{Receiver, channel};

use mancala_app::{App, Host, Job, Reporter, Update};
use outside::{Files, NoNetwork, Preferences, Queue, StoppedClock};
use serde_json::{from_str, to_string};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

/// Otherwise a panic says only "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}

#[wasm_bindgen]
pub struct Mancala {
    app: App,
    updates: Receiver<Update>,
    jobs: Receiver<(Job, Reporter)>,
    /// For the job that was taken last.
    reporter: Option<Reporter>,
}

#[wasm_bindgen]
impl Mancala {
    /// An app with nothing stored, whose clock stands at `time`.
    #[wasm_bindgen(constructor)]
    pub fn new(time: i64) -> Mancala {
        let host = Host {
            storage: Box::new(Files::default()),
            preferences: Box::new(Preferences::default()),
            clock: Box::new(StoppedClock(time)),
        };
        let (queue, jobs) = channel();
        let app = App::new(host, Box::new(Queue(queue)), Box::new(NoNetwork(time)));
        let (listener, updates) = channel();
        app.connect(move |update| drop(listener.send(update)));
        Mancala { app, updates, jobs, reporter: None }
    }

    pub fn send(&self, command: &str) -> Result<String, JsError> {
        Ok(to_string(&self.app.send(from_str(command)?)?)?)
    }

    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update(&self) -> Result<Option<String>, JsError> {
        Ok(self.updates.try_recv().ok().as_ref().map(to_string).transpose()?)
    }

    #[wasm_bindgen(js_name = takeJob)]
    pub fn take_job(&mut self) -> Result<Option<String>, JsError> {
        let Ok((job, reporter)) = self.jobs.try_recv() else { return Ok(None) };
        self.reporter = Some(reporter);
        Ok(Some(to_string(&job)?))
    }

    pub fn report(&self, finding: &str) -> Result<(), JsError> {
        let reporter = self.reporter.as_ref().ok_or_else(|| JsError::new("no job was taken"))?;
        reporter.report(from_str(finding)?);
        Ok(())
    }
}

/// Runs a job to its end, and gives its findings in order.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<Vec<String>, JsError> {
    let mut findings = Vec::new();
    from_str::<Job>(job)?.run(&Default::default(), |finding| findings.push(finding));
    Ok(findings.iter().map(to_string).collect::<Result<_, _>>()?)
}
