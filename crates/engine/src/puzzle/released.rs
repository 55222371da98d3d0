//! The first release's puzzles, which know only the Kalah family, as adapters.

use std::{fmt, sync::LazyLock};

use mancala_rules::{Game, Outcome, Pit, Position, Rules, Variant};
use serde::{Deserialize, Serialize};

use super::{BadPuzzleFile, Grade, Refutation, UnsoundPuzzle, VariantPuzzle, VariantTheme, text};
use crate::Stop;

/// A [`VariantPuzzle`] of Classic or Rivals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    puzzle: VariantPuzzle,
    solution: Game,
    theme: Theme,
}

/// What a puzzle's solution shows. Where several fit, the first listed is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "PuzzleTheme"))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// The player sows all the way round the board.
    Lap,
    /// It ends with a run that has two free turns or more.
    Chain,
    /// It ends by capturing four seeds or more.
    Capture,
    /// It is played out, against at least one reply, to the end of the game.
    Race,
    /// It is one run, which parries a threat to capture four seeds or more.
    Defence,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 5] =
        [Theme::Lap, Theme::Chain, Theme::Capture, Theme::Race, Theme::Defence];
}

impl From<Theme> for VariantTheme {
    fn from(theme: Theme) -> VariantTheme {
        VariantTheme::ALL[theme as usize]
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        VariantTheme::from(*self).fmt(f)
    }
}

impl Puzzle {
    fn of(puzzle: VariantPuzzle) -> Option<Puzzle> {
        let theme = *Theme::ALL.get(puzzle.theme as usize)?;
        Some(Puzzle { solution: puzzle.solution.to_kalah()?, theme, puzzle })
    }

    /// The puzzles of Classic and Rivals that come with the program. A new one goes at the end.
    pub fn shipped() -> &'static [Puzzle] {
        static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            VariantPuzzle::shipped().iter().cloned().map_while(Puzzle::of).collect()
        });
        &SHIPPED
    }

    /// [`VariantPuzzle::daily`], which is an index among [`Puzzle::shipped`] too.
    pub fn daily(day: i64) -> usize {
        VariantPuzzle::daily(day)
    }

    /// As [`VariantPuzzle::read_all`], but a puzzle of another game is an error.
    pub fn read_all(text: &str) -> Result<Vec<Puzzle>, BadPuzzleFile> {
        text::read_lines(text, |line| {
            let puzzle = text::read(line, &Rules::ALL.map(Variant::from))?;
            Ok(Puzzle::of(puzzle).expect("it was read as one of the Kalah family"))
        })
    }

    /// [`VariantPuzzle::write_all`].
    pub fn write_all(puzzles: &[Puzzle]) -> String {
        text::write_lines(puzzles, 1)
    }

    /// [`VariantPuzzle::id`].
    pub fn id(&self) -> u32 {
        self.puzzle.id()
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.solution.rules()
    }

    /// The position to solve.
    pub fn start(&self) -> &Position {
        self.puzzle.start()
    }

    /// The player's moves, with the best defence between them.
    pub fn solution(&self) -> &Game {
        &self.solution
    }

    /// What the solution achieves, and no other move does.
    pub fn goal(&self) -> Outcome {
        self.puzzle.goal
    }

    /// What the solution shows.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// [`VariantPuzzle::difficulty`].
    pub fn difficulty(&self) -> u32 {
        self.puzzle.difficulty()
    }

    /// The band that the difficulty falls in.
    pub fn grade(&self) -> Grade {
        self.puzzle.grade()
    }

    /// [`VariantPuzzle::verify`].
    pub fn verify(&self, stop: &Stop) -> Result<(), UnsoundPuzzle> {
        self.puzzle.verify(stop)
    }

    /// [`VariantPuzzle::refute`].
    pub fn refute(&self, moves: usize, pit: Pit, stop: &Stop) -> Option<Refutation> {
        self.puzzle.refute(moves, pit, stop)
    }
}

impl From<Puzzle> for VariantPuzzle {
    fn from(puzzle: Puzzle) -> VariantPuzzle {
        puzzle.puzzle
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle.fmt(f)
    }
}

/// As [`find_variant_puzzles`](super::find_variant_puzzles), from games of Classic and of each
/// board of Rivals in turn. There are up to `each` of a theme and grade for both of the two.
#[cfg(feature = "tools")]
pub fn find_puzzles(
    seed: u64,
    games: u64,
    each: usize,
    stop: &Stop,
    progress: impl FnMut(usize),
) -> Vec<Puzzle> {
    let found = super::find_variant_puzzles(None, None, seed, games, each, stop, progress);
    found.into_iter().filter_map(Puzzle::of).collect()
}
