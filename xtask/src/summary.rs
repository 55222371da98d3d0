//! The results of several checks, printed together once all have run.

use std::{process::Command, time::Instant};

use crate::{Result, process::Run};

#[derive(Default)]
pub struct Summary {
    lines: Vec<String>,
    failures: Vec<String>,
}

impl Summary {
    pub fn run(&mut self, name: &str, command: &mut Command) {
        self.check(name, || command.run());
    }

    pub fn check(&mut self, name: &str, check: impl FnOnce() -> Result) {
        let start = Instant::now();
        let result = check();
        let verdict = if result.is_ok() { "passed" } else { "FAILED" };
        self.lines.push(format!("{verdict}   {name} ({} s)", start.elapsed().as_secs()));
        self.failures.extend(result.err().map(|error| error.to_string()));
    }

    /// Times something that the checks cannot do without.
    pub fn prepare(&mut self, name: &str, step: impl FnOnce() -> Result) -> Result {
        let start = Instant::now();
        step()?;
        self.lines.push(format!("done     {name} ({} s)", start.elapsed().as_secs()));
        Ok(())
    }

    pub fn skip(&mut self, what: &str) {
        self.lines.push(format!("SKIPPED  {what}"));
    }

    pub fn finish(self) -> Result {
        println!("\n{}", self.lines.join("\n"));
        if self.failures.is_empty() { Ok(()) } else { Err(self.failures.join("\n").into()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::cargo;

    #[test]
    fn one_failure_fails_the_run_though_later_checks_pass() {
        let mut summary = Summary::default();
        summary.run("absent", &mut Command::new("no-such-program"));
        summary.run("present", &mut cargo(&["--version"]));
        assert!(summary.lines[1].starts_with("passed"));
        assert!(summary.finish().unwrap_err().to_string().contains("no-such-program"));
    }
}
