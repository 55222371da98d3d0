//! Sixteen shares at once, in the vector instructions that every processor of a kind has.

use std::array;

use crate::system;

pub const LANES: usize = 16;

/// One share in each lane.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Lanes(pub [u8; LANES]);

/// As many vectors as each has lanes.
pub type Square = [Lanes; LANES];

impl Lanes {
    /// The bytes from `start` on, and zeroes for any past the end.
    #[inline(always)]
    pub fn read(bytes: &[u8], start: usize) -> Lanes {
        #[cold]
        fn padded(bytes: &[u8], start: usize) -> Lanes {
            Lanes(array::from_fn(|lane| bytes.get(start + lane).copied().unwrap_or(0)))
        }
        match bytes.get(start..start + LANES) {
            Some(whole) => Lanes(whole.try_into().expect("the length is right")),
            None => padded(bytes, start),
        }
    }

    pub fn bytes_of(vectors: &mut [Lanes]) -> &mut [u8] {
        // SAFETY: lanes are plain bytes, with no padding.
        unsafe { std::slice::from_raw_parts_mut(vectors.as_mut_ptr().cast(), size_of_val(vectors)) }
    }

    /// Writes as many lanes as fit.
    #[inline(always)]
    pub fn write(self, bytes: &mut [u8]) {
        match bytes.first_chunk_mut() {
            Some(whole) => *whole = self.0,
            None => bytes.copy_from_slice(&self.0[..bytes.len()]),
        }
    }

    /// Keeps the larger of each lane and `other`'s.
    #[inline(always)]
    pub fn raise(&mut self, other: Lanes) {
        *self = native::max(*self, other);
    }

    /// What is left of each lane without `other`'s, and zero if that is more.
    #[inline(always)]
    pub fn less(self, other: Lanes) -> Lanes {
        native::less(self, other)
    }

    #[inline(always)]
    pub fn plus_one(self) -> Lanes {
        native::add(self, Lanes([1; LANES]))
    }
}

/// The square whose lines `line` gives, turned so that its columns are the lines.
#[inline(always)]
pub fn transposed(line: impl Fn(usize) -> Lanes) -> Square {
    #[inline(always)]
    fn shuffled(square: Square) -> Square {
        let mut next = square;
        for pair in 0..LANES / 2 {
            [next[2 * pair], next[2 * pair + 1]] =
                native::interleave(square[pair], square[pair + LANES / 2]);
        }
        next
    }
    let four = |first| [line(first), line(first + 1), line(first + 2), line(first + 3)];
    let square = [four(0), four(4), four(8), four(12)];
    let square = square.as_flattened().try_into().expect("the length is right");
    // A perfect shuffle rotates the eight bits of a byte's place by one, so four swap their halves.
    shuffled(shuffled(shuffled(shuffled(square))))
}

/// The lines of `bytes` that begin at `starts`, to be read a square at a time.
pub struct Lines<'a> {
    bytes: &'a [u8],
    starts: [usize; LANES],
    /// The bytes that the shortest of them holds.
    length: usize,
}

impl Lines<'_> {
    pub fn new(bytes: &[u8], starts: [usize; LANES]) -> Lines<'_> {
        let length = bytes.len().saturating_sub(starts.into_iter().fold(0, usize::max));
        Lines { bytes, starts, length }
    }

    /// The columns from `first` on. Those past the end hold zeroes.
    #[inline(always)]
    pub fn columns(&self, first: usize) -> Square {
        if self.length.saturating_sub(first) < LANES {
            return self.last_columns(first);
        }
        transposed(
            #[inline(always)]
            |lane| {
                // SAFETY: every line holds sixteen bytes from `first` on.
                unsafe {
                    Lanes(
                        self.bytes
                            .as_ptr()
                            .add(self.starts[lane] + first)
                            .cast::<[u8; LANES]>()
                            .read(),
                    )
                }
            },
        )
    }

    #[cold]
    fn last_columns(&self, first: usize) -> Square {
        transposed(|lane| Lanes::read(self.bytes, self.starts[lane] + first))
    }

    /// Starts fetching the column `index`.
    #[inline(always)]
    pub fn fetch(&self, index: usize) {
        for start in self.starts {
            system::prefetch(self.bytes.as_ptr().wrapping_add(start + index));
        }
    }
}

/// Defines `native` by five functions of two vectors of sixteen bytes.
macro_rules! native {
    ($vector:ty: $max:expr, $less:expr, $add:expr, $low:expr, $high:expr) => {
        mod native {
            use super::*;
            native!(@define max, $vector, $max);
            native!(@define less, $vector, $less);
            native!(@define add, $vector, $add);
            native!(@define low, $vector, $low);
            native!(@define high, $vector, $high);

            #[inline(always)]
            pub fn interleave(left: Lanes, right: Lanes) -> [Lanes; 2] {
                [low(left, right), high(left, right)]
            }
        }
    };
    (@define $name:ident, $vector:ty, $function:expr) => {
        #[inline(always)]
        pub fn $name(left: Lanes, right: Lanes) -> Lanes {
            use std::mem::transmute;
            // SAFETY: both types are sixteen plain bytes, and the whole build may use the function.
            unsafe {
                let (left, right) = (transmute::<Lanes, $vector>(left), transmute::<Lanes, $vector>(right));
                transmute::<$vector, Lanes>($function(left, right))
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
#[cfg(target_arch = "x86_64")]
native!(__m128i: _mm_max_epu8, _mm_subs_epu8, _mm_add_epi8, _mm_unpacklo_epi8, _mm_unpackhi_epi8);

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;
#[cfg(target_arch = "aarch64")]
native!(uint8x16_t: vmaxq_u8, vqsubq_u8, vaddq_u8, vzip1q_u8, vzip2q_u8);

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::*;
#[cfg(target_feature = "simd128")]
native!(v128: u8x16_max, u8x16_sub_sat, u8x16_add,
    u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>,
    u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>);

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
use portable as native;

#[cfg(any(
    test,
    not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))
))]
mod portable {
    use super::*;

    pub fn max(left: Lanes, right: Lanes) -> Lanes {
        Lanes(array::from_fn(|lane| left.0[lane].max(right.0[lane])))
    }

    pub fn less(left: Lanes, right: Lanes) -> Lanes {
        Lanes(array::from_fn(|lane| left.0[lane].saturating_sub(right.0[lane])))
    }

    pub fn add(left: Lanes, right: Lanes) -> Lanes {
        Lanes(array::from_fn(|lane| left.0[lane].wrapping_add(right.0[lane])))
    }

    pub fn interleave(left: Lanes, right: Lanes) -> [Lanes; 2] {
        let half = |first| array::from_fn(|lane| [left, right][lane % 2].0[first + lane / 2]);
        [Lanes(half(0)), Lanes(half(LANES / 2))]
    }
}

#[test]
fn the_processors_vectors_do_what_the_portable_ones_do() {
    let mut dice = crate::dice::Dice::seeded(1);
    for _ in 0..100 {
        let [a, b] = [(); 2].map(|()| Lanes(array::from_fn(|_| dice.below(256) as u8)));
        let ([low, high], [plain_low, plain_high]) =
            (native::interleave(a, b), portable::interleave(a, b));
        let found = [native::max(a, b), native::less(a, b), native::add(a, b), low, high];
        let plain =
            [portable::max(a, b), portable::less(a, b), portable::add(a, b), plain_low, plain_high];
        assert_eq!(found.map(|lanes| lanes.0), plain.map(|lanes| lanes.0));
    }
}
