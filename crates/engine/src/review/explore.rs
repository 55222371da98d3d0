use mancala_rules::{Pit, Position, Rules, Variant, any_pit};
use serde::{Deserialize, Serialize};

use super::{Certainty, Judge, Rated, Standing, line::pits};
use crate::{Stop, sowing_style::has_relays};

/// Small enough to run beside a review.
const MEGABYTES: usize = 32;
const WORK: u64 = 10_000_000;
/// Mangala and Avalanche take more. This proves every margin at Avalanche's start.
const WORK_BEYOND_KALAH: u64 = 50_000_000;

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

/// What is known so far of the mover's choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Exploration {
    /// One for each legal pit.
    pub pits: Vec<PitStanding>,
    /// Only in Avalanche, where a turn is too long to find a pit at a time.
    pub turn: Option<BestTurn>,
}

/// The best whole turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BestTurn {
    /// The pits to sow, in order, until the turn passes or the game ends.
    #[serde(deserialize_with = "any_pit::list::deserialize")]
    pub pits: Vec<Pit>,
    /// The mover's standing with it. No turn does better, as far as this is certain.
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
    explore_by_solver(rules.into(), position, stop, |so_far| progress(so_far.pits));
}

/// `None` if it ended before all was proved.
pub(super) fn explore_by_solver(
    variant: Variant,
    position: &Position,
    stop: &Stop,
    mut progress: impl FnMut(Exploration),
) -> Option<()> {
    let mut judge = Judge::new(variant, MEGABYTES, stop);
    judge.work = if variant.kalah().is_some() { WORK } else { WORK_BEYOND_KALAH };
    let mut show = |ranked: &[Rated], turn: &Option<BestTurn>| {
        let value = |rated: &Rated| PitStanding { pit: rated.sowing.pit, standing: rated.standing };
        progress(Exploration { pits: ranked.iter().map(value).collect(), turn: turn.clone() });
    };
    let (mut ranked, mut turn) = (judge.rank(position)?, None);
    show(&ranked, &turn);
    for certainty in [Certainty::Estimate, Certainty::Outcome, judge.utmost()] {
        // The turn comes first, since it takes only bounds on the other pits.
        if has_relays(variant) {
            let likeliest = judge.prove(ranked[0], certainty)?;
            let best = judge.best(&ranked, likeliest)?;
            turn = Some(BestTurn { pits: pits(&judge.turn(best)?), standing: best.standing });
            *ranked.iter_mut().find(|rated| rated.sowing == best.sowing)? = best;
            show(&ranked, &turn);
        }
        for index in 0..ranked.len() {
            if ranked[index].standing.certainty < certainty {
                ranked[index] = judge.prove(ranked[index], certainty)?;
                show(&ranked, &turn);
            }
        }
    }
    Some(())
}
