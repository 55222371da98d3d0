use mancala_rules::{Move, Position, Variant};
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
        let loss = Scale::of(self.variant).loss_to_explain(best.standing, played.standing);
        Some(Fault::of(self.variant, position, &line, &better, loss))
    }
}

impl Fault {
    /// Why `line` is worse than `better`, two lines from `start`, by a lead of `loss`.
    pub(super) fn of(
        variant: Variant,
        start: &Position,
        line: &[Move],
        better: &[Move],
        loss: i32,
    ) -> Fault {
        let cause = Cause::find(variant, start, line, better, loss);
        let later = SpecialCause::later_captures(line, better, loss).filter(|_| cause.is_none());
        let special = SpecialCause::find(variant, start, line, better, loss).or(later);
        let special = special.filter(|_| variant.kalah().is_none());
        Fault { cause, special, line: Line::of(line), better: Line::of(better) }
    }
}
