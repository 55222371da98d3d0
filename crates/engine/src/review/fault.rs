use mancala_rules::{Move, Pit, Position, Variant};
use serde::{Deserialize, Serialize};

use super::{Cause, Judge, Line, Rated, SpecialCause, causes::Comparison, scale::Scale};

/// Why a move was worse than the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Fault {
    /// What goes wrong, if it is something simple.
    pub cause: Option<Cause>,
    /// What goes wrong, in more exact terms or where `cause` has none. Show it in preference to `cause`.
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
        let (cause, special) = Comparison::new(variant, start, [line, better], loss).causes();
        Fault { cause, special, line: Line::of(line), better: Line::of(better) }
    }

    /// Whether the cause is something that the better line has, and so is shown by that line.
    pub fn is_missed_chance(&self) -> bool {
        let released = || self.cause.as_ref().is_some_and(Cause::is_missed_chance);
        self.special.as_ref().map_or_else(released, SpecialCause::is_missed_chance)
    }

    /// Whether there is a cause of either kind.
    pub fn has_cause(&self) -> bool {
        self.cause.is_some() || self.special.is_some()
    }

    /// The sowings that show the cause: of the better line for a missed chance, and else of the
    /// move's own. With no cause they are the move's whole line.
    pub fn showing(&self) -> impl Iterator<Item = Pit> {
        use SpecialCause::{BreaksHoard, FeedsRival};
        let line = if self.is_missed_chance() { &self.better } else { &self.line };
        let runs = match self.special {
            _ if !self.shows_at_once() => usize::MAX,
            Some(FeedsRival { .. } | BreaksHoard { .. }) => 1,
            _ if self.is_missed_chance() => 1,
            _ => 2,
        };
        line.pits().take(line.sowings_in(runs))
    }

    /// Whether there is a cause that shows within a turn and its answer.
    pub fn shows_at_once(&self) -> bool {
        let released =
            || self.cause.as_ref().is_some_and(|it| !matches!(it, Cause::RunsDry { .. }));
        self.special.as_ref().map_or_else(released, |cause| !cause.comes_later())
    }
}
