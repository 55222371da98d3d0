//! What a position is worth to the mover.

use crate::{
    learned::{
        board::Board,
        network::{Guess, LOGIT, LONGEST_ODDS},
    },
    search::SEED,
};

/// A game that has just been won. Each move until then takes one off.
const WON: i32 = 30_000;
/// The same for a win by repetition. It is above any estimate, but is not decided: the table of
/// transpositions would carry it to lines where nothing is repeated.
const WON_BY_REPETITION: i32 = 20_000;
/// Beyond every score.
pub const UNBOUNDED: i32 = WON + 1;

/// What a search plays for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// A score is the odds of winning, in [`LOGIT`]s, or else a win or a loss in sight.
    Win,
    /// A score is the final lead in [`SEED`]s, as if the game went on past a majority.
    Lead,
}

impl Aim {
    /// The score of `board` if the game is over there, so many moves below the root.
    #[inline(always)]
    pub fn ending(self, board: &impl Board, ply: i32) -> Option<i32> {
        match self {
            Aim::Win => board.ending().map(|margin| margin.signum() * (WON - ply)),
            Aim::Lead => board.legal().is_empty().then(|| SEED * board.swept()),
        }
    }

    /// The score of `board` when it has come back.
    #[inline(always)]
    pub fn repetition(self, board: &impl Board, ply: i32) -> i32 {
        match self {
            Aim::Win => board.swept().signum() * (WON_BY_REPETITION - ply),
            Aim::Lead => SEED * board.swept(),
        }
    }

    /// The score of a final margin that the endgame table expects. A margin of one has a seed that
    /// is left going round, which decides between a win and a tie.
    #[inline(always)]
    pub fn endgame(self, margin: i32) -> i32 {
        match self {
            Aim::Win if margin.abs() <= 1 => margin * LOGIT,
            Aim::Win => margin.signum() * 3 * LOGIT + margin * LOGIT / 2,
            Aim::Lead => SEED * margin,
        }
    }

    #[inline(always)]
    pub fn estimate(self, guess: &Guess) -> i32 {
        match self {
            Aim::Win => guess.odds,
            Aim::Lead => guess.lead.clamp(-LONGEST_ODDS, LONGEST_ODDS),
        }
    }
}

/// Whether the score is neither a win nor a loss in sight, by a repetition or otherwise.
pub fn is_estimate(score: i32) -> bool {
    score.abs() <= LONGEST_ODDS
}

/// Whether the score rests on games seen to their end.
#[inline(always)]
pub fn is_decided(score: i32) -> bool {
    score.abs() > WON_BY_REPETITION
}

/// `score`, with a win or a loss in it counted from `plies` moves nearer to it.
#[inline(always)]
pub fn nearer(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
