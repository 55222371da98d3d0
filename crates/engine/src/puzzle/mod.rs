//! Positions with exactly one way to win, or to save a tie.

#[cfg(feature = "tools")]
mod close_game;
#[cfg(feature = "tools")]
mod compose;
#[cfg(feature = "tools")]
mod find;
mod grade;
mod proof;
mod released;
mod text;
mod theme;

use std::sync::LazyLock;

use mancala_rules::{
    InvalidPosition, Outcome, Pit, Position, Setup, Side, Variant, VariantGame,
    released::infer_setup,
};

pub use grade::Grade;
pub use proof::{Refutation, UnsoundPuzzle};
pub use released::{Puzzle, Theme};
pub use text::BadPuzzleFile;
pub use theme::VariantTheme;
#[cfg(feature = "tools")]
pub use {find::find_variant_puzzles, released::find_puzzles};

/// The seat of the player who solves a puzzle.
const PLAYER: Side = Side::South;

/// Those of Classic and Rivals stay first, so that each keeps its number.
const FILES: &[&str] = &[
    include_str!("../../data/puzzles.txt"),
    include_str!("../../data/puzzles-mangala.txt"),
    include_str!("../../data/puzzles-oware.txt"),
    include_str!("../../data/puzzles-toguz.txt"),
];

static SHIPPED: LazyLock<Vec<VariantPuzzle>> = LazyLock::new(|| {
    let read = |text: &&str| VariantPuzzle::read_all(text).expect("a test reads these files");
    FILES.iter().flat_map(read).collect()
});

/// A position of any game, South to move, and its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantPuzzle {
    solution: VariantGame,
    goal: Outcome,
    theme: VariantTheme,
    foresight: u32,
}

impl VariantPuzzle {
    /// The puzzles that come with the program: those of [`Puzzle::shipped`], then each other
    /// game's, the easiest first.
    pub fn shipped() -> &'static [VariantPuzzle] {
        &SHIPPED
    }

    /// The index among [`VariantPuzzle::shipped`] of the puzzle of a day, counted from 1 January
    /// 1970. It is Classic or Rivals and of a middle grade, and none comes again until all have.
    pub fn daily(day: i64) -> usize {
        let middling = |(_, puzzle): &(usize, &VariantPuzzle)| {
            puzzle.variant().kalah().is_some()
                && (Grade::Easy..=Grade::Tricky).contains(&puzzle.grade())
        };
        let pool: Vec<_> = SHIPPED.iter().enumerate().filter(middling).collect();
        // A prime larger than the pool steps through all of it, and far enough to vary the grade.
        pool[(day.rem_euclid(pool.len() as i64) as usize * 7919) % pool.len()].0
    }

    /// Names the puzzle for good, wherever it stands in a list: FNV-1a of its rules and position.
    pub fn id(&self) -> u32 {
        let text = format!("{} {}", self.variant(), self.start());
        text.bytes()
            .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }

    /// The rules.
    pub fn variant(&self) -> Variant {
        self.solution.variant()
    }

    /// The position to solve.
    pub fn start(&self) -> &Position {
        self.solution.start()
    }

    /// The player's moves, with the best defence between them.
    pub fn solution(&self) -> &VariantGame {
        &self.solution
    }

    /// What the solution achieves, and no other move does.
    pub fn goal(&self) -> Outcome {
        self.goal
    }

    /// What the solution shows.
    pub fn theme(&self) -> VariantTheme {
        self.theme
    }

    /// The sowings that must be foreseen at the hardest step, plus the moves to find.
    pub fn difficulty(&self) -> u32 {
        self.foresight + self.steps().count() as u32
    }

    /// The band that the difficulty falls in.
    pub fn grade(&self) -> Grade {
        Grade::of(self.difficulty())
    }

    /// Each position in which the player has a choice, with the right pit.
    fn steps(&self) -> impl Iterator<Item = (&Position, Pit)> {
        steps(&self.solution)
    }
}

fn steps(solution: &VariantGame) -> impl Iterator<Item = (&Position, Pit)> {
    let moves = solution.moves().iter().enumerate();
    moves.map(|(index, made)| (solution.position_after(index), made.pit)).filter(|(position, _)| {
        position.turn() == Some(PLAYER) && solution.variant().legal_pits(position).count() > 1
    })
}

/// The puzzle file names no board, so that of Rivals is inferred.
fn setup(variant: Variant, start: Position) -> Result<Setup, InvalidPosition> {
    variant
        .kalah()
        .map_or_else(|| Setup::new(variant, start), |rules| Ok(infer_setup(rules, start)))
}
