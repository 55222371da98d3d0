//! `puzzles`: finds puzzles in played-out games, and proves them.

use std::{
    collections::BTreeMap,
    fmt, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use mancala_engine::{Grade, Stop, VariantPuzzle, VariantTheme, find_variant_puzzles};
use mancala_rules::{Rules, UnknownName, Variant};
use serde::Serialize;

use crate::output;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Play games out, and print the puzzles found in them
    Find {
        /// One game, such as oware [default: Classic and the boards of Rivals]
        #[arg(long)]
        rules: Option<Variant>,
        /// Only this theme, such as chain, with each puzzle ending once it has shown that
        #[arg(long, value_parser = |name: &str| UnknownName::find("theme", name, VariantTheme::ALL))]
        theme: Option<VariantTheme>,
        /// How many games to play
        #[arg(long, default_value_t = 3000)]
        games: u64,
        /// The most puzzles of one theme and grade. Classic and Rivals are counted apart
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
        Action::Find { rules, theme, games, each, seed, json } => {
            find(rules, theme, games, each, seed, json)
        }
        Action::Verify { ref file, json } => verify(file.as_deref(), json),
    }
}

fn find(
    rules: Option<Variant>,
    theme: Option<VariantTheme>,
    games: u64,
    each: usize,
    seed: u64,
    json: bool,
) -> Result<()> {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {msg} puzzles")?;
    let progress = ProgressBar::new(games).with_style(style);
    let count = |found: usize| {
        progress.set_message(found.to_string());
        progress.inc(1);
    };
    let puzzles = find_variant_puzzles(rules, theme, seed, games, each, &Stop::default(), count);
    progress.finish_and_clear();
    if json {
        let lines: Vec<String> = puzzles.iter().map(VariantPuzzle::to_string).collect();
        output::json(&serde_json::json!({ "puzzles": lines }))
    } else {
        output::line(VariantPuzzle::write_all(&puzzles))
    }
}

fn verify(file: Option<&Path>, json: bool) -> Result<()> {
    let puzzles = match file {
        None => VariantPuzzle::shipped().to_vec(),
        Some(path) => {
            let name = path.display();
            let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
            VariantPuzzle::read_all(&text).with_context(|| name.to_string())?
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
    let in_game = |&rules: &Variant| {
        let count = puzzles.iter().filter(|puzzle| puzzle.variant() == rules).count();
        (count > 0).then_some((rules, count))
    };
    let themes = VariantTheme::ALL.iter();
    let census = Census {
        verified: puzzles.len(),
        rivals: in_game(&Rules::Rivals.into()).map_or(0, |(_, count)| count),
        rules: Variant::ALL.iter().filter_map(in_game).collect(),
        themes: themes.map(|&theme| ThemeCount { theme, by_grade: by_grade(theme) }).collect(),
    };
    output::report(&census, json)
}

#[derive(Serialize)]
struct Census {
    verified: usize,
    rivals: usize,
    rules: BTreeMap<Variant, usize>,
    themes: Vec<ThemeCount>,
}

#[derive(Serialize)]
struct ThemeCount {
    theme: VariantTheme,
    /// The easiest grade first.
    by_grade: [usize; Grade::ALL.len()],
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:8}{}", "", Grade::ALL.map(|grade| format!("{grade:>8}")).concat())?;
        for ThemeCount { theme, by_grade } in &self.themes {
            writeln!(f, "{theme:8}{}", by_grade.map(|count| format!("{count:>8}")).concat())?;
        }
        let counts =
            Vec::from_iter(self.rules.iter().map(|(rules, count)| format!("{count} {rules}")));
        write!(f, "All {} puzzles are proved: {}.", self.verified, counts.join(", "))
    }
}
