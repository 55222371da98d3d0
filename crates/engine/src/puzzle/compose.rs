//! From a position to its puzzle.

use std::collections::HashSet;

use mancala_rules::{Move, Outcome, Position, Variant, VariantGame};

use super::{
    PLAYER, VariantPuzzle, VariantTheme,
    grade::foresight,
    proof::{goals, prove_all},
    setup, steps,
};
use crate::{Certainty, Stop, learned, review::Judge};

const FEWEST_PITS: usize = 3;
/// The rival lacks at most this many seeds, or a seventh of the majority.
const NEAR: u8 = 6;
const MOST_STEPS: usize = 6;
/// The nodes that must show a position to be won. A wrong move takes more to refute.
const GLANCE: u64 = 2_048;

/// Without the solver, a puzzle needs both players on the brink of a majority. That is rare, so
/// this rules out nearly every other position at a fraction of the cost of composing it.
#[derive(Default)]
pub struct Screen {
    searched: HashSet<Position>,
}

impl Screen {
    /// A position passes once at most.
    pub fn passes(&mut self, variant: Variant, start: &Position, stop: &Stop) -> bool {
        let outcome = |position: &Position, nodes| {
            position.outcome(PLAYER).or_else(|| {
                let outcome = learned::prove(variant, position, nodes, stop)?;
                Some(if position.turn() == Some(PLAYER) { outcome } else { -outcome })
            })
        };
        let rival_is_near = |target: u8| target - start.store(!PLAYER) <= (target / 7).max(NEAR);
        let mut wins = 0;
        variant.target(start).is_some_and(rival_is_near)
            && variant.legal_pits(start).count() >= FEWEST_PITS
            && self.searched.insert(*start)
            && outcome(start, GLANCE) == Some(Outcome::Win)
            && variant.legal_moves(start).all(|made| {
                let outcome = outcome(&made.position, 4 * GLANCE);
                wins += u32::from(outcome == Some(Outcome::Win));
                outcome.is_some() && wins <= 1
            })
    }
}

/// The puzzle that starts at `start`, if there is one. With a `wanted` theme, it ends as soon as
/// it has shown that.
pub fn compose(
    judge: &mut Judge,
    start: Position,
    wanted: Option<VariantTheme>,
) -> Option<VariantPuzzle> {
    if judge.variant.legal_pits(&start).count() < FEWEST_PITS {
        return None;
    }
    let (_, goal) = only_move(judge, &start)?;
    let mut solution = VariantGame::new(setup(judge.variant, start).ok()?);
    while let Some(mover) = solution.position().turn() {
        let next = if mover != PLAYER {
            defence(judge, solution.position())
        } else if steps(&solution).count() < MOST_STEPS {
            only_move(judge, solution.position()).map(|(sowing, _)| sowing)
        } else {
            None
        };
        let Some(next) = next else { break };
        solution.play(next.pit).ok()?;
    }
    if judge.work == 0 {
        return None;
    }
    // The line is cut back to its last point, so that no puzzle trails off.
    let mut cuts = (1..=solution.moves().len()).filter_map(|length| {
        let mut cut = solution.clone();
        cut.truncate(length);
        Some((VariantTheme::of(&cut)?, cut))
    });
    let (theme, solution) = match wanted {
        Some(wanted) => cuts.find(|&(theme, _)| theme == wanted)?,
        None => cuts.next_back()?,
    };
    Some(VariantPuzzle { foresight: foresight(&solution)?, solution, goal, theme })
}

/// The only move that wins or, if none does, the only one that ties.
fn only_move(judge: &mut Judge, position: &Position) -> Option<(Move, Outcome)> {
    let ranked = judge.rank_quickly(position)?;
    for &outcome in goals(judge.variant) {
        let mut only = None;
        for rated in &ranked {
            if judge.keeps(&rated.sowing, outcome)? && only.replace(rated.sowing).is_some() {
                return None;
            }
        }
        if let Some(sowing) = only {
            return Some((sowing, outcome));
        }
    }
    None
}

/// Among the best defences, one that leaves the player a single way on.
fn defence(judge: &mut Judge, position: &Position) -> Option<Move> {
    let certainty = judge.utmost();
    let mut all = prove_all(judge, position, certainty)?;
    let worth = |lead: i32| if certainty == Certainty::Margin { lead } else { lead.signum() };
    let most = all.iter().map(|rated| worth(rated.standing.lead)).max()?;
    all.retain(|rated| worth(rated.standing.lead) == most);
    let likeliest = all.first()?.standing.lead;
    let testing = all.iter().find(|rated| {
        let next = &rated.sowing.position;
        rated.standing.lead >= likeliest - 2
            && next.turn() == Some(PLAYER)
            && only_move(judge, next).is_some()
    });
    testing.or(all.first()).map(|rated| rated.sowing)
}
