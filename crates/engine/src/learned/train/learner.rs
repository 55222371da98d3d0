//! The network in floating point, and how it learns: Adam, on the cross-entropy of who wins and of
//! the best pit.

use std::{array, iter::zip};

use super::{
    dense::{Active, add, blame, weigh},
    self_play::Lesson,
};
use crate::{
    dice::Dice,
    learned::{
        board::Board,
        network::{
            CEILING, CERTAINTY, GAIN, HEAVIEST, INPUT_ONE, MIDDLE, Network, ONE, OUTPUTS, PRODUCTS,
            PROMISE, TWELFTHS, WIDTH,
        },
    },
};

/// How much the best pit counts beside who wins.
const PROMISE_SHARE: f32 = 0.05;
/// What the product of two ones comes to in whole numbers.
const PRODUCT_ONE: f32 = (INPUT_ONE as i32 * INPUT_ONE as i32) as f32 / 64.0 / ONE as f32;

pub fn sigmoid(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// Each list is in the order of a file of weights.
pub struct Learner {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    /// Adam's running means of the gradient and of its square.
    moments: [Vec<f32>; 2],
    steps: i32,
}

/// One list of numbers as the network's layers. A dense layer's last row is its biases.
struct Layers<'a> {
    lines: &'a mut [[f32; WIDTH]],
    middle: &'a mut [[f32; MIDDLE]],
    last: &'a mut [[f32; OUTPUTS]],
}

/// The dense layers' weights, by the unit that they lead to.
struct Backward {
    middle: [[f32; PRODUCTS]; MIDDLE],
    last: [[f32; MIDDLE]; OUTPUTS],
}

impl Layers<'_> {
    fn of<B: Board>(numbers: &mut [f32]) -> Layers<'_> {
        let (lines, rest) = numbers.split_at_mut(B::INPUTS * WIDTH);
        let (middle, last) = rest.split_at_mut((PRODUCTS + 1) * MIDDLE);
        Layers {
            lines: lines.as_chunks_mut().0,
            middle: middle.as_chunks_mut().0,
            last: last.as_chunks_mut().0,
        }
    }
}

impl Learner {
    pub fn new<B: Board>(dice: &mut Dice) -> Learner {
        let zeros = vec![0.0; Network::size::<B>()];
        let mut weights = zeros.clone();
        let Layers { lines, middle, last } = Layers::of::<B>(&mut weights);
        let mut scatter = |weights: &mut [f32], mean: f32, spread: f32| {
            weights.fill_with(|| mean + spread * (dice.below(2001) as f32 / 1000.0 - 1.0));
        };
        scatter(lines.as_flattened_mut(), 0.015, 0.08);
        scatter(middle[..PRODUCTS].as_flattened_mut(), 0.0, 0.3);
        scatter(last[..MIDDLE].as_flattened_mut(), 0.0, 0.1);
        middle[PRODUCTS].fill(0.1);
        last[MIDDLE][CERTAINTY] = 1.0;
        Learner { weights, gradient: zeros.clone(), moments: [zeros.clone(), zeros], steps: 0 }
    }

    /// The file of weights.
    pub fn bytes<B: Board>(&self) -> Vec<u8> {
        let one = |index| if index < B::INPUTS * WIDTH { INPUT_ONE.into() } else { ONE as f32 };
        let whole = |(index, weight): (usize, &f32)| (weight * one(index)).round() as i16;
        self.weights.iter().enumerate().map(whole).flat_map(i16::to_le_bytes).collect()
    }

    /// Takes one step of this `size`. Returns the mean squared error of the chances before it.
    pub fn learn<B: Board>(&mut self, batch: &[Lesson<B>], size: f32) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn vectorised<B: Board>(learner: &mut Learner, batch: &[Lesson<B>], size: f32) -> f32 {
                learner.step(batch, size)
            }
            // SAFETY: the feature was detected just above.
            return unsafe { vectorised(self, batch, size) };
        }
        self.step(batch, size)
    }

    #[inline(always)]
    fn step<B: Board>(&mut self, batch: &[Lesson<B>], size: f32) -> f32 {
        let (weights, mut gradient) =
            (Layers::of::<B>(&mut self.weights), Layers::of::<B>(&mut self.gradient));
        let backward = Backward {
            middle: array::from_fn(|to| array::from_fn(|from| weights.middle[from][to])),
            last: array::from_fn(|to| array::from_fn(|from| weights.last[from][to])),
        };
        let mut error = 0.0;
        for lesson in batch {
            error += study(&weights, &backward, &mut gradient, lesson);
        }

        self.steps += 1;
        let size =
            size * (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let [means, squares] = &mut self.moments;
        let heaviest = HEAVIEST as f32;
        for ((weight, slope), (mean, square)) in
            zip(zip(&mut self.weights, &mut self.gradient), zip(means, squares))
        {
            // The trifle keeps the moments of an unused input out of the slow, subnormal numbers.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            let step = *mean / (square.sqrt() + 1e-3) + 0.01 * *weight;
            *weight = (*weight - size * step).clamp(-heaviest, heaviest);
        }
        error / batch.len() as f32
    }
}

/// Adds one lesson's gradient, and returns the squared error of its chance.
#[inline(always)]
fn study<B: Board>(
    weights: &Layers,
    backward: &Backward,
    gradient: &mut Layers,
    lesson: &Lesson<B>,
) -> f32 {
    let inputs = lesson.board.inputs();
    let mut sums = [0.0; WIDTH];
    for &input in inputs.as_ref() {
        add(&mut sums, &weights.lines[usize::from(input)], 1.0);
    }
    let clipped = |unit: usize| sums[unit].clamp(0.0, 1.0);
    let mut products = [0.0; PRODUCTS];
    for (unit, product) in products.iter_mut().enumerate() {
        *product = PRODUCT_ONE * clipped(unit) * clipped(unit + PRODUCTS);
    }
    let products = Active::new(&products);
    let mut middle = weigh(weights.middle[PRODUCTS], weights.middle, &products);
    middle.iter_mut().for_each(|unit| *unit = unit.clamp(0.0, CEILING as f32));
    let middle = Active::new(&middle);
    let outputs = weigh(weights.last[MIDDLE], weights.last, &middle);

    let (slopes, error) = output_slopes(&outputs, lesson);
    blame(gradient.last, &middle, slopes);
    let mut slopes = weigh([0.0; MIDDLE], &backward.last, &Active::new(&slopes));
    for (slope, &unit) in zip(&mut slopes, middle.values) {
        *slope = if unit > 0.0 { *slope } else { 0.0 };
    }
    blame(gradient.middle, &products, slopes);
    let slopes = weigh([0.0; PRODUCTS], &backward.middle, &Active::new(&slopes));
    let mut sum_slopes = [0.0; WIDTH];
    for (unit, slope) in slopes.iter().enumerate() {
        let through = |own: usize, other: usize| {
            PRODUCT_ONE * slope * clipped(other) * if clipped(own) == sums[own] { 1.0 } else { 0.0 }
        };
        sum_slopes[unit] = through(unit, unit + PRODUCTS);
        sum_slopes[unit + PRODUCTS] = through(unit + PRODUCTS, unit);
    }
    for &input in inputs.as_ref() {
        add(&mut gradient.lines[usize::from(input)], &sum_slopes, 1.0);
    }
    error * error
}

/// How the loss changes with each output, and the error of the chance.
fn output_slopes<B: Board>(outputs: &[f32; OUTPUTS], lesson: &Lesson<B>) -> ([f32; OUTPUTS], f32) {
    let margin = (lesson.board.margin() * TWELFTHS) as f32 / f32::from(B::SEEDS);
    let (lead, root) = (margin + outputs[GAIN], outputs[CERTAINTY]);
    let error = sigmoid(lead * root * root) - lesson.chance;
    let mut slopes = [0.0; OUTPUTS];
    (slopes[GAIN], slopes[CERTAINTY]) = (error * root * root, error * lead * 2.0 * root);

    let (legal, mut total) = (lesson.board.legal(), 0.0);
    for pit in legal.iter().map(|index| PROMISE + index) {
        slopes[pit] = outputs[pit].clamp(-30.0, 30.0).exp();
        total += slopes[pit];
    }
    slopes[PROMISE..].iter_mut().for_each(|slope| *slope *= PROMISE_SHARE / total);
    slopes[PROMISE + usize::from(lesson.best)] -= PROMISE_SHARE;
    (slopes, error)
}
