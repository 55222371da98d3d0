//! What the better move of a lesson would have done about the rival's answer.

use std::iter::zip;

use mancala_rules::{Move, Pit, Place, Position, Side, Variant};
use serde::Serialize;

use super::{
    Cause, Fault, SpecialCause,
    line::{captured, free_turns, runs},
};

/// What to say of the better move, where the cause does not say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Remedy {
    /// It sows a pit that the rival's answer captures, and so stops that capture.
    Escapes,
    /// It adds to `pit` of `row`, where the rival's answer starts or ends, and so stops it.
    Spoils { row: Side, pit: Pit },
    /// After it, the rival's best answer captures only `seeds`.
    LosesFewer { seeds: u8 },
    /// After it, the rival's best answer earns only `turns` free turns.
    GivesFewerTurns { turns: u8 },
    /// It is an opening move whose merit takes too long to see, and is best learnt by heart.
    Opening,
}

impl Remedy {
    /// For a fault from `start` that allows a capture or free turns.
    pub(super) fn of(variant: Variant, start: &Position, fault: &Fault) -> Option<Remedy> {
        use SpecialCause::{GreedyCapture, IgnoresThreat};
        let is_capture = match (&fault.special, fault.cause.as_ref()?) {
            (None, Cause::AllowsFreeTurns { .. }) => false,
            (None, Cause::LeavesSeeds { .. } | Cause::AllowsCapture { .. })
            | (Some(GreedyCapture { .. } | IgnoresThreat { .. }), _) => true,
            _ => return None,
        };
        let [bad, good] = [&fault.line, &fault.better].map(|it| sow(variant, start, it.pits()));
        let (answer, mut turns) = (runs(&bad).nth(1)?, runs(&good));
        let (better, best_answer) = (turns.next()?, turns.next()?);
        let (left, fewer) = match is_capture {
            true => (captured(best_answer), Remedy::LosesFewer { seeds: captured(best_answer) }),
            false => {
                let turns = free_turns(best_answer);
                (turns, Remedy::GivesFewerTurns { turns })
            }
        };

        // Where the same answer first fails after the better turn.
        let tried = sow(variant, &better.last()?.position, answer.iter().map(|made| made.pit));
        let failed = zip(answer, &tried).find(|(made, again)| {
            (made.free_turn && !again.free_turn) || (made.captured > 0 && again.captured == 0)
        });
        // To name a defence would mislead if the rival has another way to do the same.
        let Some((failed, _)) = failed.filter(|_| left == 0) else { return Some(fewer) };
        let (first, played) = (&better[0], &bad[0]);
        let is_added_to = |&place: &Place| {
            first.position.seeds(place) > start.seeds(place).max(played.position.seeds(place))
        };
        let ends = [Place::Pit(failed.side, failed.pit), failed.landing];
        Some(match ends.into_iter().find(is_added_to) {
            _ if failed.takes.contains(&Place::Pit(first.side, first.pit)) => Remedy::Escapes,
            Some(Place::Pit(row, pit)) => Remedy::Spoils { row, pit },
            _ => fewer,
        })
    }
}

/// `pits` from `start`, as far as they are legal.
fn sow(variant: Variant, start: &Position, pits: impl Iterator<Item = Pit>) -> Vec<Move> {
    let next = |position: &mut Position, pit| {
        variant.play(position, pit).ok().inspect(|made| *position = made.position)
    };
    pits.scan(*start, next).collect()
}
