use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use mancala_app::{Job, JobFailure, JobRunner, Reporter};
use wasm_bindgen::prelude::*;

use crate::outside::outside;

thread_local! {
    static RUNNING: RefCell<BTreeMap<u32, Rc<Reporter>>> = RefCell::default();
}

/// Hands each job to the page, which has the workers that run them.
pub struct Runner;

impl JobRunner for Runner {
    fn start(&self, job: Job, reporter: Reporter) {
        // So that the job does not queue behind one that it has replaced.
        stop_unwanted();
        let order = serde_json::to_string(&job.order()).expect("an order is plain data");
        let id = outside().start_job(&order);
        RUNNING.with_borrow_mut(|running| running.insert(id, Rc::new(reporter)));
    }
}

/// Another worker cannot see a job's stop flag, so call this after anything that may raise one.
pub fn stop_unwanted() {
    RUNNING.with_borrow_mut(|running| {
        let unwanted = running.extract_if(.., |_, reporter| reporter.stop().is_stopped());
        unwanted.for_each(|(id, _)| outside().stop_job(id));
    });
}

#[wasm_bindgen(js_name = takeFinding)]
pub fn take_finding(job: u32, finding: &str) -> Result<(), JsError> {
    if let Some(reporter) = RUNNING.with_borrow(|running| running.get(&job).cloned()) {
        reporter.report(serde_json::from_slice(finding.as_bytes())?);
        stop_unwanted();
    }
    Ok(())
}

/// `failure` is a [`JobFailure`], as the page names it.
#[wasm_bindgen(js_name = endJob)]
pub fn end_job(job: u32, failure: Option<String>) {
    let reporter = RUNNING.with_borrow_mut(|running| running.remove(&job));
    if let Some((reporter, failure)) = reporter.zip(failure) {
        reporter.fail(if failure == "download" { JobFailure::Download } else { JobFailure::Crash });
        stop_unwanted();
    }
}
