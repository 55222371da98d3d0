//! Mancala's computer players, solver and game review.
//!
//! An [`Opponent`], a [`Hint`] and [`review_variant`] serve every variant. A [`VariantSolver`] serves
//! those that are [`Solvable`].
//!
//! ```
//! use mancala_engine::{Level, Player, Stop};
//! use mancala_rules::{Setup, Side, Variant, VariantGame};
//!
//! let mut game = VariantGame::new(Setup::usual(Variant::Mangala, Side::South));
//! while let Some(choice) = Player::Level(Level::Steady).choose(&game, 1, &Stop::default()) {
//!     game.play(choice.pit)?;
//! }
//! assert_eq!(game.position().turn(), None);
//! # Ok::<(), mancala_rules::IllegalMove>(())
//! ```
//!
//! # Only for the Kalah family
//! The [`Solver`], the [`review`] and a [`Puzzle`] know only Classic and Rivals, so
//! they take `Rules` or a `Game`. A variant has to be asked for those:
//!
//! ```
//! # use {mancala_engine::*, mancala_rules::*};
//! fn ask(game: VariantGame, goal: Goal, limit: &Limit, stop: &Stop) -> Option<Review> {
//!     Solver::new(1).best(game.variant().kalah()?, game.position(), goal, limit);
//!     master_is_perfect(game.variant().kalah()?, game.position());
//!     review(&game.to_kalah()?, stop, |_| {})
//! }
//! ```
//!
//! None of these calls compiles without the question, even with a conversion in its place:
//!
//! ```compile_fail,E0277
//! # use {mancala_engine::*, mancala_rules::*};
//! # fn ask(game: VariantGame, goal: Goal, limit: &Limit) {
//! Solver::new(1).best(game.variant().into(), game.position(), goal, limit);
//! # }
//! ```
//!
//! ```compile_fail,E0277
//! # use {mancala_engine::*, mancala_rules::*};
//! # fn ask(game: VariantGame) {
//! master_is_perfect(game.variant().into(), game.position());
//! # }
//! ```
//!
//! ```compile_fail,E0277
//! # use {mancala_engine::*, mancala_rules::*};
//! # fn ask(game: VariantGame, stop: &Stop) -> Option<Review> {
//! review(&game.into(), stop, |_| {})
//! # }
//! ```
//!
//! # Features
//! `tools`, on by default, adds what makes the shipped data: the trainers of the networks,
//! the maker of Master's book and the puzzle finder. It also adds the bench and solves of hours.
//! `ts` adds TypeScript declarations.
//! `supplied-weights` leaves the networks' [`Weights`] and Master's [`Book`] out of a build for
//! WebAssembly, which must hand each to `Weights::supply` or `Book::supply` before it is needed.
#![warn(missing_docs)]

#[cfg(feature = "tools")]
mod bench;
mod dice;
mod hint;
mod learned;
mod packed;
mod players;
mod puzzle;
mod rating;
mod released;
mod review;
mod search;
mod solver;
mod sowing_style;
mod stop;
mod system;
mod weights;

pub use hint::{Hint, Reason};
pub use packed::{Solvable, Unsolvable};
pub use players::{
    Book, BookError, Boss, Choice, Level, MASTER_MEGABYTES, NoSuchStrength, Opponent, PerfectStart,
    Player, Strength, Style, master_is_perfect, master_is_perfect_in, release_master, warm_master,
    warm_master_for,
};
pub use puzzle::{
    BadPuzzleFile, Grade, Puzzle, Refutation, Theme, UnsoundPuzzle, VariantPuzzle, VariantTheme,
};
pub use rating::Rating;
pub use released::{choose, choose_within, hint};
pub use review::{
    BestTurn, Cause, Certainty, Coaching, Exploration, Fault, Line, MoveReview, PitStanding,
    Remedy, Review, Run, SpecialCause, Standing, Verdict, explore, explore_variant, review,
    review_last_move, review_variant,
};
pub use solver::{Goal, Limit, Progress, Solver, Value, VariantSolver};
pub use stop::Stop;
pub use system::Room;
pub use weights::Weights;
#[cfg(feature = "tools")]
pub use {
    bench::search_nodes,
    learned::{Trained, train_network},
    players::Walked,
    puzzle::{find_puzzles, find_variant_puzzles},
    released::fit_guide,
    solver::{Advance, CheckpointError, LongSolve, fit_move_ordering},
};
