//! The arithmetic of a dense layer in floating point, laid out so that it compiles to vectors.

use std::{array, iter::zip};

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], times: f32) {
    for (sums, terms) in zip(sums.as_chunks_mut::<8>().0, terms.as_chunks::<8>().0) {
        let (before, terms) = (*sums, *terms);
        *sums = array::from_fn(|lane| before[lane] + times * terms[lane]);
    }
}

/// `start`, plus each unit times its weights.
#[inline(always)]
pub fn weigh<const FROM: usize, const TO: usize>(
    start: [f32; TO],
    weights: &[[f32; TO]],
    units: &Active<FROM>,
) -> [f32; TO] {
    let mut sums = start;
    for (unit, value) in units.iter() {
        add(&mut sums, &weights[unit], value);
    }
    sums
}

/// Adds to a dense layer's gradient.
#[inline(always)]
pub fn blame<const FROM: usize, const TO: usize>(
    gradient: &mut [[f32; TO]],
    units: &Active<FROM>,
    slopes: [f32; TO],
) {
    add(&mut gradient[FROM], &slopes, 1.0);
    for (unit, value) in units.iter() {
        add(&mut gradient[unit], &slopes, value);
    }
}

/// A layer's values, with a list of those that are not zero. Most are, and can be passed over.
pub struct Active<'a, const N: usize> {
    pub values: &'a [f32; N],
    units: [u8; N],
    count: usize,
}

impl<'a, const N: usize> Active<'a, N> {
    #[inline(always)]
    pub fn new(values: &'a [f32; N]) -> Self {
        let mut active = Active { values, units: [0; N], count: 0 };
        for (unit, &value) in values.iter().enumerate() {
            active.units[active.count % N] = unit as u8;
            active.count += usize::from(value != 0.0);
        }
        active
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        let units = self.units[..self.count].iter().map(|&unit| usize::from(unit) % N);
        units.map(|unit| (unit, self.values[unit]))
    }
}
