//! `convert`: the games of a file, in another notation or as JSON.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use mancala_rules::{Forfeit, Outcome, Pit, RecordFormat, Side, Variant, VariantRecord};
use serde::Serialize;

use crate::{output, record_file};

#[derive(clap::Args)]
pub struct Options {
    /// Games in .mancala, OGN or Toguz notation, or - for standard input
    file: PathBuf,
    /// The notation to print: mancala, ogn (for Oware) or toguz
    #[arg(long, value_name = "FORMAT", default_value_t, conflicts_with = "json")]
    to: RecordFormat,
    /// Print only this game, counted from 1
    #[arg(long, value_name = "NUMBER", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    games: Vec<Game<'a>>,
}

#[derive(Serialize)]
struct Game<'a> {
    rules: Variant,
    start: String,
    pits: Vec<Pit>,
    r#final: String,
    south: Option<&'a str>,
    north: Option<&'a str>,
    /// For South.
    outcome: Option<Outcome>,
    forfeit: Option<Forfeit>,
}

impl Game<'_> {
    fn new(record: &VariantRecord) -> Game<'_> {
        let game = record.game();
        Game {
            rules: game.variant(),
            start: game.start().to_string(),
            pits: game.moves().iter().map(|made| made.pit).collect(),
            r#final: game.position().to_string(),
            south: record.name(Side::South),
            north: record.name(Side::North),
            outcome: record.outcome(Side::South),
            forfeit: record.forfeit(),
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let records = record_file::read(&options.file)?;
    let count = records.len();
    let is_wanted = |(number, _): &(u32, _)| options.game.is_none_or(|game| game == *number);
    let wanted: Vec<_> = (1..).zip(&records).filter(is_wanted).collect();
    ensure!(!wanted.is_empty(), "the file's last game is number {count}");
    if options.json {
        let games = wanted.into_iter().map(|(_, record)| Game::new(record)).collect();
        return output::json(&Report { games });
    }
    let text = |(number, record): (u32, &VariantRecord)| {
        let (format, game) = (options.to, record.game());
        let (rules, pits) = (game.variant(), game.start().pits());
        record.to_text(format).ok_or_else(|| {
            anyhow!("game {number} is {rules} with {pits} pits a side, which {format} cannot hold")
        })
    };
    let texts = wanted.into_iter().map(text).collect::<Result<Vec<_>>>()?;
    output::line(texts.join("\n").trim_end())
}
