//! The app's searches, for a worker of their own. `ui/web/jobs/worker.ts` loads this.
//!
//! Work is first prepared and then [`run`], since only a call that passes no text can be suspended.
#![cfg(target_family = "wasm")]

mod pace;

use std::cell::RefCell;

use mancala_app::Job;
use mancala_engine::{Book, Goal, Limit, Solver, Stop, Weights};
use mancala_rules::Position;
use serde_json::{from_str, to_string};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_finding(finding: &str);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

type Work = Box<dyn Fn(&Stop)>;

thread_local! {
    static PREPARED: RefCell<Option<Work>> = RefCell::default();
}

/// Otherwise a panic says only "unreachable".
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// Takes a file that the job's `Order` names.
#[wasm_bindgen(js_name = supplyWeights)]
pub fn supply_weights(name: &str, bytes: Vec<u8>) {
    Weights::supply(name, bytes);
}

/// Takes Master's book, if the job's `Order` asks for it.
#[wasm_bindgen(js_name = supplyBook)]
pub fn supply_book(text: String) {
    Book::supply(text);
}

/// The job is JSON, and so is each finding, which is posted as it is made.
#[wasm_bindgen(js_name = prepareJob)]
pub fn prepare_job(job: &str) -> Result<(), JsError> {
    let job: Job = from_str(job)?;
    let post = |finding| post_finding(&to_string(&finding).expect("a finding is plain data"));
    PREPARED.set(Some(Box::new(move |stop| job.clone().run(stop, post))));
    Ok(())
}

/// A proof as `mancala-cli bench` makes it, so that the two can be compared. Its finding is the
/// number of nodes.
#[wasm_bindgen(js_name = prepareProof)]
pub fn prepare_proof(rules: &str, position: &str, megabytes: usize) -> Result<(), JsError> {
    let rules = rules.parse()?;
    let position = Position::parse(position, rules)?;
    PREPARED.set(Some(Box::new(move |stop| {
        let mut solver = Solver::new(megabytes);
        solver.best(
            rules,
            &position,
            Goal::Margin,
            &Limit { stop: stop.clone(), ..Limit::default() },
        );
        post_finding(&solver.progress().nodes().to_string());
    })));
    Ok(())
}

/// Does the work that was prepared last, or one slice of it. True if it is finished.
#[wasm_bindgen]
pub fn run(one_slice: bool) -> bool {
    let stop = pace::begin(one_slice);
    PREPARED.with_borrow(|work| work.as_ref().expect("work has been prepared")(&stop));
    !pace::has_stopped()
}
