//! The bench of each game outside the Kalah family.

use std::{fmt, time::Instant};

use anyhow::{Context, Result};
use mancala_engine::{Goal, Limit, Solvable, VariantSolver, search_nodes};
use mancala_rules::{Setup, Variant, VariantGame};
use serde::Serialize;

use super::MEGABYTES;

#[derive(Clone, Copy)]
enum Work {
    /// The margin and a best pit, by the solver.
    Proof,
    /// A move, by looking so many sowings ahead.
    Search(u32),
}

/// For each game, its work and the positions on which that is done.
const GAMES: &[(Variant, Work, &[&str])] = &[
    (
        Variant::Oware,
        Work::Search(28),
        &["4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", "1,0,2,13,0,3/2,1,0,4,1,6 8 7 n"],
    ),
    (
        Variant::Toguz,
        Work::Search(22),
        &[
            "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 s",
            "1,3,0,12,12,2,11,2,12/11,11,x,1,11,11,11,2,11 24 14 n",
        ],
    ),
    (
        Variant::Mangala,
        Work::Proof,
        &["2,2,2,2,2,2/2,2,2,2,2,2 0 0 s", "1,0,6,2,1,4/5,1,0,3,2,3 11 9 n"],
    ),
    (
        Variant::Avalanche,
        Work::Proof,
        &["2,2,2,2,2,2/2,2,2,2,2,2 0 0 s", "0,5,1,3,0,4/2,0,6,1,3,1 13 9 n"],
    ),
    (
        Variant::Congkak,
        Work::Search(12),
        &["7,7,7,7,7,7,7/7,7,7,7,7,7,7 0 0 s", "3,0,9,1,4,0,6/2,11,0,5,1,8,2 25 21 n"],
    ),
];

#[derive(Serialize)]
pub struct Measured {
    rules: Variant,
    /// The sowings looked ahead, or `None` for a proof.
    depth: Option<u32>,
    /// By position.
    nodes: Vec<u64>,
    /// Their sum.
    signature: u64,
    seconds: f64,
    nodes_per_second: u64,
}

pub fn measure() -> Result<Vec<Measured>> {
    GAMES.iter().map(|&(rules, work, positions)| work.measure(rules, positions)).collect()
}

impl Work {
    fn measure(self, rules: Variant, positions: &[&str]) -> Result<Measured> {
        let started = Instant::now();
        let nodes = positions.iter().map(|position| self.nodes(rules, position));
        let nodes = nodes.collect::<Result<Vec<u64>>>()?;
        let (signature, seconds) = (nodes.iter().sum(), started.elapsed().as_secs_f64());
        let nodes_per_second = (signature as f64 / seconds) as u64;
        let depth = if let Work::Search(depth) = self { Some(depth) } else { None };
        Ok(Measured { rules, depth, nodes, signature, seconds, nodes_per_second })
    }

    fn nodes(self, rules: Variant, position: &str) -> Result<u64> {
        let position = rules.parse(position)?;
        let nodes = match self {
            Work::Proof => {
                let (rules, mut solver) =
                    (Solvable::try_from(rules)?, VariantSolver::new(MEGABYTES));
                let best = solver.best(rules, &position, Goal::Margin, &Limit::default());
                best.map(|_| solver.progress().nodes())
            }
            Work::Search(depth) => {
                search_nodes(&VariantGame::new(Setup::new(rules, position)?), depth)
            }
        };
        nodes.context("a position of the bench is finished")
    }
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Measured { rules, depth, signature, seconds, nodes_per_second, .. } = self;
        let work = depth.map_or("proved".to_owned(), |depth| format!("{depth} deep"));
        write!(
            f,
            "{rules:<12}{work:<10}{signature:>10} nodes, in {seconds:.2} s: {nodes_per_second} a second"
        )
    }
}
