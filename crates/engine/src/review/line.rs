use std::fmt;

use mancala_rules::{Move, Pit, Side, any_pit};
use serde::{Deserialize, Serialize};

/// A line shows three turns of each player, within this many sowings.
pub(super) const LINE_RUNS: usize = 6;
pub(super) const LINE_SOWINGS: usize = 24;

/// One player's sowings without a break.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Run {
    /// Who sows.
    pub side: Side,
    /// The pits, in order.
    #[serde(deserialize_with = "any_pit::list::deserialize")]
    pub pits: Vec<Pit>,
}

/// A way that the game could go on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Line(Vec<Run>);

impl Line {
    pub(crate) fn of(sowings: &[Move]) -> Line {
        Line(runs(sowings).map(|run| Run { side: run[0].side, pits: pits(run) }).collect())
    }

    pub(super) fn sowings_in(&self, runs: usize) -> usize {
        self.0.iter().take(runs).map(|run| run.pits.len()).sum()
    }

    /// Every pit, in order.
    pub fn pits(&self) -> impl Iterator<Item = Pit> {
        self.0.iter().flat_map(|run| run.pits.iter().copied())
    }
}

pub(crate) fn runs(sowings: &[Move]) -> impl Iterator<Item = &[Move]> {
    sowings.chunk_by(|first, second| first.side == second.side)
}

pub(super) fn pits(run: &[Move]) -> Vec<Pit> {
    run.iter().map(|sowing| sowing.pit).collect()
}

/// The largest capture of a turn. It holds several when the rival has no pearls and is skipped.
pub(super) fn captured(run: &[Move]) -> u8 {
    run.iter().map(|sowing| sowing.captured).max().unwrap_or(0)
}

pub(super) fn free_turns(run: &[Move]) -> u8 {
    run.iter().filter(|sowing| sowing.free_turn).count() as u8
}

/// As the turns of a record: `36 21 4`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |run: &Run| run.pits.iter().map(Pit::to_string).collect::<String>();
        f.pad(&self.0.iter().map(run).collect::<Vec<_>>().join(" "))
    }
}
