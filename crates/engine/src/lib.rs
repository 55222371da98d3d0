//! Mancala's computer players, solver and game review.
#![warn(missing_docs)]

mod stop;

pub use stop::Stop;
