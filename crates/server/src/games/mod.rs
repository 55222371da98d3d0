//! Online games, from the seating to the settlement.

mod play;
mod queue;
mod rating;
mod rewards;
mod seating;
mod settle;
mod table;
mod view;

pub use play::{Move, abort, end_overdue, react, resign};
pub use queue::MoveQueue;
pub use rewards::WIN_REWARD;
pub use seating::{draw_seats, leave, rematch, require_ready, start};
pub use table::Table;
pub use view::{Scene, history};
