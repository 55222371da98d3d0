use mancala_rules::Position;
use serde::{Deserialize, Serialize};

use super::{Cause, Certainty, Judge, Line, Rated};

/// What an outcome is worth in lead when only the outcome is proved.
const OUTCOME_LOSS: i32 = 8;

/// Why a move was worse than the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Fault {
    /// What goes wrong, if it is something simple.
    pub cause: Option<Cause>,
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
        let loss = best.standing.lead - played.standing.lead;
        // The size of a won race's lead is a guess, and often a wild one.
        let guessed = played.standing.certainty == Certainty::Outcome;
        let loss = if guessed { loss.min(OUTCOME_LOSS) } else { loss };
        let cause = Cause::find(position, &line, &better, loss);
        Some(Fault { cause, line: Line::of(&line), better: Line::of(&better) })
    }
}
