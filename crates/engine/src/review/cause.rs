use mancala_rules::{Ending, Motion, Move, Pit, Place, Position, Side, Variant, any_pit};
use serde::{Deserialize, Serialize};

use super::line::{pits, runs};
use crate::sowing_style::{has_relays, sows_store};

/// Something that happens in a fault's line, does not happen in the better one, and is large
/// enough to account for the difference. A `run` lists the pits sown, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Cause {
    /// The move leaves `seeds` facing the rival's empty pit `facing`, and the rival's next
    /// sowing, from `pit`, takes them.
    LeavesSeeds { seeds: u8, facing: Pit, pit: Pit },
    /// The rival's next run ends by capturing `seeds`.
    AllowsCapture {
        seeds: u8,
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The rival's next run earns `turns` free turns.
    AllowsFreeTurns {
        turns: u8,
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The rival's next run reaches the target, with `seeds` in store.
    AllowsTarget {
        seeds: u8,
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The mover's row runs dry within the line, and the rival keeps the `seeds` left.
    RunsDry { seeds: u8 },
    /// The better run ends by capturing `seeds`.
    MissesCapture {
        seeds: u8,
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The better run earns `turns` free turns.
    MissesFreeTurns {
        turns: u8,
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The better run wins the game on the spot.
    MissesWin {
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
}

/// The mover's run and the rival's answer: as far as a player can be expected to see a cause.
pub(super) struct Exchange<'a> {
    pub own: &'a [Move],
    pub reply: &'a [Move],
}

impl<'a> Exchange<'a> {
    pub fn of(line: &'a [Move]) -> Exchange<'a> {
        let mut runs = runs(line);
        Exchange { own: runs.next().unwrap_or_default(), reply: runs.next().unwrap_or_default() }
    }

    pub fn margin(&self, side: Side) -> i32 {
        self.reply.last().or(self.own.last()).map_or(0, |last| last.position.margin(side))
    }
}

impl Cause {
    /// Why `played` is worse than `better`, two lines from `start`, by a lead of `loss`.
    /// `None` when nothing simple accounts for it.
    pub(super) fn find(
        variant: Variant,
        start: &Position,
        played: &[Move],
        better: &[Move],
        loss: i32,
    ) -> Option<Cause> {
        let side = played.first()?.side;
        let (bad, good) = (Exchange::of(played), Exchange::of(better));
        let wins = |run: &[Move]| run.last().is_some_and(|last| won_by(last, last.side));
        if wins(good.own) && !played.last().is_some_and(|last| won_by(last, side)) {
            return Some(Cause::MissesWin { run: pits(good.own) });
        }
        if let Some(last) = bad.reply.last()
            && last.end == Some(Ending::TargetReached { side: !side })
            && !wins(good.reply)
        {
            let seeds = last.position.store(!side);
            return Some(Cause::AllowsTarget { seeds, run: pits(bad.reply) });
        }

        let mut candidates = Vec::new();
        // Seeds won in one line and handed straight back explain nothing.
        if good.margin(side) > bad.margin(side) {
            let more = |count: fn(&[Move]) -> u8, here, there| {
                i32::from(count(here)) - i32::from(count(there))
            };
            // A free turn banks one seed, but after relays it may have banked many.
            let by_free_turns = |here, there| match more(free_turns, here, there) {
                1.. if has_relays(variant) => good.margin(side) - bad.margin(side),
                turns => turns,
            };
            let (turns, run) = (free_turns(bad.reply), pits(bad.reply));
            let allowed = Cause::AllowsFreeTurns { turns, run };
            let (turns, run) = (free_turns(good.own), pits(good.own));
            let missed = Cause::MissesFreeTurns { turns, run };
            let capture = through_capture(good.own);
            let passed_up = Cause::MissesCapture { seeds: captured(capture), run: pits(capture) };
            candidates.extend([
                (by_free_turns(bad.reply, good.reply), allowed),
                (by_free_turns(good.own, bad.own), missed),
                (more(captured, good.own, bad.own), passed_up),
                (more(captured, bad.reply, good.reply), allowed_capture(&bad)),
            ]);
        }
        let seeds = left_to_rival(variant, start, played, side);
        let more_left = i32::from(seeds) - i32::from(left_to_rival(variant, start, better, side));
        if played.last().is_some_and(|last| !won_by(last, side)) {
            candidates.push((more_left, Cause::RunsDry { seeds }));
        }
        // This asks for half of the loss. A seed that changes hands moves the lead by two, but where
        // no store is sown, a seed on the board is nobody's yet.
        let worth = if sows_store(variant) { 2 } else { 1 };
        let (seeds, cause) = candidates.into_iter().max_by_key(|(seeds, _)| *seeds)?;
        (seeds > 0 && 2 * worth * seeds >= loss && cause.is_notable()).then_some(cause)
    }

    /// A capture of the landing seed alone, or one free turn for the rival, is everyday play.
    fn is_notable(&self) -> bool {
        !matches!(
            self,
            Cause::AllowsCapture { seeds: ..2, .. }
                | Cause::MissesCapture { seeds: ..2, .. }
                | Cause::RunsDry { seeds: ..2 }
                | Cause::AllowsFreeTurns { turns: ..2, .. }
        )
    }
}

fn won_by(sowing: &Move, side: Side) -> bool {
    sowing.end.is_some() && sowing.position.margin(side) > 0
}

fn free_turns(run: &[Move]) -> u8 {
    run.iter().filter(|sowing| sowing.free_turn).count() as u8
}

/// The largest capture. A run holds several when the rival has no pearls and is skipped.
fn captured(run: &[Move]) -> u8 {
    run.iter().map(|sowing| sowing.captured).max().unwrap_or(0)
}

fn through_capture(run: &[Move]) -> &[Move] {
    let most = captured(run);
    run.iter().position(|sowing| sowing.captured == most).map_or(run, |index| &run[..=index])
}

fn allowed_capture(exchange: &Exchange) -> Cause {
    let run = through_capture(exchange.reply);
    if let ([mine], [theirs]) = (exchange.own, run)
        && let Place::Pit(row, facing) = theirs.landing
        && row == theirs.side
        && mine.position.seeds(theirs.landing) == 0
        && let seeds @ 1.. = across(&mine.position, mine.side, facing)
        && seeds + 1 == theirs.captured
    {
        return Cause::LeavesSeeds { seeds, facing, pit: theirs.pit };
    }
    Cause::AllowsCapture { seeds: captured(run), run: pits(run) }
}

fn across(position: &Position, side: Side, facing: Pit) -> u8 {
    position.seeds(Place::Pit(side, position.across(facing)))
}

/// The seeds that the rival keeps when the line ends with `side`'s row empty. In Kalah, that is
/// the mover's doing only if the mover's own sowing empties it.
fn left_to_rival(variant: Variant, start: &Position, line: &[Move], side: Side) -> u8 {
    let runs_dry = line.last().is_some_and(|last| {
        last.end == Some(Ending::RowEmpty { side })
            && (last.side == side || variant.kalah().is_none())
    });
    if runs_dry { swept(variant, start, line, !side, !side) } else { 0 }
}

/// The seeds of `row` that go to the store of `owner`, if `line` ends the game by an empty row.
pub(super) fn swept(
    variant: Variant,
    start: &Position,
    line: &[Move],
    row: Side,
    owner: Side,
) -> u8 {
    let Some((last, earlier)) = line.split_last() else { return 0 };
    let before = earlier.last().map_or(start, |made| &made.position);
    let motions = variant.play_motions(before, last.pit).into_iter().flat_map(|(_, all)| all);
    let seeds = motions.filter_map(|motion| match motion {
        Motion::Sweep { side, to, seeds } if (side, to) == (row, owner) => Some(seeds),
        _ => None,
    });
    seeds.sum()
}
