//! How a game sows, as far as the players, the evaluation and the review must know without making
//! a move.

use mancala_rules::Variant;

struct SowingStyle {
    has_relays: bool,
    sows_store: bool,
    leaves_a_seed: bool,
}

/// `Variant` may grow, so the compiler cannot ask for a new game's line here. A test does.
fn style(variant: Variant) -> SowingStyle {
    let (has_relays, sows_store, leaves_a_seed) = match variant {
        Variant::Kalah(_) => (false, true, false),
        Variant::Mangala => (false, true, true),
        Variant::Oware => (false, false, false),
        Variant::Toguz => (false, false, true),
        Variant::Avalanche | Variant::Congkak => (true, true, false),
        _ => unimplemented!("{variant} must state how it sows"),
    };
    SowingStyle { has_relays, sows_store, leaves_a_seed }
}

/// Does a move go on from the pit where its last seed falls?
pub(crate) fn has_relays(variant: Variant) -> bool {
    style(variant).has_relays
}

/// Is the mover's store sown like a pit?
pub(crate) fn sows_store(variant: Variant) -> bool {
    style(variant).sows_store
}

/// Does one seed stay in a pit of two or more?
pub(crate) fn leaves_a_seed(variant: Variant) -> bool {
    style(variant).leaves_a_seed
}

#[cfg(test)]
mod tests {
    use mancala_rules::{Motion, Place, Side};

    use super::*;

    #[test]
    fn every_game_sows_as_its_style_says() {
        for &variant in Variant::ALL {
            let start = variant.parse("1,1,1,4/2,2,2,2 0 0 s").unwrap();
            let (made, motions) = variant.play_motions(&start, variant.pit(4).unwrap()).unwrap();
            let drops_in_store = motions.contains(&Motion::Drop { to: Place::Store(Side::South) });
            let relays = motions.iter().any(|motion| matches!(motion, Motion::Relay { .. }));
            let keeps_one = !relays && made.position.row(Side::South)[3] == 1;
            assert_eq!(
                [has_relays(variant), sows_store(variant), leaves_a_seed(variant)],
                [relays, drops_in_store, keeps_one],
                "{variant}"
            );
        }
    }
}
