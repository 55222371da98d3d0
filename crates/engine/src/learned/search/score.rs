//! A score is the mover's odds of winning, in [`LOGIT`]s, or else a win or a loss in sight.

use crate::learned::network::{LOGIT, LONGEST_ODDS};

/// A game that has just been won. Each move until then takes one off.
const WON: i32 = 30_000;
/// Beyond every score.
pub const UNBOUNDED: i32 = WON + 1;

/// Whether the score is neither a win nor a loss in sight, by a repetition or otherwise.
pub fn is_estimate(score: i32) -> bool {
    score.abs() <= LONGEST_ODDS
}

/// Whether the score rests on games seen to their end.
#[inline(always)]
pub fn is_decided(score: i32) -> bool {
    score.abs() > WON - 1000
}

/// The score of a game that ends by `margin`, so many moves below the root.
#[inline(always)]
pub fn of_ending(margin: i32, ply: i32) -> i32 {
    margin.signum() * (WON - ply)
}

/// The same for a game that a repetition ends. It is above any estimate, but is not decided: the
/// table of transpositions would carry it to lines where nothing is repeated.
#[inline(always)]
pub fn of_repetition(margin: i32, ply: i32) -> i32 {
    margin.signum() * (2 * WON / 3 - ply)
}

/// The score of a final margin that the endgame table expects. An odd one has a seed that is left
/// going round, which decides between a win and a tie.
#[inline(always)]
pub fn of_endgame(margin: i32) -> i32 {
    if margin.abs() <= 1 {
        margin * LOGIT
    } else {
        margin.signum() * 3 * LOGIT + margin * LOGIT / 2
    }
}

/// `score`, with a win or a loss in it counted from `plies` moves nearer to it.
#[inline(always)]
pub fn nearer(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
