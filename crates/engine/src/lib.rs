//! Mancala's computer players, solver and game review.
#![warn(missing_docs)]

mod boss;
mod dice;
mod hint;
mod level;
mod master;
mod packed;
mod player;
mod puzzle;
mod review;
mod scripted;
mod search;
mod sharp;
mod solver;
mod steady;
mod stop;
mod system;

pub use boss::{Boss, Style};
pub use hint::{Hint, Reason, hint};
pub use level::Level;
pub use master::{
    Book, BookError, MASTER_MEGABYTES, PerfectStart, Walked, master_is_perfect, release_master,
    warm_master,
};
pub use player::{Choice, Player, choose, choose_within};
pub use puzzle::{BadPuzzleFile, Grade, Puzzle, Refutation, Theme, UnsoundPuzzle, find_puzzles};
pub use review::{
    Cause, Certainty, Fault, Line, MoveReview, PitStanding, Review, Run, Standing, Verdict,
    explore, review,
};
pub use solver::{Goal, Limit, Progress, Solver, Value, fit_guide};
pub use stop::Stop;
pub use system::Room;
