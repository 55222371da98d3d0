use std::{error::Error, fmt};

use mancala_rules::{Game, Outcome, Pit, Position, UnknownName};

use super::{Puzzle, Theme};
use crate::Line;

const HEADER: &str = "mancala puzzles 1";

/// Why some text is not a list of puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadPuzzleFile {
    line: usize,
    cause: String,
}

impl Puzzle {
    /// Reads what [`Puzzle::write_all`] wrote. The moves are checked to be legal, and no more.
    pub fn read_all(text: &str) -> Result<Vec<Puzzle>, BadPuzzleFile> {
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        if lines.next() != Some((HEADER, 1)) {
            return Err(BadPuzzleFile { line: 1, cause: format!("expected {HEADER:?}") });
        }
        lines
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, line)| {
                read(text).map_err(|cause| BadPuzzleFile { line, cause: cause.to_string() })
            })
            .collect()
    }

    /// A line with the format's version, then a line for each puzzle.
    pub fn write_all(puzzles: &[Puzzle]) -> String {
        puzzles.iter().fold(HEADER.to_owned(), |text, puzzle| format!("{text}\n{puzzle}"))
    }
}

fn read(line: &str) -> Result<Puzzle, Box<dyn Error>> {
    let [rules, start, pits, goal, theme, foresight] = line.split('|').collect::<Vec<_>>()[..]
    else {
        return Err("expected rules|position|solution|goal|theme|foresight".into());
    };
    let rules = rules.parse()?;
    let mut solution = Game::new(rules, Position::parse(start, rules)?);
    for pit in pits.chars().filter(|&character| character != ' ') {
        let number = pit.to_digit(10).ok_or_else(|| format!("{pit:?} is not a pit"))?;
        solution.play(Pit::try_from(i64::from(number))?)?;
    }
    Ok(Puzzle {
        solution,
        goal: UnknownName::find("goal", goal, &[Outcome::Win, Outcome::Tie])?,
        theme: UnknownName::find("theme", theme, &Theme::ALL)?,
        foresight: foresight.parse::<u8>().map_err(|_| "the foresight is not a number")?.into(),
    })
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { solution, goal, theme, foresight } = self;
        let line = Line::of(solution.sowings());
        write!(f, "{}|{}|{line}|{goal}|{theme}|{foresight}", self.rules(), self.start())
    }
}
