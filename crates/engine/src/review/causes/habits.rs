//! The bad habits that the guide warns of, as they show in one turn and its answer.

use mancala_rules::{Ending, Move, Pit, Place, Side};

use super::{Cause, Comparison, SpecialCause, comparison::Course};
use crate::review::line::{captured, free_turns, pits};

impl Comparison<'_> {
    /// The habit that led to `cause`, if one plainly did.
    pub(super) fn habit_behind(&self, cause: &Cause) -> Option<SpecialCause> {
        match *cause {
            Cause::LeavesSeeds { .. } | Cause::AllowsCapture { .. } => {
                self.greedy_capture().or_else(|| self.ignored_threat())
            }
            Cause::MissesFreeTurns { .. } => {
                self.wrong_order().or_else(|| self.spoiled_free_turn())
            }
            _ => None,
        }
    }

    /// A turn that harms its own row, though nothing is taken at once.
    pub(super) fn careless_turn(&self) -> Option<SpecialCause> {
        self.emptied_row().or_else(|| self.feeding()).or_else(|| self.short_relay())
    }

    fn greedy_capture(&self) -> Option<SpecialCause> {
        let (seeds, lost) = (self.bad.own[0].captured, captured(self.bad.reply));
        (seeds > captured(self.good.own) && lost > seeds)
            .then_some(SpecialCause::GreedyCapture { seeds, lost })
    }

    /// The rival's first sowing takes a pit that it could already have taken before the move.
    fn ignored_threat(&self) -> Option<SpecialCause> {
        let reply = self.bad.reply.first().filter(|it| it.captured == captured(self.bad.reply))?;
        let passed = self.variant.with_mover(self.start, !self.side).ok()?;
        let threat = self.variant.play(&passed, reply.pit).ok()?;
        let own = |place: &&Place| place.owner() == self.side;
        let is_same = threat.takes.iter().filter(own).any(|place| reply.takes.contains(place));
        is_same.then_some(SpecialCause::IgnoresThreat { seeds: reply.captured, pit: reply.pit })
    }

    /// Both turns begin with a free turn, and the better one has the move's own later on.
    fn wrong_order(&self) -> Option<SpecialCause> {
        let (first, better) = (&self.bad.own[0], self.good.own);
        let comes_later = better.iter().any(|made| made.pit == first.pit && made.free_turn);
        (first.free_turn && better[0].free_turn && comes_later).then(|| SpecialCause::WrongOrder {
            turns: free_turns(self.bad.own),
            otherwise: free_turns(better),
            run: pits(better),
        })
    }

    /// The move drops a seed into a pit that was just right, whose free turn the better turn takes.
    fn spoiled_free_turn(&self) -> Option<SpecialCause> {
        let (made, is_free) = (&self.bad.own[0], |it: &&Move| it.free_turn);
        let after = self.variant.with_mover(&made.position, self.side).ok()?;
        let is_spoiled = |&pit: &Pit| {
            let place = Place::Pit(self.side, pit);
            let is_ready = |position| self.variant.play(position, pit).is_ok_and(|it| it.free_turn);
            is_ready(self.start)
                && after.seeds(place) > self.start.seeds(place)
                && !is_ready(&after)
        };
        let pit = self.good.own.iter().filter(is_free).map(|it| it.pit).find(is_spoiled)?;
        Some(SpecialCause::SpoilsFreeTurn { pit })
    }

    /// The released cause asks that the mover sow the last seed, and not win.
    fn emptied_row(&self) -> Option<SpecialCause> {
        let (side, rival) = (self.side, !self.side);
        let left = |line: &Course| match line.moves.last()?.end {
            Some(Ending::RowEmpty { side: empty }) if empty == side => {
                Some(line.swept(rival, rival))
            }
            _ => None,
        };
        let seeds = left(&self.bad).filter(|&seeds| seeds > 1)?;
        let is_sooner = self.good.moves.len() > self.bad.moves.len();
        (is_sooner && self.accounts(self.more(|line| left(line).unwrap_or(0))) && self.lasts())
            .then_some(SpecialCause::EmptiesRow { seeds })
    }

    /// Only in the Kalah family is a seed the better for being in one's own row.
    fn feeding(&self) -> Option<SpecialCause> {
        let (side, _) = (self.side, self.variant.kalah()?);
        let [seeds, otherwise] = [&self.bad, &self.good].map(|line| line.fed_by(side, line.own));
        // Seeds that the better line hands over a turn later are not lost by this move.
        let in_all = self.more(|line| line.fed_by(side, line.compared));
        let more = in_all.min(i32::from(seeds) - i32::from(otherwise));
        if more < 2 || !self.accounts(more) || 2 * self.behind_in_all() < self.loss {
            return None;
        }
        Some(match otherwise == 0 && self.has_hoard(side) {
            true => SpecialCause::BreaksHoard { seeds },
            false => SpecialCause::FeedsRival { seeds, otherwise },
        })
    }

    /// In a game that ends with a sweep, `side` has at least two seeds in play for each of the rival's.
    fn has_hoard(&self, side: Side) -> bool {
        self.variant.target(self.start).is_none()
            && self.start.row_seeds(side) / 2 >= self.start.row_seeds(!side)
    }
}
