//! The app's searches, for a worker of their own. `ui/web/jobs` loads this.

use mancala_app::Job;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Takes a job's findings.
    pub type Findings;

    #[wasm_bindgen(method)]
    fn report(this: &Findings, finding: &str);
}

/// Runs a job to its end. Jobs and findings are JSON.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str, findings: &Findings) -> Result<(), JsError> {
    serde_json::from_str::<Job>(job)?.run(&Default::default(), |finding| {
        findings.report(&serde_json::to_string(&finding).expect("a finding is plain data"));
    });
    Ok(())
}
