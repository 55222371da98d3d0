//! `puzzles`: finds puzzles in played-out games, and proves them.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use mancala_engine::{Grade, Puzzle, Stop, Theme, find_puzzles};
use serde::Serialize;

use crate::output;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Play games out, and print the puzzles found in them
    Find {
        /// How many games to play
        #[arg(long, default_value_t = 3000)]
        games: u64,
        /// The most puzzles of one theme and grade, for Classic and for Rivals
        #[arg(long, default_value_t = 10)]
        each: usize,
        /// The same seed gives the same puzzles
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Prove that every puzzle has exactly one solution at every step
    Verify {
        /// What `find` printed [default: the puzzles that come with the app]
        file: Option<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

pub fn run(action: &Action) -> Result<()> {
    match *action {
        Action::Find { games, each, seed, json } => find(games, each, seed, json),
        Action::Verify { ref file, json } => verify(file.as_deref(), json),
    }
}

fn find(games: u64, each: usize, seed: u64, json: bool) -> Result<()> {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {msg} puzzles")?;
    let progress = ProgressBar::new(games).with_style(style);
    let puzzles = find_puzzles(seed, games, each, &Stop::default(), |found| {
        progress.set_message(found.to_string());
        progress.inc(1);
    });
    progress.finish_and_clear();
    if json {
        let lines: Vec<String> = puzzles.iter().map(Puzzle::to_string).collect();
        output::json(&serde_json::json!({ "puzzles": lines }))
    } else {
        output::line(Puzzle::write_all(&puzzles))
    }
}

fn verify(file: Option<&Path>, json: bool) -> Result<()> {
    let puzzles = match file {
        None => Puzzle::shipped().to_vec(),
        Some(path) => {
            let name = path.display();
            let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
            Puzzle::read_all(&text).with_context(|| name.to_string())?
        }
    };
    ensure!(!puzzles.is_empty(), "there are no puzzles to verify");
    let progress = ProgressBar::new(puzzles.len() as u64);
    for (index, puzzle) in progress.wrap_iter(puzzles.iter().enumerate()) {
        puzzle
            .verify(&Stop::default())
            .with_context(|| format!("puzzle {} is unsound", index + 1))?;
    }
    progress.finish_and_clear();
    let count = |theme, grade| {
        puzzles.iter().filter(|puzzle| (puzzle.theme(), puzzle.grade()) == (theme, grade)).count()
    };
    let by_grade = |theme| Grade::ALL.map(|grade| count(theme, grade));
    let census = Census {
        verified: puzzles.len(),
        rivals: puzzles.iter().filter(|puzzle| puzzle.rules().is_race()).count(),
        themes: Theme::ALL.map(|theme| ThemeCount { theme, by_grade: by_grade(theme) }),
    };
    output::report(&census, json)
}

#[derive(Serialize)]
struct Census {
    verified: usize,
    rivals: usize,
    themes: [ThemeCount; Theme::ALL.len()],
}

#[derive(Serialize)]
struct ThemeCount {
    theme: Theme,
    /// The easiest grade first.
    by_grade: [usize; Grade::ALL.len()],
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:8}{}", "", Grade::ALL.map(|grade| format!("{grade:>8}")).concat())?;
        for ThemeCount { theme, by_grade } in &self.themes {
            writeln!(f, "{theme:8}{}", by_grade.map(|count| format!("{count:>8}")).concat())?;
        }
        let (all, rivals) = (self.verified, self.rivals);
        write!(f, "All {all} puzzles are proved: {} Classic and {rivals} Rivals.", all - rivals)
    }
}
