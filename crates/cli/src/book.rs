//! `mancala-cli book`: makes, extends or verifies Master's opening book.

use std::{
    fmt, fs,
    io::{Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use mancala_engine::{Book, BookError, MASTER_MEGABYTES, PerfectStart, Solver, Walked};
use serde::Serialize;

use crate::{
    memory, output,
    solve::{self, Watch},
    whole_file,
};

const MOST_BYTES: u64 = 5_000_000;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
    /// Only this start, such as kalah-4, kalah-empty-5, pyramid or mangala; may be repeated [default: all]
    #[arg(long, global = true)]
    start: Vec<PerfectStart>,
    /// The megabytes of the solver that proves the entries
    #[arg(long, global = true, value_name = "MB", default_value_t = 1024,
          value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Write a book. If the file exists, its other starts are kept
    Make { file: PathBuf },
    /// Add the entries that a book lacks, and trust those that it has. Ctrl-C keeps the new ones
    Extend { file: PathBuf },
    /// Prove a book's entries, and that Master's live search covers every way out of it
    Verify {
        /// [default: the book that Master plays from]
        file: Option<PathBuf>,
        /// Search only so many of each start's later entries, and as many of its ways out
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        sample: Option<u32>,
        /// The same seed picks the same sample
        #[arg(long, default_value_t = 1, requires = "sample")]
        seed: u64,
    },
}

#[derive(Serialize)]
struct Report {
    starts: Vec<Start>,
}

#[derive(Serialize)]
struct Start {
    start: String,
    #[serde(flatten)]
    walked: Walked,
}

pub fn run(options: &Options) -> Result<()> {
    let mut book = match &options.action {
        Action::Make { file } | Action::Extend { file } if !file.exists() => Book::default(),
        Action::Make { file }
        | Action::Extend { file }
        | Action::Verify { file: Some(file), .. } => read(file)?,
        Action::Verify { file: None, .. } => Book::shipped().clone(),
    };
    let save = |book: &Book| match &options.action {
        Action::Make { file } | Action::Extend { file } => {
            whole_file::replace(file, |mut draft| draft.write_all(book.to_string().as_bytes()))
                .with_context(|| format!("cannot write {}", file.display()))
        }
        Action::Verify { .. } => Ok(()),
    };
    // A file that cannot be written is better found before the walk than after it.
    save(&book)?;
    let (watch, mut starts) = (Watch::new()?, Vec::new());
    for &start in if options.start.is_empty() { PerfectStart::ALL } else { &options.start } {
        let checks_a_file = matches!(options.action, Action::Verify { file: Some(_), .. });
        if checks_a_file && options.start.is_empty() && book.omits(start) {
            output::aside(format!("the file has no book of {start}"));
            continue;
        }
        // One thread, so that the same command always makes the same book.
        let mut prover = Solver::new(solve::wish(options.memory, None).0);
        let progress = prover.progress();
        let status = || format!("walking {start}, {} nodes on its entries", progress.nodes());
        let walked = watch.run(status, |limit| {
            // Smaller tables would take more nodes, and so make another book or fail a sound one.
            if let Err(error) = memory::require(options.memory as usize + MASTER_MEGABYTES) {
                return Some(Err(anyhow!("{error}; try a smaller --memory")));
            }
            let walked = match options.action {
                Action::Make { .. } => book.make(start, &mut prover, &limit.stop),
                Action::Extend { .. } => book.extend(start, &mut prover, &limit.stop),
                Action::Verify { sample: Some(count), seed, .. } => {
                    book.verify_sample(start, count as usize, seed, &mut prover, &limit.stop)
                }
                Action::Verify { .. } => book.verify(start, &mut prover, &limit.stop),
            };
            (walked != Err(BookError::Interrupted))
                .then(|| walked.with_context(|| format!("the book of {start} is wrong")))
        });
        save(&book)?;
        starts.push(Start { start: start.to_string(), walked: walked?? });
    }
    output::report(&Report { starts }, options.json)
}

fn read(file: &Path) -> Result<Book> {
    let parse = || {
        let mut text = String::new();
        fs::File::open(file)?.take(MOST_BYTES + 1).read_to_string(&mut text)?;
        ensure!(text.len() as u64 <= MOST_BYTES, "a book may be at most {MOST_BYTES} bytes long");
        Ok(text.parse()?)
    };
    parse().with_context(|| format!("cannot read {}", file.display()))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<14}{:>8}{:>8}{:>22}", "start", "entries", "leaves", "most nodes at a leaf")?;
        for Start { start, walked: Walked { entries, leaves, most_nodes } } in &self.starts {
            write!(f, "\n{start:<14}{entries:>8}{leaves:>8}{most_nodes:>22}")?;
        }
        Ok(())
    }
}
