//! `mancala-cli bench`: fixed work in each game, from cold on one thread.

mod games;

use std::{fmt, time::Instant};

use anyhow::{Context, Result};
use games::Measured;
use mancala_engine::{Goal, Limit, Solver};
use mancala_rules::{Outcome, Position, Rules};
use serde::Serialize;

use crate::{memory, output};

const MEGABYTES: usize = 64;

/// Starts, middle games and endings, under every rule set and on every width of board in use.
const POSITIONS: [(Rules, &str); 10] = [
    (Rules::Kalah, "3,3,3,3,3,3/3,3,3,3,3,3 0 0 s"),
    (Rules::Kalah, "2,0,8,1,7,2/7,2,0,6,5,1 4 3 s"),
    (Rules::Kalah, "1,0,3,2,0,4,2,1/2,3,0,1,4,0,2,3 9 11 n"),
    (Rules::KalahEmpty, "6,6,6,6/6,6,6,6 0 0 s"),
    (Rules::KalahEmpty, "4,4,4,4,4/4,4,4,4,4 0 0 s"),
    (Rules::KalahEmpty, "0,6,1,6,6,0/1,7,6,0,1,7 3 4 n"),
    (Rules::Rivals, "3,3,3,3/3,3,3,3 0 0 s"),
    (Rules::Rivals, "1,5,5,0,6,6/6,1,0,7,2,2 2 5 n"),
    (Rules::Rivals, "2,9,0,3,8/1,10,2,0,5 9 11 s"),
    (Rules::Rivals, "3,0,5,1,2,6,1/0,4,2,7,1,0,3 31 32 s"),
];

#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    positions: Vec<Solved>,
    /// All the nodes. It is the same on every machine, and changes with any change to the search.
    signature: u64,
    seconds: f64,
    nodes_per_second: u64,
    /// The games outside the Kalah family, which the fields above do not count.
    games: Vec<Measured>,
}

#[derive(Serialize)]
struct Solved {
    rules: Rules,
    position: &'static str,
    outcome: Outcome,
    margin: Option<i32>,
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    memory::require(MEGABYTES)?;
    let started = Instant::now();
    let positions = POSITIONS.into_iter().map(solve).collect::<Result<Vec<_>>>()?;
    let seconds = started.elapsed().as_secs_f64();
    let signature = positions.iter().map(|solved| solved.nodes).sum();
    let nodes_per_second = (signature as f64 / seconds) as u64;
    let games = games::measure()?;
    output::report(&Report { positions, signature, seconds, nodes_per_second, games }, options.json)
}

fn solve((rules, position): (Rules, &'static str)) -> Result<Solved> {
    let mut solver = Solver::new(MEGABYTES);
    let best =
        solver.best(rules, &Position::parse(position, rules)?, Goal::Margin, &Limit::default());
    let (_, value) = best.context("a position of the bench is finished")?;
    let nodes = solver.progress().nodes();
    Ok(Solved { rules, position, outcome: value.outcome, margin: value.margin, nodes })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Scripts take the Kalah family's signature from the last line.
        self.games.iter().try_for_each(|game| writeln!(f, "{game}"))?;
        writeln!(f)?;
        for Solved { rules, position, outcome, margin, nodes } in &self.positions {
            let value = margin.map_or(outcome.to_string(), |margin| format!("{margin:+}"));
            writeln!(f, "{rules:<12}{position:<40}{value:>5}{nodes:>10} nodes")?;
        }
        let Report { signature, seconds, nodes_per_second, .. } = self;
        write!(f, "signature {signature} nodes, in {seconds:.2} s: {nodes_per_second} a second")
    }
}
