//! `solve --checkpoint`: a solve that is saved as it goes, and goes on from where it was.

use std::{
    fs::File,
    io::ErrorKind,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use mancala_engine::{Advance, Goal, Limit, LongSolve, Value};
use mancala_rules::Pit;

use crate::{output, whole_file};

/// A new bound is saved at once, unless the last save is as recent as this.
const RECENT: Duration = Duration::from_secs(10);

pub struct Checkpoint<'a> {
    pub path: &'a Path,
    /// The longest time between two saves.
    pub interval: Duration,
}

impl Checkpoint<'_> {
    /// `solve` as the file has it. Where there is no file yet, it makes one.
    pub fn open(&self, solve: LongSolve) -> Result<LongSolve> {
        let cannot = || format!("cannot go on from {}", self.path.display());
        match File::open(self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => self.save(&solve).map(|()| solve),
            file => {
                let solve = solve.resumed(file.with_context(cannot)?).with_context(cannot)?;
                // Better now than after the first stretch of work.
                whole_file::check(self.path).with_context(|| self.cannot_save())?;
                Ok(solve)
            }
        }
    }

    /// Works until `solve` has a result or `limit` stops it, and saves it either way.
    pub fn run(
        &self,
        solve: &mut LongSolve,
        goal: Goal,
        limit: &Limit,
        tightened: impl Fn(&LongSolve),
    ) -> Result<Option<(Pit, Value)>> {
        let mut saved = Instant::now();
        loop {
            let until_due = Limit { deadline: Some(saved + self.interval), ..limit.clone() };
            match solve.advance(goal, &until_due) {
                Advance::Solved(pit, value) => {
                    self.save_or_warn(solve);
                    return Ok(Some((pit, value)));
                }
                _ if limit.stop.is_stopped() => return self.save(solve).map(|()| None),
                Advance::Tightened => {
                    tightened(solve);
                    if saved.elapsed() < RECENT {
                        continue;
                    }
                }
                _ => {}
            }
            self.save_or_warn(solve);
            saved = Instant::now();
        }
    }

    /// A full disk is no reason to drop the work in memory.
    fn save_or_warn(&self, solve: &LongSolve) {
        if let Err(error) = self.save(solve) {
            output::aside(format!("warning: {error:#}"));
        }
    }

    fn save(&self, solve: &LongSolve) -> Result<()> {
        whole_file::replace(self.path, |draft| solve.save(draft))
            .with_context(|| self.cannot_save())
    }

    fn cannot_save(&self) -> String {
        format!("cannot save to {}", self.path.display())
    }
}
