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
    /// The special cause counts a whole turn, which goes on after the move with best play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sequel: bool,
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
        let (line, better) = (Line::of(line), Line::of(better));
        let sequel =
            line.sowings_in(1) > 1 && special.as_ref().is_some_and(|it| it.counts_a_turn());
        Fault { cause, special, sequel, line, better }
    }

    /// Whether the cause is a capture of the rival's, or a win that may come by one.
    pub fn blames_a_capture(&self) -> bool {
        use {Cause::*, SpecialCause::*};
        matches!(
            (&self.special, &self.cause),
            (Some(IgnoresThreat { .. } | GreedyCapture { .. } | LosesSeeds { .. }), _)
                | (None, Some(LeavesSeeds { .. } | AllowsCapture { .. } | AllowsTarget { .. }))
        )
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

    /// Whether [`Fault::showing`] is of the better line, and not of the move's own.
    pub fn is_shown_by_better(&self) -> bool {
        self.is_missed_chance() || !self.has_cause()
    }

    /// The sowings that show the cause. With no cause, they are the better turn.
    pub fn showing(&self) -> impl Iterator<Item = Pit> {
        use SpecialCause::{BreaksHoard, FeedsRival};
        let line = if self.is_shown_by_better() { &self.better } else { &self.line };
        let runs = match self.special {
            _ if !self.has_cause() => 1,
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
