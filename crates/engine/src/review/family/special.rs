use mancala_rules::{Ending, Motion, Move, Pit, Position, Variant, any_pit};
use serde::{Deserialize, Serialize};

use crate::review::{
    cause::{Exchange, swept},
    line::pits,
};

/// Why a move was a fault, by a rule that Kalah does not have. It happens in the fault's line and
/// not in the better one, or the other way round. A `run` lists the pits sown, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum SpecialCause {
    /// The move brings a position back, which ends the game.
    Repeats,
    /// The rival's next move brings a position back, which ends the game.
    AllowsRepetition {
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The better move ends the game by repetition, with a tie or a win.
    MissesRepetition {
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The move is a grand slam and takes nothing, where the better move captures.
    GrandSlam,
    /// The rival's next move makes a tuzdyk of the mover's `pit`.
    AllowsTuzdyk {
        pit: u8,
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The better move makes a tuzdyk of the rival's `pit`.
    MissesTuzdyk {
        pit: u8,
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The rival's row empties within the line, and the rival takes the mover's `seeds`: Mangala's
    /// ending.
    RivalRunsOut { seeds: u8 },
}

impl SpecialCause {
    /// Why `played` is worse than `better`, two lines from `start`, by a lead of `loss`.
    pub(super) fn find(
        variant: Variant,
        start: &Position,
        played: &[Move],
        better: &[Move],
        loss: i32,
    ) -> Option<SpecialCause> {
        let (first, bad, good) = (played.first()?, Exchange::of(played), Exchange::of(better));
        let side = first.side;
        let repeats = |run: &[Move]| run.iter().any(|made| made.end == Some(Ending::Repetition));
        // A tuzdyk that both lines give within their length is only put off.
        let tuzdyk = |row, run: &[Move], other: &[Move]| {
            let claimed = |moves: &[Move]| moves.last()?.position.claimed(row);
            claimed(run).filter(|_| claimed(other).is_none()).map(Pit::number)
        };
        let is_slam = variant.play_motions(start, first.pit).is_ok_and(|(_, motions)| {
            motions.iter().any(|motion| matches!(motion, Motion::Spare { .. }))
        });
        let [seeds, otherwise] = [played, better].map(|it| swept(variant, start, it, side, !side));
        let more_given = i32::from(seeds) - i32::from(otherwise);

        if repeats(bad.own) && !repeats(good.own) {
            Some(SpecialCause::Repeats)
        } else if repeats(good.own) && good.margin(side) >= 0 && !repeats(bad.own) {
            Some(SpecialCause::MissesRepetition { run: pits(good.own) })
        } else if repeats(bad.reply) && !repeats(good.reply) {
            Some(SpecialCause::AllowsRepetition { run: pits(bad.reply) })
        } else if is_slam && good.own.iter().any(|made| made.captured > 0) {
            Some(SpecialCause::GrandSlam)
        } else if let Some(pit) = tuzdyk(side, bad.reply, better) {
            Some(SpecialCause::AllowsTuzdyk { pit, run: pits(bad.reply) })
        } else if let Some(pit) = tuzdyk(!side, good.own, played) {
            Some(SpecialCause::MissesTuzdyk { pit, run: pits(good.own) })
        } else {
            // A seed that changes hands moves the lead by two, so this asks for half of the loss.
            (seeds > 1 && 4 * more_given >= loss).then_some(SpecialCause::RivalRunsOut { seeds })
        }
    }
}
