//! The set-ups that two players may agree on, by a challenge or an invitation.

use std::ops::RangeInclusive;

use mancala_protocol::Refusal;
use mancala_rules::{Board, Position, Rules, Setup, Side, Variant};

use crate::{
    database::json,
    error::{Result, require},
};

/// The seeds in each pit at the start of Classic.
const CLASSIC_SEEDS: RangeInclusive<u8> = 3..=5;

/// Refuses any but a start that the app offers, with South to move. A start of one player's own
/// making could be won before it began.
pub fn require_playable(setup: &Setup) -> Result {
    let starts = starts(setup.variant());
    let is_fair_deal = setup.start().turn() == Some(Side::South) && setup.is_deal();
    let or_a_deal = if setup.variant() == Variant::Avalanche { " or from a fair deal" } else { "" };
    require(
        starts.contains(setup) || is_fair_deal,
        Refusal::Malformed {
            detail: format!("this server starts that game only as {}{or_a_deal}", json(&starts)),
        },
    )
}

fn starts(variant: Variant) -> Vec<Setup> {
    let classic = |seeds| Setup::new(variant, Position::start(&[seeds; 6], Side::South).ok()?).ok();
    match variant.kalah() {
        Some(Rules::Rivals) => Board::ALL.map(|board| Setup::of_board(board, Side::South)).into(),
        Some(Rules::Kalah | Rules::KalahEmpty) => CLASSIC_SEEDS.filter_map(classic).collect(),
        None => vec![Setup::usual(variant, Side::South)],
    }
}
