//! Avalanche's fair deals.

use std::collections::HashSet;

use mancala_rules::{Position, Rules, Setup, Side, Variant};

/// The most that the mover can bank before the rival moves, by trying every turn to its end.
fn best_first_turn(position: &Position, side: Side) -> u8 {
    if position.turn() != Some(side) {
        return position.store(side);
    }
    let moves = Variant::Avalanche.legal_moves(position);
    moves.map(|made| best_first_turn(&made.position, side)).max().unwrap()
}

fn setup(variant: Variant, start: &str) -> Setup {
    Setup::new(variant, variant.parse(start).unwrap()).unwrap()
}

#[test]
fn a_deal_has_48_seeds_in_unequal_rows_and_no_first_turn_banks_half() {
    let deals: HashSet<Setup> = (0..500).map(|seed| Setup::deal(seed, Side::South)).collect();
    assert!(deals.len() > 490);
    for deal in deals {
        let start = deal.start();
        let mut pits = Side::BOTH.into_iter().flat_map(|side| start.row(side));
        assert!(pits.all(|seeds| (1..=5).contains(seeds)), "{start}");
        assert_eq!((start.pits(), start.seeds_in_play(), start.total_seeds()), (6, 48, 48));
        assert_ne!(start.row_seeds(Side::South), start.row_seeds(Side::North));
        assert!(best_first_turn(start, Side::South) < 24, "{start}");
        assert!(deal.is_deal() && deal.mirrored().is_deal());
    }
}

#[test]
fn a_seed_always_gives_the_same_deal_from_the_first_players_seat() {
    let deal = Setup::deal(1, Side::South);
    assert_eq!(deal, setup(Variant::Avalanche, "5,4,5,2,5,4/1,5,5,5,4,3 0 0 s"));
    assert_eq!(Setup::deal(1, Side::North), deal.mirrored());
}

#[test]
fn a_start_that_is_even_or_unfair_or_of_another_game_is_no_deal() {
    assert!(!Setup::usual(Variant::Avalanche, Side::South).is_deal());
    assert!(!Setup::new(Rules::Kalah, *Setup::deal(1, Side::South).start()).unwrap().is_deal());
    let unfair = setup(Variant::Avalanche, "4,4,4,4,4,5/4,4,4,4,4,3 0 0 s");
    assert!(best_first_turn(unfair.start(), Side::South) > 24);
    assert!(!unfair.is_deal());
}
