//! Mancala's computer players, solver and game review.
#![warn(missing_docs)]

mod packed;
mod stop;

pub use stop::Stop;
