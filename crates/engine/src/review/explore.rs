use mancala_rules::{Pit, Position, Rules, any_pit};
use serde::{Deserialize, Serialize};

use super::{Certainty, Judge, Rated, Standing};
use crate::Stop;

/// Small enough to run beside a review.
const MEGABYTES: usize = 32;
const WORK: u64 = 10_000_000;

/// How the mover stands after sowing a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PitStanding {
    /// The pit.
    #[serde(deserialize_with = "any_pit::deserialize")]
    pub pit: Pit,
    /// The mover's standing.
    pub standing: Standing,
}

/// Values every legal pit, and shows `progress` all the values each time that one becomes more
/// certain. It returns when all are proved, its budget is spent or `stop` is raised.
pub fn explore(
    rules: Rules,
    position: &Position,
    stop: &Stop,
    mut progress: impl FnMut(Vec<PitStanding>),
) {
    let mut judge = Judge::new(rules, MEGABYTES, stop);
    judge.work = WORK;
    let Some(mut ranked) = judge.rank(position) else { return };
    let value = |rated: &Rated| PitStanding { pit: rated.sowing.pit, standing: rated.standing };
    progress(ranked.iter().map(value).collect());
    for certainty in [Certainty::Outcome, judge.utmost()] {
        for index in 0..ranked.len() {
            if ranked[index].standing.certainty < certainty {
                let Some(proved) = judge.prove(ranked[index], certainty) else { return };
                ranked[index] = proved;
                progress(ranked.iter().map(value).collect());
            }
        }
    }
}
