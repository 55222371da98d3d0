//! The games that have a rating, and where each player stands in them.

mod leaderboard;
mod pool;
mod standing;

pub use leaderboard::leaderboard;
use mancala_protocol::Refusal;
use mancala_rules::Variant;
pub use pool::Pool;
pub use standing::{Standing, export, ratings};

use crate::error::{Result, require};

/// Those beyond Rivals.
const RANKED: [Variant; 3] = [Variant::Oware, Variant::Toguz, Variant::Mangala];

fn require_ranked(variant: Variant) -> Result {
    let ranked = RANKED.map(Variant::name).join(", ");
    let detail = format!("the rules must be one of {ranked}, not {variant}");
    require(RANKED.contains(&variant), Refusal::Malformed { detail })
}
