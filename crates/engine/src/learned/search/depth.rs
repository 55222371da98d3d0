//! How deep each line is searched. The figures were tuned by matches of the search against itself.

use super::score;
use crate::learned::network::LOGIT;

/// One move, in the units of a depth.
pub const PLY: i32 = 16;
/// Deeper than any budget reaches, except in endings with almost no choices.
pub const LAST_ROUND: u32 = 120;
/// What a pit at the root saves, until it looks like beating the best.
pub const SAVED_AT_ROOT: i32 = PLY * 5 / 2;

/// The further an `estimate` lies from `beta`, the less a search is likely to cross it (futility).
/// A gap counts for less when the odds are long already.
#[inline(always)]
pub fn saved_by_estimate(estimate: i32, beta: i32) -> i32 {
    if score::is_decided(beta) {
        return 0;
    }
    let gap = if estimate >= beta { estimate - beta } else { (beta - estimate) * 3 / 4 };
    (gap * PLY / (LOGIT + beta.abs() / 4)).min(4 * PLY)
}

/// The less a pit promises beside the likeliest, the less deep it is searched at first (late move
/// reduction). `doubt` is the difference, and `depth` what the first pit gets.
#[inline(always)]
pub fn saved_by_doubt(doubt: i32, depth: i32) -> i32 {
    let saved = (PLY + doubt * PLY / LOGIT).min(PLY * 9 / 2);
    saved + saved * depth.max(0) * 5 / (64 * PLY)
}

/// The moves that a `round` follows every line for, even one that saves all it can at every move.
pub fn fully_searched(round: u32) -> u32 {
    let after_move = |depth: &i32| {
        let left = depth - 4 * PLY - PLY;
        (left > -PLY).then(|| left - saved_by_doubt(i32::from(i16::MAX), left))
    };
    let first = (round as i32 - 1) * PLY - SAVED_AT_ROOT;
    std::iter::successors(Some(first), after_move).count() as u32
}
