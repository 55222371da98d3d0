use std::fmt;

use mancala_rules::{Move, Pit, Position, Variant, VariantGame};
use serde::{Deserialize, Serialize};

use super::steps;

/// A solution that shows only further ahead than this is no puzzle for a person.
const FURTHEST: u32 = 10;
/// The same with nine pits to choose from.
const FURTHEST_IN_TOGUZ: u32 = 8;
/// More than any difference of stores.
const WON: i32 = 1000;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// A difficulty of 2 or 3: for a first-day player.
    Starter,
    /// 4 or 5.
    Easy,
    /// 6 to 8.
    Medium,
    /// 9 to 11.
    Tricky,
    /// 12 or more.
    Hard,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Grade; 5] =
        [Grade::Starter, Grade::Easy, Grade::Medium, Grade::Tricky, Grade::Hard];

    pub(super) fn of(difficulty: u32) -> Grade {
        match difficulty {
            ..=3 => Grade::Starter,
            4..=5 => Grade::Easy,
            6..=8 => Grade::Medium,
            9..=11 => Grade::Tricky,
            _ => Grade::Hard,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["starter", "easy", "medium", "tricky", "hard"][*self as usize])
    }
}

/// How many sowings ahead one must count the stores for the right pit to stand out, and still
/// to stand out one sowing later, at the hardest step of `solution`.
///
/// This has its own plain search so that tuning Pepper never regrades a puzzle.
pub(super) fn foresight(solution: &VariantGame) -> Option<u32> {
    let variant = solution.variant();
    let furthest = if variant == Variant::Toguz { FURTHEST_IN_TOGUZ } else { FURTHEST };
    steps(solution).try_fold(1, |most: u32, (position, pit)| {
        let shows = |depth| stands_out(variant, position, pit, depth);
        (1..=furthest).find(|&depth| shows(depth) && shows(depth + 1)).map(|depth| most.max(depth))
    })
}

fn stands_out(variant: Variant, position: &Position, pit: Pit, depth: u32) -> bool {
    let Ok(right) = variant.play(position, pit) else { return false };
    let lead = value(variant, &right, depth - 1, -2 * WON, 2 * WON);
    let mut others = variant.legal_moves(position).filter(|other| other.pit != pit);
    others.all(|other| value(variant, &other, depth - 1, lead - 1, lead) < lead)
}

/// The lead of `sowing`'s maker after `depth` more sowings, by alpha-beta.
fn value(variant: Variant, sowing: &Move, depth: u32, low: i32, high: i32) -> i32 {
    let lead = sowing.position.margin(sowing.side);
    let Some(mover) = sowing.position.turn() else { return WON * lead.signum() };
    if depth == 0 {
        return lead;
    }
    let again = mover == sowing.side;
    let (mut low, high) = if again { (low, high) } else { (-high, -low) };
    for next in variant.legal_moves(&sowing.position).rev() {
        low = low.max(value(variant, &next, depth - 1, low, high));
        if low >= high {
            break;
        }
    }
    if again { low } else { -low }
}
