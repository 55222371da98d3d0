//! Positions with exactly one way to win, or to save a tie.

#[cfg(feature = "tools")]
mod find;
mod grade;
mod proof;
mod text;
mod theme;

use std::sync::LazyLock;

use mancala_rules::{Game, Outcome, Pit, Position, Rules, Side};

#[cfg(feature = "tools")]
pub use find::find_puzzles;
pub use grade::Grade;
pub use proof::{Refutation, UnsoundPuzzle};
pub use text::BadPuzzleFile;
pub use theme::Theme;

/// The seat of the player who solves a puzzle.
const PLAYER: Side = Side::South;

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    Puzzle::read_all(include_str!("../../data/puzzles.txt")).expect("a test reads this file")
});

/// A position, South to move, and its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    solution: Game,
    goal: Outcome,
    theme: Theme,
    foresight: u32,
}

impl Puzzle {
    /// The puzzles that come with the program, the easiest first.
    pub fn shipped() -> &'static [Puzzle] {
        &SHIPPED
    }

    /// The index among [`Puzzle::shipped`] of the puzzle of a day, counted from 1 January 1970.
    /// It is of a middle grade, and none comes again until all have.
    pub fn daily(day: i64) -> usize {
        let middling = |(_, puzzle): &(usize, &Puzzle)| {
            (Grade::Easy..=Grade::Tricky).contains(&puzzle.grade())
        };
        let pool: Vec<_> = SHIPPED.iter().enumerate().filter(middling).collect();
        // A prime larger than the pool steps through all of it, and far enough to vary the grade.
        pool[(day.rem_euclid(pool.len() as i64) as usize * 7919) % pool.len()].0
    }

    /// Names the puzzle for good, wherever it stands in a list: FNV-1a of its rules and position.
    pub fn id(&self) -> u32 {
        let text = format!("{} {}", self.rules(), self.start());
        text.bytes()
            .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.solution.rules()
    }

    /// The position to solve.
    pub fn start(&self) -> &Position {
        self.solution.start()
    }

    /// The player's moves, with the best defence between them.
    pub fn solution(&self) -> &Game {
        &self.solution
    }

    /// What the solution achieves, and no other move does.
    pub fn goal(&self) -> Outcome {
        self.goal
    }

    /// What the solution shows.
    pub fn theme(&self) -> Theme {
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

fn steps(solution: &Game) -> impl Iterator<Item = (&Position, Pit)> {
    let moves = solution.sowings().iter().enumerate();
    moves.map(|(index, sowing)| (solution.position_after(index), sowing.pit)).filter(
        |(position, _)| position.turn() == Some(PLAYER) && position.legal_pits().count() > 1,
    )
}
