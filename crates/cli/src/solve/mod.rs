//! `mancala-cli solve`: the exact result of one position.

mod report;
mod watch;

use std::time::Instant;

use anyhow::{Context, Result};
use mancala_engine::{Goal, Solvable, Solver};
use mancala_rules::{IllegalMove, Variant};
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
    /// Use no book and no table made earlier. Every solve is cold at present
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
fn wish(megabytes: u32, threads: Option<u16>) -> (usize, usize) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let tables = megabytes.saturating_sub(PROGRAM_MEGABYTES).max(1);
    (tables as usize, threads.map_or(cores, usize::from))
}

/// A solver that keeps the process within `megabytes`.
pub fn solver(megabytes: u32, threads: Option<u16>) -> Solver {
    let (megabytes, threads) = wish(megabytes, threads);
    Solver::new(megabytes).with_threads(threads)
}

pub fn run(options: &Options) -> Result<()> {
    let rules = options.rules;
    let position = rules.variant().parse(&options.position).context("invalid position")?;
    let mover = position.turn().ok_or(IllegalMove::GameOver)?;
    let goal = if options.outcome_only { Goal::Outcome } else { Goal::Margin };
    let solver = &mut *solver(options.memory, options.threads);
    let (progress, started) = (solver.progress(), Instant::now());
    let bounds_known = !rules.is_race() && !options.each_pit;
    let status = || match progress.margins() {
        (least, most) if bounds_known => {
            format!("{} nodes, with the margin from {least} to {most}", progress.nodes())
        }
        _ => format!("{} nodes", progress.nodes()),
    };
    let (pit, value, each_pit) = Watch::new()?.run(status, |limit| {
        let (megabytes, threads) = wish(options.memory, options.threads);
        memory::warn_if_short(megabytes, threads);
        let each_pit = match options.each_pit {
            true => Some(PitValues::new(&solver.pits(rules, &position, goal, limit)?)),
            false => None,
        };
        let (pit, value) = solver.best(rules, &position, goal, limit)?;
        Some((pit, value, each_pit))
    })?;
    let (nodes, seconds) = (progress.nodes(), started.elapsed().as_secs_f64());
    let (outcome, margin) = (value.outcome, value.margin);
    output::report(&Report { mover, outcome, pit, margin, each_pit, nodes, seconds }, options.json)
}
