//! How a game sows, as far as the players, the evaluation and the review must know without making
//! a move. A game that is not named here is taken to sow as Kalah does.

use mancala_rules::Variant;

/// Does a move go on from the pit where its last seed falls?
pub(crate) fn has_relays(variant: Variant) -> bool {
    matches!(variant, Variant::Avalanche | Variant::Congkak)
}

/// Is the mover's store sown like a pit?
pub(crate) fn sows_store(variant: Variant) -> bool {
    !matches!(variant, Variant::Oware | Variant::Toguz)
}

/// Does one seed stay in a pit of two or more?
pub(crate) fn leaves_a_seed(variant: Variant) -> bool {
    matches!(variant, Variant::Toguz | Variant::Mangala)
}
