use std::{array, f32::consts::LOG2_E};

use super::{exp2, fraction};
use crate::{
    dice::Dice,
    packed::Sower,
    solver::{
        ordering::{
            WIDTH,
            inputs::{self, FULLEST, GROUPS, Inputs},
        },
        question::Question,
    },
};

/// How much an error in a cost counts, beside one in the chance.
const COST_WEIGHT: f32 = 0.15;
/// Every lesson moves the output weights, so they take smaller steps.
const OUTPUT_RATE: f32 = 0.1;
/// One, in an input's weights and in an output's.
const SCALES: [f32; 2] = [256.0, 1024.0];

type Line = [f32; WIDTH];

/// An [`Estimate`](crate::solver::ordering::Estimate) with a probability in place of the odds.
#[derive(Clone, Copy, Default)]
pub struct Guess {
    pub chance: f32,
    pub proof: f32,
    pub refutation: f32,
}

/// The network while it learns.
pub struct Learner {
    sower: Sower,
    inputs: Vec<Line>,
    outputs: [Line; 3],
}

impl Guess {
    #[inline(always)]
    pub fn for_last_mover(self, again: bool) -> Guess {
        let turned =
            Guess { chance: 1.0 - self.chance, proof: self.refutation, refutation: self.proof };
        if again { self } else { turned }
    }
}

impl Learner {
    /// Each count starts as a random slope, so that a rare count is guessed from its neighbours.
    pub fn new(sower: Sower, dice: &mut Dice) -> Learner {
        let mut noise = |size: f32| size * (2.0 * fraction(dice) - 1.0);
        let pit = (usize::from(FULLEST) + 1, 3.0, 0.04);
        let totals = [(GROUPS[0], 15.0, 0.04), (GROUPS[1], 15.0, 0.04), (GROUPS[2], 30.0, 0.02)];
        let mut lines: Vec<Line> = Vec::new();
        for (size, usual, steepest) in std::iter::repeat_n(pit, 2 * sower.pits).chain(totals) {
            let slopes: Line = array::from_fn(|_| noise(steepest));
            for count in 0..size {
                let roughness = if size == pit.0 && count < 10 { 0.1 } else { 0.0 };
                lines.push(
                    slopes.map(|slope| slope * (count as f32 - usual) + 0.02 + noise(roughness)),
                );
            }
        }
        lines.resize(inputs::count(sower.pits), [0.0; WIDTH]);
        Learner {
            sower,
            inputs: lines,
            outputs: array::from_fn(|_| array::from_fn(|_| noise(0.3))),
        }
    }

    #[inline(always)]
    pub fn guess(&self, question: &Question) -> Guess {
        self.read(&self.hidden(&self.see(question)))
    }

    #[inline(always)]
    fn see(&self, question: &Question) -> Inputs {
        #[cfg(target_arch = "x86_64")]
        if crate::solver::ordering::avx2::is_available() {
            // SAFETY: the processor has AVX2.
            return unsafe {
                crate::solver::ordering::avx2::see(&self.sower, question, self.sower.pits)
            };
        }
        Inputs::new(&self.sower, question)
    }

    #[inline(always)]
    fn hidden(&self, inputs: &Inputs) -> Line {
        let mut sums = [0.0; WIDTH];
        inputs.for_each(
            self.sower.pits,
            #[inline(always)]
            |input| add(&mut sums, &self.inputs[input], 1.0),
        );
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        sums
    }

    #[inline(always)]
    fn read(&self, hidden: &Line) -> Guess {
        let [odds, proof, refutation] = &self.outputs;
        Guess {
            chance: 1.0 / (1.0 + exp2(-LOG2_E * dot(hidden, odds))),
            proof: dot(hidden, proof),
            refutation: dot(hidden, refutation),
        }
    }

    /// One step of gradient descent. Each cost counts as far as its answer is likely.
    #[inline(always)]
    pub fn learn(&mut self, question: &Question, target: Guess, rate: f32) {
        let inputs = self.see(question);
        let hidden = self.hidden(&inputs);
        let guess = self.read(&hidden);
        let errors = [
            guess.chance - target.chance,
            COST_WEIGHT * target.chance * (guess.proof - target.proof).clamp(-3.0, 3.0),
            COST_WEIGHT
                * (1.0 - target.chance)
                * (guess.refutation - target.refutation).clamp(-3.0, 3.0),
        ];
        let mut step = [0.0; WIDTH];
        for (weights, error) in self.outputs.iter_mut().zip(errors) {
            add(&mut step, weights, -rate * error);
            add(weights, &hidden, -rate * OUTPUT_RATE * error);
        }
        for (step, &unit) in step.iter_mut().zip(&hidden) {
            *step = if unit > 0.0 { *step } else { 0.0 };
        }
        inputs.for_each(
            self.sower.pits,
            #[inline(always)]
            |input| add(&mut self.inputs[input], &step, 1.0),
        );
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let inputs = self.inputs.iter().flatten().map(|weight| weight * SCALES[0]);
        let outputs = self.outputs.iter().flatten().map(|weight| weight * SCALES[1]);
        inputs.chain(outputs).flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}

#[inline(always)]
fn add(sums: &mut Line, line: &Line, times: f32) {
    *sums = array::from_fn(|unit| sums[unit] + times * line[unit]);
}

/// Sums in eight lanes, since the compiler may not reorder the additions by itself.
#[inline(always)]
fn dot(left: &Line, right: &Line) -> f32 {
    let mut lanes = [0.0; 8];
    for unit in (0..WIDTH).step_by(8) {
        lanes = array::from_fn(|lane| lanes[lane] + left[unit + lane] * right[unit + lane]);
    }
    let half: [f32; 4] = array::from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (half[0] + half[2]) + (half[1] + half[3])
}
