//! The network that judges a position. It works in whole numbers, so every processor agrees.
//!
//! The inputs that are on add up to [`WIDTH`] sums. Those are clipped and multiplied in pairs,
//! which lets one unit mean "this pit holds so many and that one so many". Two small dense layers
//! follow.

mod lanes;

use std::{array, hint::black_box};

use lanes::{Baseline, LANES, Lanes};

use super::board::{Board, WIDEST};
use crate::search::SEED;

pub const WIDTH: usize = 128;
pub const PRODUCTS: usize = WIDTH / 2;
pub const MIDDLE: usize = 32;
pub const OUTPUTS: usize = 16;
/// The output for the seeds that the mover will gain on the rival, in twelfths of the game's seeds.
pub const GAIN: usize = 0;
/// The output whose square is the odds that each twelfth of the seeds is worth.
pub const CERTAINTY: usize = 1;
/// The first of the outputs for each pit's promise.
pub const PROMISE: usize = 2;
pub const TWELFTHS: i32 = 12;

/// One, in the weights of the inputs.
pub const INPUT_ONE: i16 = 255;
/// One, everywhere else.
pub const ONE: i32 = 1024;
/// The most that a unit of the middle layer holds. With weights of at most `HEAVIEST`, no sum
/// overflows.
pub const CEILING: i32 = 8;
#[cfg(feature = "tools")]
pub const HEAVIEST: i32 = 4;

/// One, in a natural logarithm of odds.
pub const LOGIT: i32 = 256;
pub const LONGEST_ODDS: i32 = 60 * LOGIT;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Line([i16; WIDTH]);

/// The weights from two neighbouring units to [`LANES`] units of the next layer.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Block([[i16; 2]; LANES]);

/// A dense layer from `2 * PAIRS` units to `LANES * BLOCKS`.
struct Layer<const PAIRS: usize, const BLOCKS: usize> {
    weights: [[Block; BLOCKS]; PAIRS],
    biases: [[i32; LANES]; BLOCKS],
}

pub struct Network {
    lines: Box<[Line]>,
    middle: Layer<{ PRODUCTS / 2 }, { MIDDLE / LANES }>,
    last: Layer<{ MIDDLE / 2 }, { OUTPUTS / LANES }>,
}

/// What the network makes of a position, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The expected final lead, in [`SEED`]s.
    pub lead: i32,
    /// The odds of winning, in [`LOGIT`]s. A tie is half a win.
    pub odds: i32,
    /// For each pit, the logarithm of its chance to be the best, in [`LOGIT`]s, plus some constant.
    pub promise: [i32; WIDEST],
}

impl<const PAIRS: usize, const BLOCKS: usize> Layer<PAIRS, BLOCKS> {
    fn read(numbers: &mut impl Iterator<Item = i16>) -> Self {
        let weights: Vec<i16> = numbers.take((2 * PAIRS + 1) * BLOCKS * LANES).collect();
        let weight = |from: usize, block, lane| weights[(from * BLOCKS + block) * LANES + lane];
        let block = |pair: usize, block| {
            Block(array::from_fn(|lane| [0, 1].map(|half| weight(2 * pair + half, block, lane))))
        };
        Layer {
            weights: array::from_fn(|pair| array::from_fn(|index| block(pair, index))),
            biases: array::from_fn(|block| {
                array::from_fn(|lane| ONE * i32::from(weight(2 * PAIRS, block, lane)))
            }),
        }
    }

    /// The next layer's sums, where one is [`ONE`] squared.
    #[inline(always)]
    fn sums<L: Lanes>(&self, units: &[i16]) -> [[i32; LANES]; BLOCKS] {
        let mut sums = self.biases;
        for (&pair, blocks) in units.as_chunks().0.iter().zip(&self.weights) {
            for (sums, block) in sums.iter_mut().zip(blocks) {
                *sums = L::multiply_add(*sums, pair, block.0);
            }
        }
        // Left in registers, the sums would be picked out and clipped one at a time.
        black_box(sums)
    }
}

impl Network {
    /// How many numbers a file of weights for `B` holds.
    pub const fn size<B: Board>() -> usize {
        B::INPUTS * WIDTH + (PRODUCTS + 1) * MIDDLE + (MIDDLE + 1) * OUTPUTS
    }

    /// `bytes` are 16-bit numbers, low byte first: the weights from each unit in turn, layer by
    /// layer, with a dense layer's biases after its weights.
    pub fn new<B: Board>(bytes: &[u8]) -> Network {
        assert_eq!(bytes.len(), 2 * Network::size::<B>(), "the weights fit the network");
        let numbers = &mut bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        let line = |_| Line(array::from_fn(|_| numbers.next().unwrap_or_default()));
        let lines = (0..B::INPUTS).map(line).collect();
        Network { lines, middle: Layer::read(numbers), last: Layer::read(numbers) }
    }

    #[inline(always)]
    pub fn guess<B: Board>(&self, board: &B) -> Guess {
        let outputs = self.quickest_outputs(board.inputs().as_ref());
        let twelfth = i32::from(B::SEEDS) * SEED / TWELFTHS;
        let lead = board.margin() * SEED + outputs[GAIN] * twelfth / ONE;
        let certainty = i64::from(outputs[CERTAINTY]).pow(2);
        let odds = i64::from(lead) * certainty / i64::from(twelfth * ONE / LOGIT * ONE);
        let promise = array::from_fn(|pit| outputs[PROMISE + pit] >> (ONE / LOGIT).ilog2());
        Guess {
            lead,
            odds: odds.clamp((-LONGEST_ODDS).into(), LONGEST_ODDS.into()) as i32,
            promise,
        }
    }

    #[inline]
    fn quickest_outputs(&self, inputs: &[u16]) -> [i32; OUTPUTS] {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn vectorised(network: &Network, inputs: &[u16]) -> [i32; OUTPUTS] {
                network.outputs::<lanes::Avx2>(inputs)
            }
            // SAFETY: the feature was detected just above.
            return unsafe { vectorised(self, inputs) };
        }
        self.baseline_outputs(inputs)
    }

    #[inline(never)]
    fn baseline_outputs(&self, inputs: &[u16]) -> [i32; OUTPUTS] {
        self.outputs::<Baseline>(inputs)
    }

    #[inline(always)]
    fn outputs<L: Lanes>(&self, inputs: &[u16]) -> [i32; OUTPUTS] {
        let products = self.products(inputs);
        let mut middle = [0; MIDDLE];
        for (unit, sum) in middle.iter_mut().zip(self.middle.sums::<L>(&products).as_flattened()) {
            *unit = (sum >> ONE.ilog2()).clamp(0, CEILING * ONE) as i16;
        }
        let mut outputs = [0; OUTPUTS];
        for (output, sum) in outputs.iter_mut().zip(self.last.sums::<L>(&middle).as_flattened()) {
            *output = sum >> ONE.ilog2();
        }
        outputs
    }

    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(always)]
    fn products(&self, inputs: &[u16]) -> [i16; PRODUCTS] {
        let mut sums = [0_i16; WIDTH];
        for &input in inputs {
            for (sum, weight) in sums.iter_mut().zip(&self.lines[usize::from(input)].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        let mut products = [0; PRODUCTS];
        for (unit, product) in products.iter_mut().enumerate() {
            let clipped = |unit: usize| sums[unit].clamp(0, INPUT_ONE) as u16;
            *product = ((clipped(unit) * clipped(unit + PRODUCTS)) >> 6) as i16;
        }
        products
    }

    /// The browser's modules are linked for size, and then the compiler finds no vectors itself.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn products(&self, inputs: &[u16]) -> [i16; PRODUCTS] {
        use std::{arch::wasm32::*, mem::transmute};
        const HALF: usize = PRODUCTS / LANES;
        let mut sums = [i16x8_splat(0); 2 * HALF];
        for &input in inputs {
            // SAFETY: both are plain numbers of one size, and a line is aligned.
            let line: &[v128; 2 * HALF] = unsafe { transmute(&self.lines[usize::from(input)]) };
            for (sum, weights) in sums.iter_mut().zip(line) {
                *sum = i16x8_add(*sum, *weights);
            }
        }
        let clipped = |sum| i16x8_min(i16x8_max(sum, i16x8_splat(0)), i16x8_splat(INPUT_ONE));
        let products: [v128; HALF] = array::from_fn(|at| {
            u16x8_shr(i16x8_mul(clipped(sums[at]), clipped(sums[at + HALF])), 6)
        });
        // SAFETY: both are plain numbers of one size.
        unsafe { transmute::<[v128; HALF], [i16; PRODUCTS]>(products) }
    }
}

#[cfg(test)]
mod tests {
    use super::{lanes::Plain, *};
    use crate::learned::{oware::Oware, tests::boards, toguz::Toguz};

    fn agrees<B: Board>() {
        let network = B::network();
        for board in boards::<B>(20) {
            let inputs = board.inputs();
            let plain = network.outputs::<Plain>(inputs.as_ref());
            assert_eq!(network.baseline_outputs(inputs.as_ref()), plain);
            assert_eq!(network.quickest_outputs(inputs.as_ref()), plain);
        }
    }

    #[test]
    fn vector_instructions_give_what_plain_arithmetic_does() {
        agrees::<Oware>();
        agrees::<Toguz>();
    }
}
