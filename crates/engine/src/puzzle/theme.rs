use std::fmt;

use mancala_rules::{Game, Place, Position, Rules, Side, Sowing};
use serde::{Deserialize, Serialize};

use super::PLAYER;
use crate::review::runs;

/// The fewest seeds that make a capture worth a puzzle.
const BIG_CAPTURE: u8 = 4;

/// What a puzzle's solution shows. Where several fit, the first listed is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "PuzzleTheme"))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// The player sows all the way round the board.
    Lap,
    /// It ends with a run that has two free turns or more.
    Chain,
    /// It ends by capturing four seeds or more.
    Capture,
    /// It is played out, against at least one reply, to the end of the game.
    Race,
    /// It is one run, which parries a threat to capture four seeds or more.
    Defence,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 5] =
        [Theme::Lap, Theme::Chain, Theme::Capture, Theme::Race, Theme::Defence];

    /// `None` if `solution` does not end on a point that a player would see.
    pub(super) fn of(solution: &Game) -> Option<Theme> {
        let sowings = solution.sowings();
        let last = sowings.last().filter(|last| last.side == PLAYER)?;
        let last_run = runs(sowings).last()?;
        let is_lap = |index: usize| {
            let (before, sowing) = (solution.position_after(index), &sowings[index]);
            let seeds = before.seeds(Place::Pit(sowing.side, sowing.pit));
            sowing.side == PLAYER && usize::from(seeds) > 2 * before.pits()
        };
        let one_run = last_run.len() == sowings.len();
        let theme = if last_run.iter().filter(|sowing| sowing.free_turn).count() >= 2 {
            Some(Theme::Chain)
        } else if last.captured >= BIG_CAPTURE {
            Some(Theme::Capture)
        } else if last.end.is_some() && !one_run {
            Some(Theme::Race)
        } else {
            (one_run && parries(solution, last)).then_some(Theme::Defence)
        };
        let has_lap = (0..sowings.len()).any(is_lap);
        if is_lap(sowings.len() - 1) || (has_lap && theme.is_some()) {
            Some(Theme::Lap)
        } else {
            theme
        }
    }
}

fn parries(solution: &Game, last: &Sowing) -> bool {
    let (rules, start) = (solution.rules(), solution.start());
    let (rows, stores) = (Side::BOTH.map(|s| start.row(s)), Side::BOTH.map(|s| start.store(s)));
    let passed = Position::new(rules, rows, stores, Some(!PLAYER));
    last.position.turn() == Some(!PLAYER)
        && passed.is_ok_and(|passed| biggest_capture(rules, &passed) >= BIG_CAPTURE)
        && biggest_capture(rules, &last.position) < BIG_CAPTURE - 1
}

fn biggest_capture(rules: Rules, position: &Position) -> u8 {
    rules.sowings(position).map(|sowing| sowing.captured).max().unwrap_or(0)
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["lap", "chain", "capture", "race", "defence"][*self as usize])
    }
}
