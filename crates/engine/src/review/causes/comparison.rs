//! Two lines from one position, and what each comes to.

use std::iter::{once, zip};

use mancala_rules::{Motion, Move, Place, Position, Side, Variant};

use crate::{review::line::runs, sowing_style::sows_store};

/// The line of the move made, beside that of a better move.
pub(in crate::review) struct Comparison<'a> {
    pub(super) variant: Variant,
    pub(super) start: &'a Position,
    pub(super) side: Side,
    pub(super) bad: Course<'a>,
    pub(super) good: Course<'a>,
    /// The lead that is to be accounted for.
    pub(super) loss: i32,
}

/// One line.
pub(super) struct Course<'a> {
    variant: Variant,
    start: &'a Position,
    pub moves: &'a [Move],
    /// The mover's turn and the rival's answer: as far as a player can be expected to see.
    pub own: &'a [Move],
    pub reply: &'a [Move],
    /// As many turns as the other line has too, or all if it ends the game.
    pub compared: &'a [Move],
}

impl<'a> Comparison<'a> {
    /// Neither line may be empty.
    pub fn new(
        variant: Variant,
        start: &'a Position,
        [played, better]: [&'a [Move]; 2],
        loss: i32,
    ) -> Comparison<'a> {
        let ends = |line: &[Move]| line.last().is_some_and(|last| last.end.is_some());
        let going_on = [played, better].into_iter().filter(|line| !ends(line));
        let turns = going_on.map(|line| runs(line).count()).min().unwrap_or(usize::MAX);
        let [bad, good] = [played, better].map(|moves| {
            let turns = if ends(moves) { usize::MAX } else { turns };
            let compared = &moves[..runs(moves).take(turns).map(<[_]>::len).sum()];
            let mut runs = runs(moves);
            let (own, reply) = (runs.next().unwrap_or_default(), runs.next().unwrap_or_default());
            Course { variant, start, moves, own, reply, compared }
        });
        Comparison { variant, start, side: played[0].side, bad, good, loss }
    }

    /// Whether so many seeds make up half of the loss. A seed that changes hands moves the lead by
    /// two, but where no store is sown, a seed on the board is nobody's yet.
    pub(super) fn accounts(&self, seeds: i32) -> bool {
        let worth = if sows_store(self.variant) { 2 } else { 1 };
        seeds > 0 && 2 * worth * seeds >= self.loss
    }

    /// How much more of something the move's line has than the better one.
    pub(super) fn more(&self, count: impl Fn(&Course) -> u8) -> i32 {
        i32::from(count(&self.bad)) - i32::from(count(&self.good))
    }

    /// How far the move's line ends behind the better one, in store. Where only one has ended the
    /// game, and so had its rows swept, that is no fair measure, and the rows count too.
    pub(super) fn behind_in_store(&self) -> i32 {
        match [&self.bad, &self.good].map(|line| line.end().turn().is_none()) {
            [true, false] | [false, true] => self.behind_in_all(),
            _ => self.good.end().margin(self.side) - self.bad.end().margin(self.side),
        }
    }

    /// The same, counting a row as its owner's where its seeds mostly end in that store.
    pub(super) fn behind_in_all(&self) -> i32 {
        let lead = |end: &Position| {
            let rows = i32::from(end.row_seeds(self.side)) - i32::from(end.row_seeds(!self.side));
            end.margin(self.side) + self.variant.kalah().map_or(0, |_| rows)
        };
        lead(self.good.end()) - lead(self.bad.end())
    }

    /// Whether half of the loss shows at the end of the lines. Seeds that are soon won back explain
    /// nothing.
    pub(super) fn lasts(&self) -> bool {
        2 * self.behind_in_store().max(self.behind_in_all()) >= self.loss
    }

    /// The same for a capture. In Classic, one that only moves a row's seeds into its store gains
    /// nothing that the final sweep would not.
    pub(super) fn seeds_stay_lost(&self) -> bool {
        let is_classic = self.variant.kalah().is_some_and(|rules| !rules.is_race());
        if is_classic { 2 * self.behind_in_all() >= self.loss } else { self.lasts() }
    }
}

impl Course<'_> {
    fn end(&self) -> &Position {
        self.compared.last().map_or(self.start, |last| &last.position)
    }

    /// The lead in store of `side` once the rival has answered.
    pub fn margin(&self, side: Side) -> i32 {
        self.reply.last().or(self.own.last()).map_or(0, |last| last.position.margin(side))
    }

    pub fn captured_by(&self, side: Side) -> u8 {
        self.compared.iter().filter(|made| made.side == side).map(|made| made.captured).sum()
    }

    pub fn free_turns_of(&self, side: Side) -> u8 {
        self.compared.iter().filter(|made| made.side == side && made.free_turn).count() as u8
    }

    /// The seeds that `side` sows into the other row within the first `moves`.
    pub fn fed_by(&self, side: Side, moves: &[Move]) -> u8 {
        let fed = self.motions(moves).into_iter().filter(|(mover, motion)| {
            *mover == side
                && matches!(motion, Motion::Drop { to: Place::Pit(row, _) } if *row != side)
        });
        u8::try_from(fed.count()).unwrap_or(u8::MAX)
    }

    /// The seeds of `row` that go to the store of `owner`, if the line ends the game by an empty row.
    pub fn swept(&self, row: Side, owner: Side) -> u8 {
        let seeds = self.motions(self.moves).into_iter().filter_map(|(_, motion)| match motion {
            Motion::Sweep { side, to, seeds } if (side, to) == (row, owner) => Some(seeds),
            _ => None,
        });
        seeds.sum()
    }

    fn motions(&self, moves: &[Move]) -> Vec<(Side, Motion)> {
        let before = once(self.start).chain(moves.iter().map(|made| &made.position));
        let motions = zip(before, moves).flat_map(|(before, made)| {
            let motions = self.variant.play_motions(before, made.pit).into_iter();
            motions.flat_map(|(_, all)| all).map(|motion| (made.side, motion))
        });
        motions.collect()
    }
}
