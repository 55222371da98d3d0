//! The search is compiled for each width of board, and on x86-64 once more with AVX2.

use super::{Node, Search, Shared};
use crate::solver::{
    ordering::{Estimate, Network},
    question::Question,
};

/// A lower bound on the mover's share if it meets the need, or else an upper bound. `None` if
/// the search was ended first. The vector path and the portable one visit the same nodes.
pub fn answer(shared: Shared, question: Question, portable: bool) -> Option<i32> {
    #[cfg(target_arch = "x86_64")]
    if !portable && crate::solver::ordering::avx2::is_available() {
        return answer_on::<avx2::Avx2>(shared, question);
    }
    let _ = portable;
    answer_on::<Portable>(shared, question)
}

fn answer_on<P: Processor>(shared: Shared, question: Question) -> Option<i32> {
    match shared.sower.pits {
        1 => Search::run::<Portable, 1>(shared, question),
        2 => Search::run::<Portable, 2>(shared, question),
        3 => Search::run::<Portable, 3>(shared, question),
        4 => Search::run::<P, 4>(shared, question),
        5 => Search::run::<P, 5>(shared, question),
        6 => Search::run::<P, 6>(shared, question),
        7 => Search::run::<P, 7>(shared, question),
        _ => Search::run::<P, 8>(shared, question),
    }
}

/// The search recurs through these, so that its inlined body stays in one instruction set.
pub(super) trait Processor {
    fn prove<const PITS: usize>(search: &mut Search, node: &Node, odds: i32) -> i32;
    fn look_ahead<const PITS: usize>(search: &mut Search, node: &Node, depth: i32) -> Estimate;
    fn estimate<const PITS: usize>(network: &Network, question: &Question) -> Estimate;
}

struct Portable;

impl Processor for Portable {
    fn prove<const PITS: usize>(search: &mut Search, node: &Node, odds: i32) -> i32 {
        search.prove::<Portable, PITS>(node, odds)
    }

    fn look_ahead<const PITS: usize>(search: &mut Search, node: &Node, depth: i32) -> Estimate {
        search.look_ahead::<Portable, PITS>(node, depth)
    }

    fn estimate<const PITS: usize>(network: &Network, question: &Question) -> Estimate {
        network.baseline_estimate(question, PITS)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{Estimate, Network, Node, Processor, Question, Search};

    /// Named only by [`super::answer`], once it has detected the features.
    pub struct Avx2;

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn prove<const PITS: usize>(search: &mut Search, node: &Node, odds: i32) -> i32 {
        search.prove::<Avx2, PITS>(node, odds)
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn look_ahead<const PITS: usize>(search: &mut Search, node: &Node, depth: i32) -> Estimate {
        search.look_ahead::<Avx2, PITS>(node, depth)
    }

    impl Processor for Avx2 {
        #[inline(always)]
        fn prove<const PITS: usize>(search: &mut Search, node: &Node, odds: i32) -> i32 {
            // SAFETY: see `Avx2`.
            unsafe { prove::<PITS>(search, node, odds) }
        }

        #[inline(always)]
        fn look_ahead<const PITS: usize>(search: &mut Search, node: &Node, depth: i32) -> Estimate {
            // SAFETY: see `Avx2`.
            unsafe { look_ahead::<PITS>(search, node, depth) }
        }

        #[inline(always)]
        fn estimate<const PITS: usize>(network: &Network, question: &Question) -> Estimate {
            // SAFETY: see `Avx2`.
            unsafe { crate::solver::ordering::avx2::estimate(network, question, PITS) }
        }
    }
}
