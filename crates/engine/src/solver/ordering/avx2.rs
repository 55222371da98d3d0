//! The network in vector instructions. A test holds it equal to the portable code.

use std::{arch::x86_64::*, mem::transmute};

use super::{
    Estimate, Line, Network, OUTPUT_SHIFT, WIDTH,
    inputs::{self, FULLEST, Inputs, RICHEST},
};
use crate::{
    packed::{Solvable, Sower},
    solver::question::Question,
};

type Vectors = [__m256i; WIDTH / 16];

/// Whether this processor has every feature that the vector path is compiled with.
#[inline(always)]
pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
}

/// As [`Network::estimate`].
///
/// # Safety
/// The processor must have AVX2.
#[inline(always)]
pub unsafe fn estimate(network: &Network, question: &Question, pits: usize) -> Estimate {
    let lines = &network.lines[..inputs::count(pits) + 3];
    // SAFETY: the caller vouches for AVX2; every input is below the count, since `see` holds the
    // pits to `FULLEST`; and the transmutes are between plain integers of one size.
    unsafe {
        let line = |index: usize| transmute::<&Line, &Vectors>(lines.get_unchecked(index));
        let zero = _mm256_setzero_si256();
        let mut sums: Vectors = [zero; WIDTH / 16];
        see(&network.sower, question, pits).for_each(
            pits,
            #[inline(always)]
            |input| {
                for (sum, &weights) in sums.iter_mut().zip(line(input)) {
                    *sum = _mm256_add_epi16(*sum, weights);
                }
            },
        );
        let mut outputs = [zero; 3];
        for (output, total) in outputs.iter_mut().enumerate() {
            for (&sum, &weights) in sums.iter().zip(line(inputs::count(pits) + output)) {
                let terms = _mm256_madd_epi16(_mm256_max_epi16(sum, zero), weights);
                *total = _mm256_add_epi32(*total, terms);
            }
        }
        let [odds, proof, refutation] = outputs;
        let halves =
            _mm256_hadd_epi32(_mm256_hadd_epi32(odds, proof), _mm256_hadd_epi32(refutation, zero));
        let totals =
            _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves));
        let [odds, proof, refutation, _] =
            transmute::<__m128i, [i32; 4]>(_mm_srai_epi32::<OUTPUT_SHIFT>(totals));
        Estimate { odds, proof, refutation }
    }
}

/// As [`Inputs::new`], with every pit of both rows sown at once.
///
/// # Safety
/// The processor must have AVX2.
#[inline(always)]
pub(super) unsafe fn see(sower: &Sower, question: &Question, pits: usize) -> Inputs {
    let Question { rows, seeds, need } = *question;
    let (pits, lap) = (pits as i8, 2 * pits as i8 + 1);
    // SAFETY: the caller vouches for AVX2, and the transmute is between plain integers.
    unsafe {
        let all = _mm_set1_epi8;
        let index = _mm_set1_epi64x(0x0706_0504_0302_0100);
        let row_start = _mm_set_epi64x(0x0808_0808_0808_0808, 0);
        let board = _mm_set_epi64x(rows.rival.0 as i64, rows.own.0 as i64);
        let board = _mm_min_epu8(board, all(FULLEST as i8));

        let pits_seen = transmute::<__m128i, [u8; 16]>(board);
        // A true comparison is minus one.
        let lifted = match sower.rules {
            Solvable::Kalah(_) => board,
            Solvable::Mangala => _mm_add_epi8(board, _mm_cmpgt_epi8(board, all(1))),
            Solvable::Avalanche => return Inputs { pits: pits_seen, seeds, need, threats: [0; 2] },
        };

        let reach = _mm_add_epi8(lifted, index);
        let lapped = _mm_cmpgt_epi8(reach, all(lap - 1));
        let landing = _mm_sub_epi8(reach, _mm_and_si128(lapped, all(lap)));
        let landing_place = _mm_add_epi8(landing, row_start);
        let was_empty = _mm_cmpeq_epi8(_mm_shuffle_epi8(board, landing_place), all(0));
        let across = _mm_shuffle_epi8(board, _mm_sub_epi8(all(pits + 7), landing_place));
        // This adds the seed that a lap drops across.
        let across = _mm_sub_epi8(across, lapped);

        let in_row = _mm_cmpgt_epi8(all(pits), landing);
        let has_prey = _mm_cmpgt_epi8(across, all(-i8::from(sower.rules.captures_empty())));
        let (prey, captures) = if sower.rules == Solvable::Mangala {
            let place = _mm_xor_si128(_mm_sub_epi8(landing_place, all(pits + 1)), all(8));
            let held = _mm_shuffle_epi8(board, place);
            let is_odd = _mm_cmpeq_epi8(_mm_and_si128(held, all(1)), all(1));
            let makes_even = _mm_and_si128(_mm_cmpgt_epi8(landing, all(pits)), is_odd);
            let captures = _mm_blendv_epi8(makes_even, _mm_and_si128(was_empty, has_prey), in_row);
            (_mm_blendv_epi8(held, across, in_row), captures)
        } else {
            let was_empty = _mm_or_si128(was_empty, _mm_cmpeq_epi8(board, all(lap)));
            (across, _mm_and_si128(_mm_and_si128(in_row, was_empty), has_prey))
        };
        let in_reach =
            _mm_andnot_si128(_mm_cmpgt_epi8(lifted, all(lap)), _mm_cmpgt_epi8(board, all(0)));
        let captures = _mm_and_si128(captures, in_reach);
        let size = _mm_min_epu8(_mm_add_epi8(prey, all(1)), all(RICHEST as i8));
        let mut best = _mm_and_si128(_mm_add_epi8(_mm_slli_epi16::<3>(size), index), captures);
        best = _mm_max_epu8(best, _mm_srli_epi64::<32>(best));
        best = _mm_max_epu8(best, _mm_srli_epi64::<16>(best));
        best = _mm_max_epu8(best, _mm_srli_epi64::<8>(best));
        let threats = [_mm_extract_epi8::<0>(best) as u8, _mm_extract_epi8::<8>(best) as u8];
        Inputs { pits: pits_seen, seeds, need, threats }
    }
}
