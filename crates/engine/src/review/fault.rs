use mancala_rules::{Move, Position, Sowing, Variant};
use serde::{Deserialize, Serialize};

use super::{Cause, Judge, Line, Rated, SpecialCause, scale::Scale};

/// Why a move was worse than the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Fault {
    /// What goes wrong, if it is something simple.
    pub cause: Option<Cause>,
    /// What goes wrong, in the terms of a game beyond Kalah. Show it in preference to `cause`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub special: Option<SpecialCause>,
    /// The move, and best play after it.
    pub line: Line,
    /// The best move, and best play after it.
    pub better: Line,
}

impl Judge<'_> {
    /// Explains `played` against `best`, two moves from `position`.
    pub(crate) fn explain(
        &mut self,
        position: &Position,
        played: Rated,
        best: Rated,
    ) -> Option<Fault> {
        let (line, better) = (self.line(played)?, self.line(best)?);
        let variant = Variant::from(self.rules);
        let [line, better] = [line, better].map(|sowings| replay(variant, position, &sowings));
        let loss = Scale::KALAH.loss_to_explain(best.standing, played.standing);
        let cause = Cause::find(variant, position, &line, &better, loss);
        Some(Fault { cause, special: None, line: Line::of(&line), better: Line::of(&better) })
    }
}

fn replay(variant: Variant, start: &Position, sowings: &[Sowing]) -> Vec<Move> {
    let befores = [start].into_iter().chain(sowings.iter().map(|sowing| &sowing.position));
    befores.zip(sowings).filter_map(|(before, it)| variant.play(before, it.pit).ok()).collect()
}
