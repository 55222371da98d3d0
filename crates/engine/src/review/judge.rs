use mancala_rules::{Move, Outcome, Position, Side, Variant};

use super::{
    Certainty, Standing, estimate,
    line::{LINE_RUNS, LINE_SOWINGS, runs},
    prover::Prover,
};
use crate::{Goal, Stop};

/// The positions searched for the estimates of one position.
const ESTIMATE_WORK: u64 = 40_000;
/// The same for each step of a line, where the estimate mostly just orders the proofs.
const LINE_ESTIMATE_WORK: u64 = 2_000;
/// What a line may spend on proofs once the budget is gone, so that it fits its verdict.
const LINE_WORK: u64 = 1_000_000;

/// A legal move, and how its maker then stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rated {
    pub sowing: Move,
    pub standing: Standing,
}

/// Estimates and proves the worth of moves, with one table and one budget of work.
/// A method gives `None` when the budget is spent or the stop flag is raised.
pub(crate) struct Judge<'a> {
    pub variant: Variant,
    prover: Prover,
    stop: &'a Stop,
    /// The positions that proofs may still visit.
    pub work: u64,
}

impl<'a> Judge<'a> {
    pub fn new(variant: Variant, megabytes: usize, stop: &'a Stop) -> Judge<'a> {
        Judge { variant, prover: Prover::new(variant, megabytes), stop, work: 0 }
    }

    /// The most that can be proved: a race has no final margin to play for.
    pub fn utmost(&self) -> Certainty {
        let is_race = self.variant.target(&self.variant.start(Side::South)).is_some();
        if is_race { Certainty::Outcome } else { Certainty::Margin }
    }

    /// Every legal move with its estimate, the likeliest first.
    pub fn rank(&self, position: &Position) -> Option<Vec<Rated>> {
        self.rank_within(position, ESTIMATE_WORK)
    }

    /// As [`Judge::rank`], for when only the order matters.
    pub fn rank_quickly(&self, position: &Position) -> Option<Vec<Rated>> {
        self.rank_within(position, LINE_ESTIMATE_WORK)
    }

    fn rank_within(&self, position: &Position, work: u64) -> Option<Vec<Rated>> {
        estimate::rank(self.variant, position, work, self.stop)
    }

    /// Whether `sowing`'s maker can finish with `lead` or more. In a race, `lead` is 0 or 1.
    pub fn reaches(&mut self, sowing: &Move, lead: i32) -> Option<bool> {
        self.prover.reaches(sowing, lead, &mut self.work, self.stop)
    }

    /// Whether `sowing` leads to `outcome` or better.
    pub fn keeps(&mut self, sowing: &Move, outcome: Outcome) -> Option<bool> {
        match outcome {
            Outcome::Loss => Some(true),
            Outcome::Tie => self.reaches(sowing, 0),
            Outcome::Win => self.reaches(sowing, 1),
        }
    }

    /// Whether `sowing` does as well as the proved part of `standing`.
    fn equals(&mut self, sowing: &Move, standing: Standing) -> Option<bool> {
        match standing.certainty {
            Certainty::Estimate => Some(true),
            Certainty::Outcome => self.keeps(sowing, Outcome::from_margin(standing.lead)),
            Certainty::Margin => self.reaches(sowing, standing.lead),
        }
    }

    /// Whether `sowing` does better than the proved part of `standing`.
    fn exceeds(&mut self, sowing: &Move, standing: Standing) -> Option<bool> {
        match (standing.certainty, standing.lead.signum()) {
            (Certainty::Margin, _) => self.reaches(sowing, standing.lead + 1),
            (Certainty::Outcome, sign @ ..=0) => self.reaches(sowing, sign + 1),
            _ => Some(false),
        }
    }

    /// `rated`, with its standing proved as far as `certainty`.
    pub fn prove(&mut self, rated: Rated, certainty: Certainty) -> Option<Rated> {
        let Rated { sowing, standing: guess } = rated;
        let goal = match certainty {
            Certainty::Estimate => return Some(rated),
            Certainty::Outcome => Goal::Outcome,
            Certainty::Margin => Goal::Margin,
        };
        let value = self.prover.value(&sowing, goal, &mut self.work, self.stop)?;
        let standing =
            value.margin.map_or(Standing::proved(value.outcome, guess.lead), Standing::exact);
        Some(Rated { sowing, standing })
    }

    /// The best of `ranked`, given one of them that is already proved. Among moves that proof
    /// cannot part, the estimate decides.
    pub fn best(&mut self, ranked: &[Rated], known: Rated) -> Option<Rated> {
        let certainty = known.standing.certainty;
        let mut best = known;
        let mut ahead_of_best = certainty < Certainty::Margin;
        for &other in ranked {
            if other.sowing.pit == known.sowing.pit {
                ahead_of_best = false;
            } else if self.exceeds(&other.sowing, best.standing)?
                || (ahead_of_best && self.equals(&other.sowing, best.standing)?)
            {
                best = self.prove(other, certainty)?;
                ahead_of_best = false;
            }
        }
        Some(best)
    }

    /// `first`, then play by both sides that keeps to its standing.
    pub fn line(&mut self, first: Rated) -> Option<Vec<Move>> {
        let budget = self.work;
        let allowed = (budget / 8).max(LINE_WORK);
        self.work = allowed;
        let line = self.follow(first, |line, mover| {
            line.len() < LINE_SOWINGS
                && (runs(line).count() < LINE_RUNS || line.last().is_some_and(|s| s.side == mover))
        });
        self.work = budget.saturating_sub(allowed - self.work);
        line.filter(|_| !self.stop.is_stopped())
    }

    /// `first`, and the rest of a turn that keeps to its standing.
    pub fn turn(&mut self, first: Rated) -> Option<Vec<Move>> {
        let side = first.sowing.side;
        let turn = self.follow(first, |_, mover| mover == side)?;
        (turn.last()?.position.turn() != Some(side)).then_some(turn)
    }

    /// It is cut short sooner than go on with a move that is not proved to fit.
    fn follow(
        &mut self,
        first: Rated,
        goes_on: impl Fn(&[Move], Side) -> bool,
    ) -> Option<Vec<Move>> {
        let mut line = vec![first.sowing];
        let mut position = first.sowing.position;
        while let Some(mover) = position.turn().filter(|&mover| goes_on(&line, mover)) {
            let standing =
                if mover == first.sowing.side { first.standing } else { -first.standing };
            let work = if standing.certainty == Certainty::Margin { 1 } else { 5 };
            let ranked = self.rank_within(&position, work * LINE_ESTIMATE_WORK)?;
            let fits = |next: &&Rated| self.equals(&next.sowing, standing) == Some(true);
            let Some(next) = ranked.iter().find(fits) else { break };
            position = next.sowing.position;
            line.push(next.sowing);
        }
        Some(line)
    }
}
