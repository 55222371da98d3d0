//! `review`: a verdict on every move of a record.

mod causes;
mod report;

use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use mancala_engine::{Solvable, Stop, review_variant};

use crate::{output, record_file};
use report::Report;

#[derive(clap::Args)]
pub struct Options {
    /// A record in any notation that the app opens, or - for standard input. Of several games, the
    /// first is reviewed
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let records = record_file::read(&options.file)?;
    let (record, games) = (&records[0], records.len());
    let (moves, is_solved) =
        (record.game().moves().len(), Solvable::of(record.game().variant()).is_some());
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} moves {msg}")?;
    let progress = ProgressBar::new(moves as u64).with_style(style);
    progress.set_message(if is_solved { "proved" } else { "judged" });
    let review = review_variant(record.game(), &Stop::default(), |so_far| {
        let proved = so_far.moves.iter().filter(|judged| judged.proved).count();
        let done = if is_solved { proved } else { moves - so_far.pending as usize };
        progress.set_position(done as u64);
    });
    progress.finish_and_clear();
    let review = review.context("the review was stopped")?;
    let report = Report::new(record, games, &review);
    if let Some(more) = report.more_games().filter(|_| options.json) {
        output::aside(more);
    }
    output::report(&report, options.json)
}
