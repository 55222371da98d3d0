use mancala_rules::{EndReason, Pit, Place, Position, Side, Sowing};
use serde::{Deserialize, Serialize};

use super::line::{pits, runs};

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
    AllowsCapture { seeds: u8, run: Vec<Pit> },
    /// The rival's next run earns `turns` free turns.
    AllowsFreeTurns { turns: u8, run: Vec<Pit> },
    /// The rival's next run reaches the target, with `seeds` in store.
    AllowsTarget { seeds: u8, run: Vec<Pit> },
    /// The mover's row runs dry within the line, and the rival keeps the `seeds` left.
    RunsDry { seeds: u8 },
    /// The better run ends by capturing `seeds`.
    MissesCapture { seeds: u8, run: Vec<Pit> },
    /// The better run earns `turns` free turns.
    MissesFreeTurns { turns: u8, run: Vec<Pit> },
    /// The better run wins the game on the spot.
    MissesWin { run: Vec<Pit> },
}

/// The mover's run and the rival's answer: as far as a player can be expected to see a cause.
struct Exchange<'a> {
    own: &'a [Sowing],
    reply: &'a [Sowing],
}

impl<'a> Exchange<'a> {
    fn of(line: &'a [Sowing]) -> Exchange<'a> {
        let mut runs = runs(line);
        Exchange { own: runs.next().unwrap_or_default(), reply: runs.next().unwrap_or_default() }
    }

    fn margin(&self, side: Side) -> i32 {
        self.reply.last().or(self.own.last()).map_or(0, |last| last.position.margin(side))
    }
}

impl Cause {
    /// Why `played` is worse than `better`, two lines from `start`, by a lead of `loss`.
    /// `None` when nothing simple accounts for it.
    pub(super) fn find(
        start: &Position,
        played: &[Sowing],
        better: &[Sowing],
        loss: i32,
    ) -> Option<Cause> {
        let side = played.first()?.side;
        let (bad, good) = (Exchange::of(played), Exchange::of(better));
        let wins = |run: &[Sowing]| run.last().is_some_and(|last| won_by(last, last.side));
        if wins(good.own) && !played.last().is_some_and(|last| won_by(last, side)) {
            return Some(Cause::MissesWin { run: pits(good.own) });
        }
        if let Some(last) = bad.reply.last()
            && last.end == Some(EndReason::TargetReached { side: !side })
            && !wins(good.reply)
        {
            let seeds = last.position.store(!side);
            return Some(Cause::AllowsTarget { seeds, run: pits(bad.reply) });
        }

        let mut candidates = Vec::new();
        // Seeds won in one line and handed straight back explain nothing.
        if good.margin(side) > bad.margin(side) {
            let more = |count: fn(&[Sowing]) -> u8, here, there| {
                i32::from(count(here)) - i32::from(count(there))
            };
            let (turns, run) = (free_turns(bad.reply), pits(bad.reply));
            let allowed = Cause::AllowsFreeTurns { turns, run };
            let (turns, run) = (free_turns(good.own), pits(good.own));
            let missed = Cause::MissesFreeTurns { turns, run };
            let capture = through_capture(good.own);
            let passed_up = Cause::MissesCapture { seeds: captured(capture), run: pits(capture) };
            candidates.extend([
                (more(free_turns, bad.reply, good.reply), allowed),
                (more(free_turns, good.own, bad.own), missed),
                (more(captured, good.own, bad.own), passed_up),
                (more(captured, bad.reply, good.reply), allowed_capture(&bad)),
            ]);
        }
        let seeds = left_to_rival(start, played, side);
        let more_left = i32::from(seeds) - i32::from(left_to_rival(start, better, side));
        if played.last().is_some_and(|last| !won_by(last, side)) {
            candidates.push((more_left, Cause::RunsDry { seeds }));
        }
        // A seed that changes hands moves the lead by two, so this asks for half of the loss.
        let (seeds, cause) = candidates.into_iter().max_by_key(|(seeds, _)| *seeds)?;
        (seeds > 0 && 4 * seeds >= loss && cause.is_notable()).then_some(cause)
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

fn won_by(sowing: &Sowing, side: Side) -> bool {
    sowing.end.is_some() && sowing.position.margin(side) > 0
}

fn free_turns(run: &[Sowing]) -> u8 {
    run.iter().filter(|sowing| sowing.free_turn).count() as u8
}

/// The largest capture. A run holds several when the rival has no pearls and is skipped.
fn captured(run: &[Sowing]) -> u8 {
    run.iter().map(|sowing| sowing.captured).max().unwrap_or(0)
}

fn through_capture(run: &[Sowing]) -> &[Sowing] {
    let most = captured(run);
    run.iter().position(|sowing| sowing.captured == most).map_or(run, |index| &run[..=index])
}

fn allowed_capture(exchange: &Exchange) -> Cause {
    let run = through_capture(exchange.reply);
    if let ([mine], [theirs]) = (exchange.own, run)
        && let Place::Pit(_, facing) = theirs.landing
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

/// The seeds that the rival sweeps up when the line ends by `side` emptying its own row.
fn left_to_rival(start: &Position, line: &[Sowing], side: Side) -> u8 {
    let Some((last, earlier)) = line.split_last() else { return 0 };
    if last.side != side || last.end != Some(EndReason::RowEmpty { side }) {
        return 0;
    }
    let before = earlier.last().map_or(start, |sowing| &sowing.position);
    last.position.store(!side) - before.store(!side)
}
