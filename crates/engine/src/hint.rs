use mancala_rules::{Outcome, Pit, Position, Rules, Sowing, VariantGame};
use serde::{Deserialize, Serialize};

use crate::{Stop, master, search::Search, sharp};

/// A suggested move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Hint {
    /// The pit to sow.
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
    fn of(sowing: &Sowing) -> Reason {
        match sowing {
            Sowing { free_turn: true, .. } => Reason::FreeTurn,
            Sowing { captured: 1.., .. } => Reason::Capture,
            _ => Reason::Strongest,
        }
    }
}

impl Hint {
    /// As [`hint`], for a game of the Kalah family.
    pub fn of(game: &VariantGame, stop: &Stop) -> Option<Hint> {
        hint(game.variant().kalah()?, game.position(), stop)
    }
}

/// The best move that Sharp's search finds, unless a brief proof shows a better. `None` if the
/// game is over or `stop` was raised. A position always gets the same hint.
pub fn hint(rules: Rules, position: &Position, stop: &Stop) -> Option<Hint> {
    let pit = Search::new(rules, position, sharp::BUDGET, stop)?.best(position.legal_pits())?.pit;
    let proof = master::brief_proof(rules, position, pit, stop);
    let pit = proof.map_or(pit, |(pit, _)| pit);
    let sowing = rules.play(position, pit).ok()?;
    let proved = proof.map(|(_, outcome)| outcome);
    (!stop.is_stopped()).then_some(Hint { pit, reason: Reason::of(&sowing), proved })
}
