//! The one step of a dense layer that compilers do not find for themselves, in each processor's
//! vector instructions.

pub const LANES: usize = 8;

type Sums = [i32; LANES];
type Weights = [[i16; 2]; LANES];

pub trait Lanes {
    /// Adds to each sum the two `units`, each times its weight.
    fn multiply_add(sums: Sums, units: [i16; 2], weights: Weights) -> Sums;
}

/// No vector instructions.
#[allow(dead_code, reason = "most processors have something better")]
pub struct Plain;

impl Lanes for Plain {
    #[inline(always)]
    fn multiply_add(sums: Sums, units: [i16; 2], weights: Weights) -> Sums {
        let term =
            |lane: usize, half: usize| i32::from(units[half]) * i32::from(weights[lane][half]);
        std::array::from_fn(|lane| sums[lane] + term(lane, 0) + term(lane, 1))
    }
}

/// Only for a function that is compiled for AVX2, and called once that is detected.
#[cfg(target_arch = "x86_64")]
pub struct Avx2;

#[cfg(target_arch = "x86_64")]
impl Lanes for Avx2 {
    #[inline(always)]
    fn multiply_add(sums: Sums, units: [i16; 2], weights: Weights) -> Sums {
        use std::{arch::x86_64::*, mem::transmute};
        // SAFETY: see `Avx2`. All these types are plain numbers of one size.
        unsafe {
            let units = _mm256_set1_epi32(transmute::<[i16; 2], i32>(units));
            let terms = _mm256_madd_epi16(units, transmute::<Weights, __m256i>(weights));
            transmute(_mm256_add_epi32(transmute::<Sums, __m256i>(sums), terms))
        }
    }
}

/// What the whole build may use: SSE2, NEON or WebAssembly's vectors.
pub struct Baseline;

impl Lanes for Baseline {
    #[inline(always)]
    #[allow(unreachable_code, reason = "the last line serves where no other is compiled")]
    fn multiply_add(sums: Sums, units: [i16; 2], weights: Weights) -> Sums {
        // SAFETY: SSE2 is part of x86-64, and all these types are plain numbers of one size.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::{arch::x86_64::*, mem::transmute};
            let units = _mm_set1_epi32(transmute::<[i16; 2], i32>(units));
            let sums = transmute::<Sums, [__m128i; 2]>(sums);
            let weights = transmute::<Weights, [__m128i; 2]>(weights);
            let add = |half: usize| _mm_add_epi32(sums[half], _mm_madd_epi16(units, weights[half]));
            return transmute::<[__m128i; 2], Sums>([add(0), add(1)]);
        }
        // SAFETY: NEON is part of AArch64, `weights` has the 16 numbers that are loaded, and all
        // these types are plain numbers of one size.
        #[cfg(target_arch = "aarch64")]
        unsafe {
            use std::{arch::aarch64::*, mem::transmute};
            let [low, high] = transmute::<Sums, [int32x4_t; 2]>(sums);
            let int16x8x2_t(first, second) = vld2q_s16(weights.as_flattened().as_ptr());
            let low = vmlal_n_s16(low, vget_low_s16(first), units[0]);
            let low = vmlal_n_s16(low, vget_low_s16(second), units[1]);
            let high = vmlal_high_n_s16(vmlal_high_n_s16(high, first, units[0]), second, units[1]);
            return transmute::<[int32x4_t; 2], Sums>([low, high]);
        }
        // SAFETY: all these types are plain numbers of one size.
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        unsafe {
            use std::{arch::wasm32::*, mem::transmute};
            let units = i32x4_splat(transmute::<[i16; 2], i32>(units));
            let sums = transmute::<Sums, [v128; 2]>(sums);
            let weights = transmute::<Weights, [v128; 2]>(weights);
            let add = |half: usize| i32x4_add(sums[half], i32x4_dot_i16x8(units, weights[half]));
            return transmute::<[v128; 2], Sums>([add(0), add(1)]);
        }
        Plain::multiply_add(sums, units, weights)
    }
}
