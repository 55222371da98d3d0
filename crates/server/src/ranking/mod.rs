//! The games that have a rating, and where each player stands in them.

mod leaderboard;
mod pool;
mod standing;

pub use leaderboard::leaderboard;
use mancala_protocol::{Feature, Features, Refusal};
use mancala_rules::Variant;
pub use pool::Pool;
pub use standing::{Standing, ratings};

use crate::error::{Result, require};

/// Those beyond Rivals.
const RANKED: [Variant; 3] = [Variant::Oware, Variant::Toguz, Variant::Mangala];

/// Whether an app with `features` can show both a search for `variant` and the game that follows.
pub fn is_listed(features: &Features, variant: Variant) -> bool {
    features.has(Feature::Rankings) && features.has(Feature::Variants) && features.plays(variant)
}

fn require_ranked(variant: Variant) -> Result {
    let ranked = RANKED.map(Variant::name).join(", ");
    let detail = format!("the rules must be one of {ranked}, not {variant}");
    require(RANKED.contains(&variant), Refusal::Malformed { detail })
}
