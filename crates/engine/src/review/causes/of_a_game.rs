//! The causes that lie in a rule which only some games have.

use mancala_rules::{Ending, Motion, Move};

use super::{Comparison, SpecialCause};
use crate::{review::line::pits, sowing_style::has_relays};

impl Comparison<'_> {
    pub(super) fn of_the_game(&self) -> Option<SpecialCause> {
        let Comparison { variant, start, side, ref bad, ref good, .. } = *self;
        let repeats = |run: &[Move]| run.iter().any(|made| made.end == Some(Ending::Repetition));
        let tuzdyk = |row, line: &[Move], other: &[Move]| {
            let claimed = |moves: &[Move]| moves.last()?.position.claimed(row);
            claimed(line).filter(|_| claimed(other).is_none())
        };
        let is_slam = variant.play_motions(start, bad.own[0].pit).is_ok_and(|(_, motions)| {
            motions.iter().any(|motion| matches!(motion, Motion::Spare { .. }))
        });

        if repeats(bad.own) && !repeats(good.own) {
            Some(SpecialCause::Repeats)
        } else if repeats(good.own) && good.margin(side) >= 0 && !repeats(bad.own) {
            Some(SpecialCause::MissesRepetition { run: pits(good.own) })
        } else if repeats(bad.reply) && !repeats(good.reply) {
            Some(SpecialCause::AllowsRepetition { run: pits(bad.reply) })
        } else if is_slam && good.own.iter().any(|made| made.captured > 0) {
            Some(SpecialCause::GrandSlam)
        } else if let Some(pit) = tuzdyk(side, bad.moves, good.moves) {
            Some(SpecialCause::AllowsTuzdyk { pit })
        } else if let Some(pit) = tuzdyk(!side, good.moves, bad.moves) {
            Some(SpecialCause::MissesTuzdyk { pit })
        } else {
            let seeds = bad.swept(side, !side);
            (seeds > 1 && self.accounts(self.more(|line| line.swept(side, !side))))
                .then_some(SpecialCause::RivalRunsOut { seeds })
        }
    }

    /// A turn of relays that banks less than it could.
    pub(super) fn short_relay(&self) -> Option<SpecialCause> {
        let banked = |run: &[Move]| {
            run.last()
                .map_or(0, |last| last.position.store(self.side) - self.start.store(self.side))
        };
        let [seeds, otherwise] = [self.bad.own, self.good.own].map(banked);
        let is_short =
            otherwise > seeds.saturating_add(1) && self.accounts((otherwise - seeds).into());
        (has_relays(self.variant) && is_short && self.lasts())
            .then_some(SpecialCause::BanksFewer { seeds, otherwise })
    }
}
