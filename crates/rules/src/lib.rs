//! The rules of mancala games: positions, moves and their notation. No I/O.
//!
//! A [`Variant`] is a game's rules, a [`Setup`] adds a start, and a [`VariantGame`] adds the moves.
//!
//! ```
//! use mancala_rules::{Setup, Side, Variant, VariantGame};
//!
//! let variant: Variant = "kalah".parse()?;
//! let mut game = VariantGame::new(Setup::usual(variant, Side::South));
//! let made = game.play(variant.pit(3)?)?;
//! assert!(made.free_turn);
//! assert_eq!(game.position().to_string(), "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod any_pit;
mod board;
mod deal;
mod game;
mod hand;
mod motion;
mod moves;
mod notation;
mod outcome;
mod pit;
mod place;
mod position;
mod record;
pub mod released;
mod rules;
mod ruleset;
mod setup;
mod side;
mod turn;
mod variant;
mod variants;

pub use board::Board;
pub use game::VariantGame;
pub use motion::{Ending, Motion};
pub use moves::{IllegalMove, Move};
pub use notation::NotationError;
pub use outcome::Outcome;
pub use pit::{NoSuchPit, Pit};
pub use place::{Place, Places};
pub use position::{InvalidPosition, MAX_PITS, MAX_SEEDS, Position};
pub use record::{
    Forfeit, MAX_RECORD_BYTES, MAX_RECORD_FILE_BYTES, MAX_RECORD_GAMES, PositionFault, RecordError,
    RecordFault, RecordFormat, VariantRecord,
};
pub use released::{EndReason, Game, Record, Sowing, Step, perft};
pub use rules::{Rules, UnknownName};
pub use setup::{MAX_HANDICAP, Setup, WrongBoard};
pub use side::Side;
pub use variant::Limits;
pub use variants::Variant;
