use std::fmt;

use mancala_rules::{Ending, Motion, Move, Place, Position, Variant, VariantGame};
use serde::{Deserialize, Serialize};

use super::{PLAYER, Theme};
use crate::{
    review::runs,
    sowing_style::{leaves_a_seed, sows_store},
};

/// The fewest seeds that make a sweep worth a puzzle.
const BIG_SWEEP: u8 = 3;

/// What a puzzle's solution shows. It has every [`Theme`], under the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum VariantTheme {
    /// The player sows all the way round the board.
    Lap,
    /// It ends with a run that has two free turns or more.
    Chain,
    /// It ends by capturing four seeds or more; six in Toguz Kumalak.
    Capture,
    /// It is played out, against at least one reply, to the end of the game.
    Race,
    /// It is one run, which parries a threat of such a capture.
    Defence,
    /// The game ends on an empty row, at once or after any reply, and the player takes three
    /// seeds or more that are left. Not in the Kalah family.
    Sweep,
    /// The player makes a tuzdyk.
    Tuzdyk,
}

impl VariantTheme {
    /// Every theme.
    pub const ALL: &[VariantTheme] = {
        use VariantTheme::*;
        &[Lap, Chain, Capture, Race, Defence, Sweep, Tuzdyk]
    };

    /// Those that a puzzle of `variant` may be labelled with.
    pub(super) fn all_in(variant: Variant) -> &'static [VariantTheme] {
        if variant.kalah().is_some() { &Self::ALL[..Theme::ALL.len()] } else { Self::ALL }
    }

    /// `None` if `solution` does not end on a point that a player would see.
    pub(super) fn of(solution: &VariantGame) -> Option<VariantTheme> {
        let (variant, moves) = (solution.variant(), solution.moves());
        let last = moves.last().filter(|last| last.side == PLAYER)?;
        let last_run = runs(moves).last()?;
        let one_run = last_run.len() == moves.len();
        let theme = if variant.kalah().is_none() && ends_in_sweep(solution, last) {
            Some(VariantTheme::Sweep)
        } else if last_run.iter().filter(|made| made.free_turn).count() >= 2 {
            Some(VariantTheme::Chain)
        } else if last.captured >= big_capture(variant) {
            Some(VariantTheme::Capture)
        } else if last.end.is_some() && !one_run {
            Some(VariantTheme::Race)
        } else {
            (one_run && parries(solution, last)).then_some(VariantTheme::Defence)
        };
        // A rarer move names the puzzle if it is the point, or on the way to one.
        let first = if theme.is_some() { 0 } else { moves.len() - 1 };
        let shows = |is_rare: fn(Variant, &Position, &Move) -> bool| {
            let mut own = moves.iter().enumerate().skip(first).filter(|(_, it)| it.side == PLAYER);
            own.any(|(index, made)| is_rare(variant, solution.position_after(index), made))
        };
        let tuzdyk = shows(makes_tuzdyk).then_some(VariantTheme::Tuzdyk);
        tuzdyk.or(shows(is_lap).then_some(VariantTheme::Lap)).or(theme)
    }
}

/// The fewest seeds that make a capture worth a puzzle.
fn big_capture(variant: Variant) -> u8 {
    if variant == Variant::Toguz { 6 } else { 4 }
}

fn is_lap(variant: Variant, before: &Position, made: &Move) -> bool {
    let held = usize::from(before.seeds(Place::Pit(made.side, made.pit)));
    let circuit = 2 * before.pits() + usize::from(sows_store(variant));
    held >= circuit + usize::from(leaves_a_seed(variant))
}

fn makes_tuzdyk(_: Variant, before: &Position, made: &Move) -> bool {
    before.claimed(!made.side) != made.position.claimed(!made.side)
}

/// In Oware it is the rival who sows last, into a row that cannot feed them.
fn ends_in_sweep(solution: &VariantGame, last: &Move) -> bool {
    let variant = solution.variant();
    let sweeps = |before: &Position, pit| {
        variant.play_motions(before, pit).is_ok_and(|(made, motions)| {
            let is_big =
                |it: &Motion| matches!(it, Motion::Sweep { to: PLAYER, seeds: BIG_SWEEP.., .. });
            matches!(made.end, Some(Ending::RowEmpty { .. })) && motions.iter().any(is_big)
        })
    };
    match last.position.turn() {
        None => sweeps(solution.position_after(solution.moves().len() - 1), last.pit),
        Some(mover) => {
            mover != PLAYER
                && variant.legal_pits(&last.position).all(|pit| sweeps(&last.position, pit))
        }
    }
}

fn parries(solution: &VariantGame, last: &Move) -> bool {
    let variant = solution.variant();
    let biggest_capture =
        |position| variant.legal_moves(position).map(|made| made.captured).max().unwrap_or(0);
    let passed = variant.with_mover(solution.start(), !PLAYER);
    last.position.turn() == Some(!PLAYER)
        && passed.as_ref().is_ok_and(|passed| biggest_capture(passed) >= big_capture(variant))
        && biggest_capture(&last.position) < big_capture(variant) - 1
}

impl fmt::Display for VariantTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["lap", "chain", "capture", "race", "defence", "sweep", "tuzdyk"][*self as usize])
    }
}
