//! `mancala-cli fit`: makes one file of the weights that order the solver's moves.

use std::path::PathBuf;

use anyhow::Result;
use mancala_engine::Solvable;

use crate::{
    memory,
    solve::{self, Watch},
    weights_file,
};

/// The endgame table that the weights are fitted against, and the room to build it.
const MEGABYTES: usize = 72;

#[derive(clap::Args)]
pub struct Options {
    /// kalah, kalah-empty, rivals, mangala or avalanche
    #[arg(long, value_parser = solve::parse_rules)]
    rules: Solvable,
    /// The pits a side
    #[arg(long, value_parser = clap::value_parser!(u8).range(4..=8))]
    pits: u8,
    /// The positions to learn from
    #[arg(long, default_value_t = 8_000_000, value_parser = clap::value_parser!(u32).range(1..))]
    lessons: u32,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(&Options { rules, pits, lessons, ref output, json }: &Options) -> Result<()> {
    let fit =
        |limit: &_| mancala_engine::fit_move_ordering(rules, pits.into(), lessons.into(), limit);
    weights_file::write(output, json, || {
        Watch::new()?.run(
            || "fitting".to_owned(),
            |limit| memory::require(MEGABYTES).map(|()| fit(limit)).transpose(),
        )?
    })
}
