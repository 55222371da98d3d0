//! Before a costly proof, a narrow search checks the network's choice. It reads the tables too, so
//! it finds the moves that run into work already done.

use super::{Moves, Processor, Search};
use crate::solver::{
    ordering::{Estimate, UNIT},
    question::Question,
};

/// A proof guessed to be cheaper than this is simply tried.
const WORTH_A_LOOK: i32 = 5 * UNIT;
/// The look goes one sowing deeper for each such rise in the guess.
const DEEPER: i32 = UNIT;
const DEEPEST: i32 = 16;
/// With worse odds than these the move is being refuted, not chosen.
const LONG_SHOT: i32 = -5 * UNIT / 4;
const CERTAIN: i32 = 14 * UNIT;

impl Moves {
    /// How far to look ahead before trying `pit`, if at all.
    #[inline(always)]
    pub fn look_ahead_due(&self, pit: usize) -> Option<i32> {
        let Estimate { odds, proof, .. } = self.estimates[pit];
        let due = proof > WORTH_A_LOOK
            && odds > LONG_SHOT
            && self.refined >> pit & 1 == 0
            && !self.is_forced();
        due.then(|| (1 + (proof - WORTH_A_LOOK) / DEEPER).min(DEEPEST))
    }
}

impl Search<'_> {
    #[inline(always)]
    pub(super) fn refine<P: Processor, const PITS: usize>(
        &mut self,
        moves: &mut Moves,
        pit: usize,
        depth: i32,
    ) {
        moves.refined |= 1 << pit;
        moves.set_estimate(pit, P::look_ahead::<PITS>(self, &moves.node(pit).question, depth));
    }

    /// Refines the best move's estimate until the best move is a refined one.
    #[inline(always)]
    pub(super) fn look_ahead<P: Processor, const PITS: usize>(
        &mut self,
        question: &Question,
        depth: i32,
    ) -> Estimate {
        let mut moves = Moves::default();
        let share = self.generate::<PITS>(question, depth > 1, &mut moves);
        if moves.is_empty() {
            self.record::<PITS>(question, share, 1);
            let odds = if share >= question.need { CERTAIN } else { -CERTAIN };
            return Estimate { odds, proof: 0, refutation: 0 };
        }
        moves.estimate::<P, PITS>(self.shared.network, i32::MIN);
        let mut best = moves.best::<PITS>();
        while depth > 1 && moves.refined >> best & 1 == 0 && !self.abandoned {
            self.refine::<P, PITS>(&mut moves, best, depth - 1);
            best = moves.best::<PITS>();
        }
        let (mut odds, mut refutations) = (-CERTAIN, 1.0);
        for pit in moves.pits() {
            odds = odds.max(moves.estimates[pit].odds);
            refutations += nodes(moves.estimates[pit].refutation);
        }
        Estimate {
            odds,
            proof: cost(1.0 + nodes(moves.estimates[best].proof)),
            refutation: cost(refutations),
        }
    }
}

/// Roughly two to the power of `cost`: a float's bits are close to its logarithm.
#[inline(always)]
fn nodes(cost: i32) -> f32 {
    f32::from_bits((cost.clamp(0, 100 * UNIT) + 127 * UNIT) as u32 * ((1 << 23) / UNIT as u32))
}

#[inline(always)]
fn cost(nodes: f32) -> i32 {
    (nodes.to_bits() / ((1 << 23) / UNIT as u32)) as i32 - 127 * UNIT
}
