//! `mancala-cli solve`: the exact result of one position.

mod checkpoint;
mod report;
mod watch;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use checkpoint::Checkpoint;
use mancala_engine::{Goal, LongSolve, Progress, Solvable, VariantSolver};
use mancala_rules::{IllegalMove, Position, Side, Variant};
pub use report::PitValues;
use report::Report;
pub use watch::Watch;

use crate::{memory, output};

pub const DEFAULT_MEGABYTES: u32 = 256;
/// The part of `--memory` that the program takes besides the solver's tables.
const PROGRAM_MEGABYTES: u32 = 8;

#[derive(clap::Args)]
pub struct Options {
    /// kalah, kalah-empty, rivals, mangala or avalanche
    #[arg(long, default_value = "kalah", value_parser = parse_rules)]
    rules: Solvable,
    /// South's row, North's row, the stores and the mover: "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s"
    #[arg(long)]
    position: String,
    /// Solve every pit, not only a best one
    #[arg(long)]
    each_pit: bool,
    /// Prove only who wins, which is quicker than the margin
    #[arg(long)]
    outcome_only: bool,
    /// Search on this many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Keep the whole process within this many megabytes
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEGABYTES,
          value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
    /// Save the work in this file as it goes, and go on from the file if it exists
    #[arg(long, value_name = "FILE", conflicts_with_all = ["each_pit", "cold"])]
    checkpoint: Option<PathBuf>,
    /// The longest time between two saves of the checkpoint
    #[arg(long, value_name = "SECONDS", default_value_t = 300, requires = "checkpoint",
          value_parser = clap::value_parser!(u32).range(1..))]
    save_every: u32,
    /// Use no book and no table made earlier. Every solve is cold without --checkpoint
    #[arg(long)]
    cold: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Reads the `--rules` of a command that needs the solver.
pub fn parse_rules(name: &str) -> Result<Solvable> {
    Ok(name.parse::<Variant>()?.try_into()?)
}

/// The megabytes of tables that keep the process within `megabytes`, and the threads.
pub fn wish(megabytes: u32, threads: Option<u16>) -> (usize, usize) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let tables = megabytes.saturating_sub(PROGRAM_MEGABYTES).max(1);
    (tables as usize, threads.map_or(cores, usize::from))
}

/// A solver that keeps the process within `megabytes`.
pub fn solver(megabytes: u32, threads: Option<u16>) -> VariantSolver {
    let (megabytes, threads) = wish(megabytes, threads);
    VariantSolver::new(megabytes).with_threads(threads)
}

pub fn run(options: &Options) -> Result<()> {
    let position = options.rules.variant().parse(&options.position).context("invalid position")?;
    let mover = position.turn().ok_or(IllegalMove::GameOver)?;
    let report = match &options.checkpoint {
        None => options.solve_at_once(&position, mover)?,
        Some(path) => {
            let interval = Duration::from_secs(options.save_every.into());
            options.solve_in_steps(&position, mover, &Checkpoint { path, interval })?
        }
    };
    output::report(&report, options.json)
}

impl Options {
    fn goal(&self) -> Goal {
        if self.outcome_only { Goal::Outcome } else { Goal::Margin }
    }

    fn solver(&self) -> VariantSolver {
        solver(self.memory, self.threads)
    }

    fn warn_if_short(&self) {
        let (megabytes, threads) = wish(self.memory, self.threads);
        memory::warn_if_short(megabytes, threads);
    }

    fn status(&self, progress: &Progress) -> String {
        match progress.margins() {
            (least, most) if !self.rules.is_race() && !self.each_pit => {
                format!("{} nodes, with the margin from {least} to {most}", progress.nodes())
            }
            _ => format!("{} nodes", progress.nodes()),
        }
    }

    fn solve_at_once(&self, position: &Position, mover: Side) -> Result<Report> {
        let (rules, goal, mut solver) = (self.rules, self.goal(), self.solver());
        let (progress, started) = (solver.progress(), Instant::now());
        let (pit, value, each_pit) = Watch::new()?.run(
            || self.status(&progress),
            |limit| {
                self.warn_if_short();
                let each_pit = match self.each_pit {
                    true => Some(PitValues::new(&solver.pits(rules, position, goal, limit)?)),
                    false => None,
                };
                let (pit, value) = solver.best(rules, position, goal, limit)?;
                Some((pit, value, each_pit))
            },
        )?;
        let (nodes, seconds) = (progress.nodes(), started.elapsed().as_secs_f64());
        let (outcome, margin) = (value.outcome, value.margin);
        Ok(Report { mover, outcome, pit, margin, each_pit, nodes, seconds })
    }

    /// The nodes and the seconds are those of all the runs together.
    fn solve_in_steps(
        &self,
        position: &Position,
        mover: Side,
        checkpoint: &Checkpoint,
    ) -> Result<Report> {
        let watch = Watch::new()?;
        self.warn_if_short();
        let mut solve = checkpoint.open(LongSolve::new(self.solver(), self.rules, position)?)?;
        let progress = solve.progress();
        let proved = |solve: &LongSolve| {
            if !self.rules.is_race() {
                watch.note(format!(
                    "proved after {} s in all: {}",
                    solve.time().as_secs(),
                    self.status(&progress)
                ));
            }
        };
        let (pit, value) = watch.run(
            || self.status(&progress),
            |limit| checkpoint.run(&mut solve, self.goal(), limit, proved).transpose(),
        )??;
        let (nodes, seconds) = (progress.nodes(), solve.time().as_secs_f64());
        let (outcome, margin) = (value.outcome, value.margin);
        Ok(Report { mover, outcome, pit, margin, each_pit: None, nodes, seconds })
    }
}
