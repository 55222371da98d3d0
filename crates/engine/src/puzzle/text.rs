use std::{error::Error, fmt};

use mancala_rules::{Outcome, UnknownName, Variant, VariantGame};

use super::{VariantPuzzle, VariantTheme, setup};
use crate::Line;

/// By version. The second adds the games outside the Kalah family, and their themes.
const HEADERS: [&str; 2] = ["mancala puzzles 1", "mancala puzzles 2"];

/// Why some text is not a list of puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadPuzzleFile {
    line: usize,
    cause: String,
}

type Cause = Box<dyn Error>;

impl VariantPuzzle {
    /// Reads what [`VariantPuzzle::write_all`] wrote. The moves are checked to be legal, and no
    /// more.
    pub fn read_all(text: &str) -> Result<Vec<VariantPuzzle>, BadPuzzleFile> {
        read_lines(text, |line| read(line, Variant::ALL))
    }

    /// A line with the format's version, then a line for each puzzle.
    pub fn write_all(puzzles: &[VariantPuzzle]) -> String {
        let is_beyond_kalah = puzzles.iter().any(|puzzle| puzzle.variant().kalah().is_none());
        write_lines(puzzles, 1 + usize::from(is_beyond_kalah))
    }
}

pub(super) fn read_lines<P>(
    text: &str,
    read: impl Fn(&str) -> Result<P, Cause>,
) -> Result<Vec<P>, BadPuzzleFile> {
    let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    if lines.next().is_none_or(|(line, _)| !HEADERS.contains(&line)) {
        return Err(BadPuzzleFile {
            line: 1,
            cause: format!("expected {:?} or {:?}", HEADERS[0], HEADERS[1]),
        });
    }
    lines
        .filter(|(text, _)| !text.is_empty())
        .map(|(text, line)| {
            read(text).map_err(|cause| BadPuzzleFile { line, cause: cause.to_string() })
        })
        .collect()
}

pub(super) fn write_lines(puzzles: &[impl fmt::Display], version: usize) -> String {
    puzzles.iter().fold(HEADERS[version - 1].to_owned(), |text, puzzle| format!("{text}\n{puzzle}"))
}

/// A puzzle of one of `variants`.
pub(super) fn read(line: &str, variants: &[Variant]) -> Result<VariantPuzzle, Cause> {
    let [rules, start, pits, goal, theme, foresight] = line.split('|').collect::<Vec<_>>()[..]
    else {
        return Err("expected rules|position|solution|goal|theme|foresight".into());
    };
    let variant = UnknownName::find("rules", rules, variants)?;
    let mut solution = VariantGame::new(setup(variant, variant.parse(start)?)?);
    for pit in pits.chars().filter(|&character| character != ' ') {
        let number = pit.to_digit(10).ok_or_else(|| format!("{pit:?} is not a pit"))?;
        solution.play(variant.pit(number.into())?)?;
    }
    Ok(VariantPuzzle {
        solution,
        goal: UnknownName::find("goal", goal, &[Outcome::Win, Outcome::Tie])?,
        theme: UnknownName::find("theme", theme, VariantTheme::all_in(variant))?,
        foresight: foresight.parse::<u8>().map_err(|_| "the foresight is not a number")?.into(),
    })
}

impl fmt::Display for VariantPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let VariantPuzzle { solution, goal, theme, foresight } = self;
        let line = Line::of(solution.moves());
        write!(f, "{}|{}|{line}|{goal}|{theme}|{foresight}", self.variant(), self.start())
    }
}
