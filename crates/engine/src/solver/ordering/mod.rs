//! Move ordering: a small network guesses a question's answer and the work of proving it. A bad
//! guess costs time and never changes a result.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(feature = "tools")]
mod fit;
mod inputs;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;

#[cfg(feature = "tools")]
pub use fit::fit_move_ordering;
use inputs::Inputs;

use super::question::Question;
use crate::{
    Weights,
    packed::{Rows, Sower},
};

/// The hidden units.
const WIDTH: usize = 64;
/// One, in an [`Estimate`].
pub const UNIT: i32 = 64;
/// Takes an output down to [`UNIT`]. One is 2^8 in an input's weights, and 2^10 in an output's.
const OUTPUT_SHIFT: i32 = 12;

/// The weights from one input to every hidden unit, or from every hidden unit to one output.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Line([i16; WIDTH]);

/// A guess about a question, for the player who asks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// The natural logarithm of the odds that the answer is yes.
    pub odds: i32,
    /// The binary logarithm of the nodes that would prove a yes.
    pub proof: i32,
    /// The same for a no.
    pub refutation: i32,
}

pub struct Network {
    pub sower: Sower,
    /// A line for each input, then one for each output.
    lines: Box<[Line]>,
}

impl Estimate {
    /// The same guess for the player who made the move, who may be the other one.
    #[inline(always)]
    pub fn for_last_mover(self, again: bool) -> Estimate {
        let turned = Estimate { odds: -self.odds, proof: self.refutation, refutation: self.proof };
        std::hint::select_unpredictable(again, self, turned)
    }

    /// How poor a try this move is: the work if it succeeds, plus a charge for the risk that it
    /// fails. The work counts a quarter more, since a guess assumes luck in every later choice.
    /// The charge is twice `ln(1 + e^-odds)`, with a parabola for the bend.
    #[inline(always)]
    pub fn price(self) -> i32 {
        const BEND: i32 = 3 * UNIT;
        let into_bend = (BEND - self.odds).clamp(0, 2 * BEND);
        5 * self.proof / 4 + into_bend * into_bend / (2 * BEND) + 2 * (-BEND - self.odds).max(0)
    }
}

impl Network {
    pub fn new(sower: Sower) -> Network {
        Network::from_weights(sower, Weights::of_solvable(sower.rules, sower.pits).bytes())
    }

    fn from_weights(sower: Sower, weights: &[u8]) -> Network {
        let lines = weights.as_chunks::<{ 2 * WIDTH }>().0.iter();
        let line = |bytes: &[u8; 2 * WIDTH]| {
            Line(std::array::from_fn(|unit| {
                i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]])
            }))
        };
        let lines: Box<[Line]> = lines.map(line).collect();
        assert_eq!(lines.len(), inputs::count(sower.pits) + 3, "the weights fit the inputs");
        Network { sower, lines }
    }

    /// The least need that the mover is not expected to meet, or else all the seeds.
    pub fn first_doubt(&self, rows: Rows) -> i32 {
        let seeds = i32::from(rows.seeds());
        let is_doubtful = |&need: &i32| self.quickest_estimate(&Question::new(rows, need)).odds < 0;
        (1..seeds).find(is_doubtful).unwrap_or(seeds)
    }

    /// As [`Network::estimate`], in vector instructions where the processor has them.
    pub fn quickest_estimate(&self, question: &Question) -> Estimate {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_available() {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
            fn vectorised(network: &Network, question: &Question) -> Estimate {
                // SAFETY: this function is compiled for AVX2.
                unsafe {
                    match network.sower.pits {
                        6 => avx2::estimate(network, question, 6),
                        7 => avx2::estimate(network, question, 7),
                        8 => avx2::estimate(network, question, 8),
                        pits => avx2::estimate(network, question, pits),
                    }
                }
            }
            // SAFETY: the features were detected just above.
            return unsafe { vectorised(self, question) };
        }
        self.baseline_estimate(question, self.sower.pits)
    }

    /// As [`Network::estimate`], in the instructions that the whole build may use. WebAssembly
    /// cannot ask what the processor has.
    #[inline(always)]
    pub fn baseline_estimate(&self, question: &Question, pits: usize) -> Estimate {
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return simd128::estimate(self, question, pits);
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        self.estimate(question, pits)
    }

    /// `pits` is the network's own, given again so that a constant can unroll the loops.
    #[inline(always)]
    #[cfg_attr(target_feature = "simd128", allow(dead_code, reason = "`simd128` takes its place"))]
    pub fn estimate(&self, question: &Question, pits: usize) -> Estimate {
        let (lines, outputs) = self.lines[..inputs::count(pits) + 3].split_at(inputs::count(pits));
        let mut sums = [0_i16; WIDTH];
        Inputs::new(&self.sower, question).for_each(pits, |input| {
            for (sum, weight) in sums.iter_mut().zip(lines[input].0) {
                *sum = sum.wrapping_add(weight);
            }
        });
        let [odds, proof, refutation] = [0, 1, 2].map(|output| {
            let terms = sums.iter().zip(outputs[output].0);
            let terms = terms.map(|(&sum, weight)| i32::from(sum.max(0)) * i32::from(weight));
            terms.fold(0, i32::wrapping_add) >> OUTPUT_SHIFT
        });
        Estimate { odds, proof, refutation }
    }
}
