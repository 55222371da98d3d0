//! Mancala's computer players, solver and game review.
#![warn(missing_docs)]

mod boss;
mod dice;
mod hint;
mod level;
mod packed;
mod player;
mod scripted;
mod search;
mod sharp;
mod solver;
mod steady;
mod stop;

pub use boss::{Boss, Style};
pub use hint::{Hint, Reason, hint};
pub use level::Level;
pub use player::{Choice, Player, choose, choose_within};
pub use solver::{Goal, Limit, Progress, Solver, Value};
pub use stop::Stop;
