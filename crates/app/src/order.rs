//! What a runner must know of a job when its workers share no memory and hold no data.

use mancala_engine::{Level, Opponent, Solvable, VariantPuzzle, Weights};
use mancala_rules::VariantGame;
use serde::Serialize;

use crate::{Finding, Job};

/// How to get a [`Job`] done. Jobs and findings are JSON text.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Order {
    /// There is nothing to work out.
    Report { finding: String },
    /// Ends a lane's worker, which is the only way to get its memory back.
    Release { lane: Lane },
    Run {
        job: String,
        lane: Lane,
        /// The file of weights that the job reads.
        weights: Option<&'static str>,
        /// It reads Master's book.
        book: bool,
        /// When stopped and run again it carries on where it was, so it can be run in slices.
        resumes: bool,
    },
}

/// Jobs that take turns in one worker. Any two that are wanted together have different lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Lane {
    /// What takes a moment and little memory.
    Brief,
    /// What uses Master's tables, which last from job to job.
    Master,
    Review,
    Explore,
}

impl Job {
    /// It does none of the work, and so links no search.
    pub fn order(&self) -> Order {
        let (lane, weights) = match self {
            &Job::Known { pit } => return Order::Report { finding: json(&Finding::Move { pit }) },
            Job::ReleaseMaster => return Order::Release { lane: Lane::Master },
            Job::Choose { player, game, .. } if is_master(player) => {
                (Lane::Master, weights_of(game))
            }
            Job::WarmMaster { game } => (Lane::Master, weights_of(game)),
            Job::Choose { .. } => (Lane::Brief, None),
            Job::Hint { game } => (Lane::Brief, weights_of(game)),
            Job::Refute { puzzle, .. } => {
                let puzzle =
                    VariantPuzzle::shipped().iter().find(|shipped| shipped.id() == *puzzle);
                // Only the solver's proofs read weights.
                let puzzle = puzzle.filter(|it| Solvable::of(it.variant()).is_some());
                (Lane::Brief, puzzle.and_then(|it| weights_of(it.solution())))
            }
            Job::Review { game } => (Lane::Review, weights_of(game)),
            Job::Explore { game } | Job::Judge { game } => (Lane::Explore, weights_of(game)),
        };
        let resumes = matches!(self, Job::WarmMaster { .. });
        let book = match self {
            Job::Choose { player, game, .. } => {
                is_master(player) && Solvable::of(game.variant()).is_some()
            }
            // The warm-up only fetches it, ahead of her move.
            Job::WarmMaster { game } | Job::Hint { game } => Solvable::of(game.variant()).is_some(),
            _ => false,
        };
        Order::Run { job: json(self), lane, weights: weights.map(Weights::name), book, resumes }
    }
}

fn is_master(player: &Opponent) -> bool {
    player.level() == Some(Level::Master)
}

fn weights_of(game: &VariantGame) -> Option<Weights> {
    Weights::of_variant(game.variant(), game.position().pits())
}

fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("jobs and findings are plain data")
}
