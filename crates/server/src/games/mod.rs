//! Online games, from the seating to the settlement.

mod allowance;
mod history;
mod play;
mod playable;
mod queue;
mod rating;
mod rematch;
mod rewards;
mod row;
mod seating;
mod settle;
mod view;
mod worth;

pub use history::{history, rivals};
pub use play::{Move, abort, end_overdue, react, resign};
pub use playable::require_playable;
pub use queue::MoveQueue;
pub use rematch::{cancel_rematch, leave, rematch};
pub use rewards::WIN_REWARD;
pub use row::GameRow;
pub use seating::{draw_seats, require_offered, require_ready, start};
pub use view::ShownGame;
pub use worth::{Pairing, preview};
