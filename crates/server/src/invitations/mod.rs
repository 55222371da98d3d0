//! Invitations: a code, two seats and a series of untimed games, for players who need no account.
//!
//! They have tables of their own, so nothing here reaches a rating, a search or any Dolla. Each
//! change locks one invitation's row, and tells whoever holds a place at it or watches it.

mod actions;
mod attendance;
mod audit;
mod guesses;
mod holder;
mod joining;
mod lapsing;
mod making;
mod row;
mod series;
mod view;

pub use attendance::{announce, arrive, depart, retire};
pub use audit::audit;
pub use guesses::Guesses;
pub use holder::Holder;
pub use joining::{act, join, quit, quit_all};
pub use lapsing::{ending, lapse};
pub use making::{Wish, between, from_challenges, invite, require_room_for_both};
use mancala_protocol::{InviteCode, Refusal, RefusalCause};
pub use view::{are_shared, codes, export, playable, seats, view};

use crate::error::Explained;

/// Refuses with `refusal` and its `cause`, unless `holds`.
fn require_for(holds: bool, refusal: Refusal, cause: RefusalCause) -> Result<(), Explained> {
    if holds { Ok(()) } else { Err(refused(refusal, cause)) }
}

fn refused(refusal: Refusal, cause: RefusalCause) -> Explained {
    Explained { error: refusal.into(), cause: Some(cause) }
}

fn stored_code(number: i64) -> InviteCode {
    InviteCode::from_number(number as u64)
}
