//! Searches as data, so that they can be run in another thread, worker or process.

use mancala_engine::{
    Exploration, Hint, MoveReview, Opponent, Refutation, Review, Stop, VariantPuzzle,
    explore_variant, release_master, review_last_move, review_variant, warm_master_for,
};
use mancala_rules::{Pit, VariantGame, any_pit};
use serde::{Deserialize, Serialize};

/// Work for a [`JobRunner`](crate::JobRunner). Its serialised form is not stored, and holds only
/// between two copies of the same build. Pass it on as text: JavaScript would round a seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Job {
    /// Chooses `player`'s move.
    Choose {
        player: Opponent,
        game: VariantGame,
        seed: u64,
    },
    /// Hands back a move that is known already, so that it arrives as a chosen one does.
    Known {
        #[serde(with = "any_pit")]
        pit: Pit,
    },
    Hint {
        game: VariantGame,
    },
    /// Builds Master's tables while a person thinks. They stay where the job was run.
    WarmMaster {
        game: VariantGame,
    },
    /// Gives their memory back.
    ReleaseMaster,
    /// Judges every move, more surely with each finding.
    Review {
        game: VariantGame,
    },
    /// Judges the last move alone.
    Judge {
        game: VariantGame,
    },
    /// Finds the worth of each pit in the position now, more surely with each finding.
    Explore {
        game: VariantGame,
    },
    /// Shows why `pit` fails after `followed` sowings of the solution of the puzzle with this id.
    Refute {
        puzzle: u32,
        followed: usize,
        pit: Pit,
    },
}

/// What a [`Job`] has found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Finding {
    Move {
        #[serde(with = "any_pit")]
        pit: Pit,
    },
    Hint {
        hint: Hint,
    },
    Review {
        review: Review,
        done: bool,
    },
    Judgement {
        judged: MoveReview,
    },
    Exploration {
        exploration: Exploration,
    },
    Refutation {
        refutation: Refutation,
    },
}

impl Job {
    /// Does the work, and hands `report` each finding as it is made. It gives up when `stop` is raised.
    pub fn run(self, stop: &Stop, mut report: impl FnMut(Finding)) {
        let last = match self {
            Job::Choose { player, game, seed } => {
                player.choose(&game, seed, stop).map(|choice| Finding::Move { pit: choice.pit })
            }
            Job::Known { pit } => Some(Finding::Move { pit }),
            Job::Hint { game } => Hint::of(&game, stop).map(|hint| Finding::Hint { hint }),
            Job::WarmMaster { game } => {
                return warm_master_for(game.variant(), game.position(), stop);
            }
            Job::ReleaseMaster => return release_master(),
            Job::Review { game } => {
                let so_far =
                    |it: &Review| report(Finding::Review { review: it.clone(), done: false });
                review_variant(&game, stop, so_far)
                    .map(|review| Finding::Review { review, done: true })
            }
            Job::Judge { game } => {
                review_last_move(&game, stop).map(|judged| Finding::Judgement { judged })
            }
            Job::Explore { game } => {
                let so_far = |exploration| report(Finding::Exploration { exploration });
                return explore_variant(&game, stop, so_far);
            }
            Job::Refute { puzzle, followed, pit } => {
                let puzzle = VariantPuzzle::shipped().iter().find(|shipped| shipped.id() == puzzle);
                let refutation = puzzle.and_then(|puzzle| puzzle.refute(followed, pit, stop));
                refutation.map(|refutation| Finding::Refutation { refutation })
            }
        };
        last.into_iter().for_each(report);
    }
}
