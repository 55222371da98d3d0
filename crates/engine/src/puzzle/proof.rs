use mancala_rules::{Outcome, Pit, Position, Variant};
use serde::{Deserialize, Serialize};

use super::{PLAYER, VariantPuzzle, VariantTheme, grade::foresight};
use crate::{
    Certainty, Fault, Standing, Stop,
    review::{Judge, Rated},
};

/// A puzzle is small enough to be proved with a small table.
pub(super) const MEGABYTES: usize = 8;

/// Why a move does not solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Refutation {
    /// How the player stands after it.
    pub standing: Standing,
    /// The best answer to it, and what that does.
    pub fault: Fault,
}

/// What is wrong with a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum UnsoundPuzzle {
    #[error("it must begin with a choice for South")]
    NoChoice,
    #[error("at {position}, pit {pit} gives a {outcome}")]
    Outcome { position: Position, pit: Pit, outcome: Outcome },
    #[error("at {position}, pit {pit} is not the best defence")]
    WeakDefence { position: Position, pit: Pit },
    #[error("its theme or its foresight is not that of its solution")]
    Mislabelled,
    #[error("the proof was stopped")]
    Stopped,
    #[error("{position} is beyond a quick proof")]
    Unproved { position: Position },
    #[error("where a repetition ends the game, only a win can be proved for every path")]
    TieMayRepeat,
}

impl VariantPuzzle {
    /// Proves that at each of the player's moves the solution's pit gives the goal and every
    /// other pit less, and that each reply is a best defence. Checks the labels too.
    pub fn verify(&self, stop: &Stop) -> Result<(), UnsoundPuzzle> {
        if self.steps().next().is_none_or(|(position, _)| position != self.start()) {
            return Err(UnsoundPuzzle::NoChoice);
        }
        if !goals(self.variant()).contains(&self.goal) {
            return Err(UnsoundPuzzle::TieMayRepeat);
        }
        let mut judge = self.judge(stop);
        for (index, sowing) in self.solution.moves().iter().enumerate() {
            let position = *self.solution.position_after(index);
            let certainty = if sowing.side == PLAYER { Certainty::Outcome } else { judge.utmost() };
            let all = prove_all(&mut judge, &position, certainty).ok_or_else(|| {
                match stop.is_stopped() {
                    true => UnsoundPuzzle::Stopped,
                    false => UnsoundPuzzle::Unproved { position },
                }
            })?;
            let worth = |rated: &Rated| match certainty {
                Certainty::Margin => rated.standing.lead,
                _ => rated.standing.lead.signum(),
            };
            let most = all.iter().map(worth).max();
            for rated in &all {
                let (pit, outcome) = (rated.sowing.pit, Outcome::from_margin(rated.standing.lead));
                let as_claimed =
                    if pit == sowing.pit { outcome == self.goal } else { outcome < self.goal };
                if sowing.side == PLAYER && !as_claimed {
                    return Err(UnsoundPuzzle::Outcome { position, pit, outcome });
                }
                if pit == sowing.pit && Some(worth(rated)) != most {
                    return Err(UnsoundPuzzle::WeakDefence { position, pit });
                }
            }
        }
        let labels = (VariantTheme::of(&self.solution), foresight(&self.solution));
        if labels == (Some(self.theme), Some(self.foresight)) {
            Ok(())
        } else {
            Err(UnsoundPuzzle::Mislabelled)
        }
    }

    /// Refutes `pit`, played after the first `moves` sowings of the solution. `None` if it is
    /// the solution's pit or no legal one, or if `stop` was raised.
    pub fn refute(&self, moves: usize, pit: Pit, stop: &Stop) -> Option<Refutation> {
        let right = self.solution.moves().get(moves).filter(|right| right.pit != pit)?.pit;
        let position = self.solution.position_after(moves);
        let mut judge = self.judge(stop);
        let ranked = judge.rank(position)?;
        let [wrong, right] = [pit, right].map(|pit| {
            let rated = ranked.iter().find(|rated| rated.sowing.pit == pit)?;
            judge.prove(*rated, judge.utmost())
        });
        let fault = judge.explain(position, wrong?, right?)?;
        Some(Refutation { standing: wrong?.standing, fault })
    }

    fn judge<'a>(&self, stop: &'a Stop) -> Judge<'a> {
        let mut judge = Judge::new(self.variant(), MEGABYTES, stop);
        judge.work = u64::MAX;
        judge
    }
}

/// What a puzzle may ask for, the better first.
///
/// Each position is proved alone, with no history. For a win that is enough under a repetition
/// rule too: each move of the solution brings the forced end nearer, so the quickest win never
/// passes an earlier position, and neither does a refutation, since all of those are won.
pub(super) fn goals(variant: Variant) -> &'static [Outcome] {
    if variant.ends_on_repetition() { &[Outcome::Win] } else { &[Outcome::Win, Outcome::Tie] }
}

/// Every legal move, proved as far as `certainty`, in the order of their estimates.
pub(super) fn prove_all(
    judge: &mut Judge,
    position: &Position,
    certainty: Certainty,
) -> Option<Vec<Rated>> {
    judge.rank_quickly(position)?.into_iter().map(|rated| judge.prove(rated, certainty)).collect()
}
