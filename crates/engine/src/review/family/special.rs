use mancala_rules::{Ending, Motion, Move, Pit, Position, Variant, any_pit};
use serde::{Deserialize, Serialize};

use crate::review::{
    cause::{Exchange, swept},
    line::pits,
};

/// Why a move was a fault in a game beyond Kalah, where the closed `Cause` has no word for it. It
/// happens in one of the fault's lines and not in the other. A `run` lists the pits sown, in order.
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
    /// Within the line, the rival makes a tuzdyk of the mover's `pit`.
    AllowsTuzdyk {
        #[serde(deserialize_with = "any_pit::deserialize")]
        pit: Pit,
    },
    /// Within the better line, the mover makes a tuzdyk of the rival's `pit`.
    MissesTuzdyk {
        #[serde(deserialize_with = "any_pit::deserialize")]
        pit: Pit,
    },
    /// The rival's row empties within the line, and the rival takes the mover's `seeds`: Mangala's
    /// ending.
    RivalRunsOut { seeds: u8 },
    /// Over the whole line, the rival captures `seeds`. Named only where no `Cause` is.
    LosesSeeds { seeds: u8 },
}

impl SpecialCause {
    /// Why `played` is worse than `better`, two lines from `start`, by a lead of `loss`.
    pub(in crate::review) fn find(
        variant: Variant,
        start: &Position,
        played: &[Move],
        better: &[Move],
        loss: i32,
    ) -> Option<SpecialCause> {
        let (first, bad, good) = (played.first()?, Exchange::of(played), Exchange::of(better));
        let side = first.side;
        let repeats = |run: &[Move]| run.iter().any(|made| made.end == Some(Ending::Repetition));
        let tuzdyk = |row, line: &[Move], other: &[Move]| {
            let claimed = |moves: &[Move]| moves.last()?.position.claimed(row);
            claimed(line).filter(|_| claimed(other).is_none())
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
        } else if let Some(pit) = tuzdyk(side, played, better) {
            Some(SpecialCause::AllowsTuzdyk { pit })
        } else if let Some(pit) = tuzdyk(!side, better, played) {
            Some(SpecialCause::MissesTuzdyk { pit })
        } else {
            // A seed that changes hands moves the lead by two, so this asks for half of the loss.
            (seeds > 1 && 4 * more_given >= loss).then_some(SpecialCause::RivalRunsOut { seeds })
        }
    }

    /// The captures of a line, for when none is near enough to be a `Cause`.
    pub(in crate::review) fn later_captures(
        played: &[Move],
        better: &[Move],
        loss: i32,
    ) -> Option<SpecialCause> {
        let side = played.first()?.side;
        let taken = |line: &[Move], by| -> u8 {
            line.iter().filter(|made| made.side == by).map(|made| made.captured).sum()
        };
        let net = |line| i32::from(taken(line, side)) - i32::from(taken(line, !side));
        let seeds = taken(played, !side);
        let more = i32::from(seeds) - i32::from(taken(better, !side));
        // Seeds that are won straight back explain nothing.
        (2 * more.min(net(better) - net(played)) >= loss)
            .then_some(SpecialCause::LosesSeeds { seeds })
    }
}
