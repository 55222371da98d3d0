//! `mancala-cli train`: makes the network of Oware or of Toguz Kumalak from its own games.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use anyhow::{Result, ensure};
use mancala_engine::{Trained, train_network};
use mancala_rules::Variant;

use crate::{memory, solve::Watch, weights_file};

/// The positions that are learned from at once, and Oware's endgame table.
const MEGABYTES: usize = 600;

#[derive(clap::Args)]
pub struct Options {
    /// oware or toguz
    #[arg(long)]
    rules: Variant,
    /// The positions to play and learn from
    #[arg(long, default_value_t = 20_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    positions: u64,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(&Options { rules, positions, ref output, json }: &Options) -> Result<()> {
    let has_network = matches!(rules, Variant::Oware | Variant::Toguz);
    ensure!(has_network, "only oware and toguz have a network to train, and {rules} has none");
    let status = Mutex::new("preparing".to_owned());
    let status = || status.lock().unwrap_or_else(PoisonError::into_inner);
    let show = |Trained { positions, error, .. }| {
        *status() = format!("{positions} positions, mean squared error {error:.5}");
    };
    let train = |limit: &mancala_engine::Limit| {
        let train = |()| train_network(rules, positions, &limit.stop, show);
        memory::require(MEGABYTES).map(train).transpose()
    };
    weights_file::write(output, json, || Watch::new()?.run(|| status().clone(), train)?)
}
