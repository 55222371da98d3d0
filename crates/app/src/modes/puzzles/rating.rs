//! The player's puzzle rating, and the puzzles that it chooses.

use std::collections::{BTreeMap, BTreeSet};

use mancala_engine::{VariantPuzzle, VariantTheme};
use mancala_rules::{Outcome, Rules, Variant};
use serde::{Deserialize, Serialize};

use super::shelf::game_of;

/// A puzzle's own rating is this for each point of its difficulty.
const A_POINT: i32 = 100;
/// That of the easiest puzzles.
const FIRST: i32 = 2 * A_POINT;
/// A player so far above a puzzle solves it ten times in eleven.
const TENFOLD: f64 = 400.0;
/// The most that one puzzle moves the rating.
const STAKE: f64 = 64.0;
/// Below this rating, puzzles keep to what the tutorial taught.
const TAUGHT_UP_TO: i32 = 350;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct PuzzleRatings {
    /// For each list of puzzles. `kalah` stands for Classic and Rivals.
    games: BTreeMap<Variant, i32>,
    /// The unsolved puzzles that have cost rating already, by id.
    missed: BTreeSet<u32>,
}

impl PuzzleRatings {
    pub fn is_empty(&self) -> bool {
        *self == PuzzleRatings::default()
    }

    pub fn of(&self, game: Option<Variant>) -> i32 {
        self.games.get(&game.unwrap_or(Rules::Kalah.into())).map_or(FIRST, |&it| it.clamp(0, 9999))
    }

    /// Counts a wrong move or a solution, by Elo's rule, if it is the first of either in an unsolved
    /// puzzle.
    pub fn count(&mut self, puzzle: &VariantPuzzle, is_solved: bool) {
        let is_first = if is_solved {
            !self.missed.remove(&puzzle.id())
        } else {
            self.missed.insert(puzzle.id())
        };
        if is_first {
            let (game, own) = (game_of(puzzle), self.of(game_of(puzzle)));
            let expected = 1.0 / (1.0 + 10f64.powf(f64::from(rating_of(puzzle) - own) / TENFOLD));
            let change = (STAKE * (f64::from(u8::from(is_solved)) - expected)).round() as i32;
            self.games.insert(game.unwrap_or(Rules::Kalah.into()), (own + change).max(A_POINT));
        }
    }

    /// Keeps the higher rating in each game.
    pub fn merge(&mut self, theirs: PuzzleRatings, solved: &BTreeSet<u32>) {
        for (&game, &rating) in &theirs.games {
            self.games.insert(game, self.games.get(&game).map_or(rating, |&own| rating.max(own)));
        }
        self.missed.extend(&theirs.missed);
        for id in solved {
            self.missed.remove(id);
        }
    }

    /// How ill `puzzle` suits the player now. Those that end on something to see come first, and a
    /// newcomer's are wins by a free turn, a capture or the game's end.
    pub fn misfit(&self, puzzle: &VariantPuzzle) -> impl Ord + use<> {
        use VariantTheme::{Capture, Chain, Defence, Race};
        let own = self.of(game_of(puzzle));
        let is_taught =
            puzzle.goal() == Outcome::Win && matches!(puzzle.theme(), Chain | Capture | Race);
        let is_unfit = puzzle.theme() == Defence || own < TAUGHT_UP_TO && !is_taught;
        // In whole points, so that there are several to go round.
        let distance = (rating_of(puzzle).abs_diff(own) + A_POINT as u32 / 2) / A_POINT as u32;
        (self.missed.contains(&puzzle.id()), is_unfit, distance)
    }
}

fn rating_of(puzzle: &VariantPuzzle) -> i32 {
    A_POINT * puzzle.difficulty() as i32
}
