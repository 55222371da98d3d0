use std::fmt;

use mancala_rules::{Move, Pit, Side, Sowing, any_pit};
use serde::{Deserialize, Serialize};

/// A line shows three turns of each player, within this many sowings.
pub(super) const LINE_RUNS: usize = 6;
pub(super) const LINE_SOWINGS: usize = 24;

/// A move of either kind: the Kalah family's, or any game's.
pub(crate) trait Sown {
    fn by_and_from(&self) -> (Side, Pit);
}

impl Sown for Sowing {
    fn by_and_from(&self) -> (Side, Pit) {
        (self.side, self.pit)
    }
}

impl Sown for Move {
    fn by_and_from(&self) -> (Side, Pit) {
        (self.side, self.pit)
    }
}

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
    pub(crate) fn of(sowings: &[impl Sown]) -> Line {
        Line(
            runs(sowings)
                .map(|run| Run { side: run[0].by_and_from().0, pits: pits(run) })
                .collect(),
        )
    }

    /// Every pit, in order.
    pub fn pits(&self) -> impl Iterator<Item = Pit> {
        self.0.iter().flat_map(|run| run.pits.iter().copied())
    }
}

pub(crate) fn runs<S: Sown>(sowings: &[S]) -> impl Iterator<Item = &[S]> {
    sowings.chunk_by(|first, second| first.by_and_from().0 == second.by_and_from().0)
}

pub(super) fn pits(run: &[impl Sown]) -> Vec<Pit> {
    run.iter().map(|sowing| sowing.by_and_from().1).collect()
}

/// As the turns of a record: `36 21 4`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |run: &Run| run.pits.iter().map(Pit::to_string).collect::<String>();
        f.pad(&self.0.iter().map(run).collect::<Vec<_>>().join(" "))
    }
}
