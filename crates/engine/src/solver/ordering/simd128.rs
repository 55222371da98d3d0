//! The network in WebAssembly's vector instructions, step for step as in `avx2`. A test in a
//! browser holds the solver's nodes equal to those of the native build.

use std::{arch::wasm32::*, mem::transmute};

use super::{
    Estimate, Line, Network, OUTPUT_SHIFT, WIDTH,
    inputs::{self, FULLEST, Inputs, RICHEST},
};
use crate::{
    packed::{Solvable, Sower},
    solver::question::Question,
};

type Vectors = [v128; WIDTH / 8];

/// As [`Network::estimate`].
#[inline(always)]
pub fn estimate(network: &Network, question: &Question, pits: usize) -> Estimate {
    let lines = &network.lines[..inputs::count(pits) + 3];
    // SAFETY: every input is below the count, since `see` holds the pits to `FULLEST`, and the
    // transmute is between plain integers of one size.
    let line = |index: usize| unsafe { transmute::<&Line, &Vectors>(lines.get_unchecked(index)) };
    let zero = i16x8_splat(0);
    let mut sums: Vectors = [zero; WIDTH / 8];
    see(&network.sower, question, pits).for_each(
        pits,
        #[inline(always)]
        |input| {
            for (sum, &weights) in sums.iter_mut().zip(line(input)) {
                *sum = i16x8_add(*sum, weights);
            }
        },
    );
    let mut outputs = [zero; 3];
    for (unit, sum) in sums.into_iter().enumerate() {
        let sum = i16x8_max(sum, zero);
        for (output, total) in outputs.iter_mut().enumerate() {
            let weights = line(inputs::count(pits) + output)[unit];
            *total = i32x4_add(*total, i32x4_dot_i16x8(sum, weights));
        }
    }
    let pairs =
        |a, b| i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b));
    let [odds, proof, refutation] = outputs;
    let totals = pairs(pairs(odds, proof), pairs(refutation, zero));
    let totals = i32x4_shr(totals, OUTPUT_SHIFT as u32);
    Estimate {
        odds: i32x4_extract_lane::<0>(totals),
        proof: i32x4_extract_lane::<1>(totals),
        refutation: i32x4_extract_lane::<2>(totals),
    }
}

/// As [`Inputs::new`], with every pit of both rows sown at once.
#[inline(always)]
fn see(sower: &Sower, question: &Question, pits: usize) -> Inputs {
    let Question { rows, seeds, need } = *question;
    let (pits, lap) = (pits as i8, 2 * pits as i8 + 1);
    let all = i8x16_splat;
    let index = u64x2_splat(0x0706_0504_0302_0100);
    let row_start = u64x2(0, 0x0808_0808_0808_0808);
    let board = u8x16_min(u64x2(rows.own.0, rows.rival.0), all(FULLEST as i8));
    // SAFETY: both types are sixteen plain bytes.
    let pits_seen = unsafe { transmute::<v128, [u8; 16]>(board) };
    // A true comparison is minus one.
    let lifted = match sower.rules {
        Solvable::Kalah(_) => board,
        Solvable::Mangala => i8x16_add(board, i8x16_gt(board, all(1))),
        Solvable::Avalanche => return Inputs { pits: pits_seen, seeds, need, threats: [0; 2] },
    };

    let reach = i8x16_add(lifted, index);
    let lapped = i8x16_gt(reach, all(lap - 1));
    let landing = i8x16_sub(reach, v128_and(lapped, all(lap)));
    let landing_place = i8x16_add(landing, row_start);
    let was_empty = i8x16_eq(i8x16_swizzle(board, landing_place), all(0));
    let across = i8x16_swizzle(board, i8x16_sub(all(pits + 7), landing_place));
    // This adds the seed that a lap drops across.
    let across = i8x16_sub(across, lapped);

    let in_row = i8x16_gt(all(pits), landing);
    let has_prey = i8x16_gt(across, all(-i8::from(sower.rules.captures_empty())));
    let (prey, captures) = if sower.rules == Solvable::Mangala {
        let place = v128_xor(i8x16_sub(landing_place, all(pits + 1)), all(8));
        let held = i8x16_swizzle(board, place);
        let is_odd = i8x16_eq(v128_and(held, all(1)), all(1));
        let makes_even = v128_and(i8x16_gt(landing, all(pits)), is_odd);
        let captures = v128_bitselect(v128_and(was_empty, has_prey), makes_even, in_row);
        (v128_bitselect(across, held, in_row), captures)
    } else {
        let was_empty = v128_or(was_empty, i8x16_eq(board, all(lap)));
        (across, v128_and(v128_and(in_row, was_empty), has_prey))
    };
    let in_reach = v128_andnot(i8x16_gt(board, all(0)), i8x16_gt(lifted, all(lap)));
    let captures = v128_and(captures, in_reach);
    let size = u8x16_min(i8x16_add(prey, all(1)), all(RICHEST as i8));
    let mut best = v128_and(i8x16_add(i16x8_shl(size, 3), index), captures);
    best = u8x16_max(best, u64x2_shr(best, 32));
    best = u8x16_max(best, u64x2_shr(best, 16));
    best = u8x16_max(best, u64x2_shr(best, 8));
    let threats = [u8x16_extract_lane::<0>(best), u8x16_extract_lane::<8>(best)];
    Inputs { pits: pits_seen, seeds, need, threats }
}
