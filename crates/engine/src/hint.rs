use mancala_rules::{Move, Outcome, Pit, VariantGame, any_pit};
use serde::{Deserialize, Serialize};

use crate::{
    Solvable, Stop,
    learned::{self, Engine},
    players::{master, sharp},
    search::{Budget, MoveMaker, Root, Search},
};

/// The positions that a hint visits in Oware and Toguz: about the time of one of Sharp's moves.
const LEARNED_WORK: u64 = 250_000;

/// A suggested move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Hint {
    /// The pit to sow.
    #[serde(deserialize_with = "any_pit::deserialize")]
    pub pit: Pit,
    /// What that sowing does.
    pub reason: Reason,
    /// How the game ends for the mover with best play on both sides, where that is proved.
    pub proved: Option<Outcome>,
}

/// Why a pit is suggested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The last seed falls in the store, and the mover moves again.
    FreeTurn,
    /// The sowing captures.
    Capture,
    /// Neither, but it is the strongest move found.
    Strongest,
}

impl Reason {
    fn of(made: &Move) -> Reason {
        match made {
            Move { free_turn: true, .. } => Reason::FreeTurn,
            Move { captured: 1.., .. } => Reason::Capture,
            _ => Reason::Strongest,
        }
    }
}

impl Hint {
    /// The best move that Sharp's search finds, or Master's in Oware and Toguz, unless a brief proof
    /// shows a better. Only a [`Solvable`] game has proofs. `None` if the game is over or `stop` was
    /// raised. The same game always gets the same hint.
    pub fn of(game: &VariantGame, stop: &Stop) -> Option<Hint> {
        let (position, budget) = (game.position(), Budget::Work(sharp::work(game.variant())));
        let favourite = match game.variant().kalah() {
            Some(rules) => strongest(Root::packed(rules, position)?, budget, stop)?,
            None if learned::knows(game.variant(), position) => {
                Engine::new(2).choose(game, Budget::Work(LEARNED_WORK), None, stop)?.pit
            }
            None => strongest(Root::plain(game)?, budget, stop)?,
        };
        let proof = Solvable::of(game.variant())
            .and_then(|rules| master::brief_proof(rules, position, favourite, stop));
        let (pit, proved) = proof.map_or((favourite, None), |(pit, outcome)| (pit, Some(outcome)));
        let made = game.legal_moves().find(|made| made.pit == pit)?;
        (!stop.is_stopped()).then_some(Hint { pit, reason: Reason::of(&made), proved })
    }
}

fn strongest(root: Root<impl MoveMaker>, budget: Budget, stop: &Stop) -> Option<Pit> {
    let pits = root.pits.clone();
    Search::new(root, budget, stop).best(pits).map(|found| found.pit)
}
