//! Fits the network by temporal differences. It walks down proof trees from random starts as far as
//! the endgame table, and moves each estimate toward what the position's moves imply.
//!
//! Only the four basic operations touch a float, so every machine makes the same weights.

mod learner;
mod walk;

use learner::Learner;
use walk::Walker;

use crate::{
    Limit, Solvable,
    dice::Dice,
    packed::Sower,
    solver::{endgame::Endgame, ranking::Ranking},
};

/// The endgame table that the costs are learnt against, which is Master's, and its builder.
const ENDGAME_BYTES: usize = (64 << 20) + (64 << 10);
const FIRST_RATE: f32 = 0.01;
/// Lessons wait in a pool and leave it at random, since those of one walk are much alike.
const POOL: usize = 4000;

/// The weights that order the solver's moves, fitted to `lessons` positions, or `None` if `limit`
/// interrupts. A board of under four pits uses those of four.
///
/// # Panics
/// If `pits` is not from 4 to 8.
pub fn fit_move_ordering(
    rules: Solvable,
    pits: usize,
    lessons: u64,
    limit: &Limit,
) -> Option<Vec<u8>> {
    assert!((4..=8).contains(&pits));
    #[cfg(target_arch = "x86_64")]
    if super::avx2::is_available() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
        fn vectorised(
            rules: Solvable,
            pits: usize,
            lessons: u64,
            limit: &Limit,
        ) -> Option<Vec<u8>> {
            fit(rules, pits, lessons, limit)
        }
        // SAFETY: the features were detected just above.
        return unsafe { vectorised(rules, pits, lessons, limit) };
    }
    fit(rules, pits, lessons, limit)
}

#[inline(always)]
fn fit(rules: Solvable, pits: usize, lessons: u64, limit: &Limit) -> Option<Vec<u8>> {
    let (sower, ranking) = (Sower::new(rules, pits), Ranking::new(pits));
    let mut endgame = Endgame::new(&ranking, ENDGAME_BYTES.min(lessons as usize * 64), 1);
    while endgame.seeds < endgame.most_seeds && !limit.is_interrupted() {
        endgame.grow(sower, &ranking, limit);
    }
    let mut dice = Dice::seeded(1);
    let mut learner = Learner::new(sower, &mut dice);
    let mut walker = Walker { sower, ranking: &ranking, endgame: &endgame, dice };
    let (mut pool, mut learnt) = (Vec::new(), 0);
    while learnt < lessons {
        if limit.is_interrupted() {
            return None;
        }
        walker.walk(&learner, &mut pool);
        let rate = FIRST_RATE * (1.0 - learnt as f32 / lessons as f32);
        while pool.len() > POOL {
            let (question, guess) = pool.swap_remove(walker.dice.below(pool.len() as u32) as usize);
            learner.learn(&question, guess, rate);
            learnt += 1;
        }
    }
    Some(learner.to_bytes())
}

/// From zero to below one.
#[inline(always)]
fn fraction(dice: &mut Dice) -> f32 {
    dice.below(1 << 24) as f32 / (1 << 24) as f32
}

/// Two to the power of `exponent`, within a third of a percent.
#[inline(always)]
fn exp2(exponent: f32) -> f32 {
    let biased = exponent.clamp(-60.0, 60.0) + 127.0;
    let rest = biased - biased as i32 as f32;
    f32::from_bits((biased as u32) << 23) * (1.0 + rest * (0.6565 + 0.3435 * rest))
}

/// The binary logarithm, within 0.01.
#[inline(always)]
fn log2(number: f32) -> f32 {
    let bits = number.to_bits();
    let rest = f32::from_bits(bits & 0x7f_ffff | 0x3f80_0000) - 1.0;
    (bits >> 23) as f32 - 127.0 + rest * (1.3466 - 0.3466 * rest)
}
