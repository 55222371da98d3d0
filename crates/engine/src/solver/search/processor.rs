//! The search is compiled for each width of board, and on x86-64 once more with AVX2.

use super::{Guess, Recent, Search, Shared};
use crate::solver::{
    ordering::{Estimate, Network},
    question::Question,
};

/// A lower bound on the mover's share if it meets the need, or else an upper bound. `None` if
/// the search was ended first. The vector path and the portable one visit the same nodes.
pub fn answer(
    shared: Shared,
    recent: &mut Recent,
    question: Question,
    portable: bool,
) -> Option<i32> {
    #[cfg(target_arch = "x86_64")]
    if !portable && crate::solver::ordering::avx2::is_available() {
        return answer_on::<avx2::Avx2>(shared, recent, question);
    }
    let _ = portable;
    answer_on::<Portable>(shared, recent, question)
}

fn answer_on<P: Processor>(shared: Shared, recent: &mut Recent, question: Question) -> Option<i32> {
    match shared.sower.pits {
        1 => Search::run::<Portable, 1>(shared, recent, question),
        2 => Search::run::<Portable, 2>(shared, recent, question),
        3 => Search::run::<Portable, 3>(shared, recent, question),
        4 => Search::run::<P, 4>(shared, recent, question),
        5 => Search::run::<P, 5>(shared, recent, question),
        6 => Search::run::<P, 6>(shared, recent, question),
        7 => Search::run::<P, 7>(shared, recent, question),
        _ => Search::run::<P, 8>(shared, recent, question),
    }
}

/// The search recurs through these, so that its inlined body stays in one instruction set.
pub(super) trait Processor {
    fn prove<const PITS: usize>(search: &mut Search, question: &Question, guess: Guess) -> i32;
    fn look_ahead<const PITS: usize>(
        search: &mut Search,
        question: &Question,
        depth: i32,
    ) -> Estimate;
    fn estimate<const PITS: usize>(network: &Network, question: &Question) -> Estimate;
}

struct Portable;

impl Processor for Portable {
    fn prove<const PITS: usize>(search: &mut Search, question: &Question, guess: Guess) -> i32 {
        search.prove::<Portable, PITS>(question, guess)
    }

    fn look_ahead<const PITS: usize>(
        search: &mut Search,
        question: &Question,
        depth: i32,
    ) -> Estimate {
        search.look_ahead::<Portable, PITS>(question, depth)
    }

    fn estimate<const PITS: usize>(network: &Network, question: &Question) -> Estimate {
        network.baseline_estimate(question, PITS)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{Estimate, Guess, Network, Processor, Question, Search};

    /// Named only by [`super::answer`], once it has detected the features.
    pub struct Avx2;

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn prove<const PITS: usize>(search: &mut Search, question: &Question, guess: Guess) -> i32 {
        search.prove::<Avx2, PITS>(question, guess)
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn look_ahead<const PITS: usize>(
        search: &mut Search,
        question: &Question,
        depth: i32,
    ) -> Estimate {
        search.look_ahead::<Avx2, PITS>(question, depth)
    }

    impl Processor for Avx2 {
        #[inline(always)]
        fn prove<const PITS: usize>(search: &mut Search, question: &Question, guess: Guess) -> i32 {
            // SAFETY: see `Avx2`.
            unsafe { prove::<PITS>(search, question, guess) }
        }

        #[inline(always)]
        fn look_ahead<const PITS: usize>(
            search: &mut Search,
            question: &Question,
            depth: i32,
        ) -> Estimate {
            // SAFETY: see `Avx2`.
            unsafe { look_ahead::<PITS>(search, question, depth) }
        }

        #[inline(always)]
        fn estimate<const PITS: usize>(network: &Network, question: &Question) -> Estimate {
            // SAFETY: see `Avx2`.
            unsafe { crate::solver::ordering::avx2::estimate(network, question, PITS) }
        }
    }
}
