//! The causes of the first release, whose enum is closed.

use mancala_rules::{Ending, Move, Pit, Place, Position, Side, any_pit};
use serde::{Deserialize, Serialize};

use super::comparison::{Comparison, Course};
use crate::{
    review::line::{captured, free_turns, pits},
    sowing_style::has_relays,
};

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

impl Cause {
    /// Whether it is something that the better line has and the move's lacks.
    pub fn is_missed_chance(&self) -> bool {
        matches!(
            self,
            Cause::MissesCapture { .. } | Cause::MissesFreeTurns { .. } | Cause::MissesWin { .. }
        )
    }

    /// `None` when none of these accounts for the loss.
    pub(super) fn find(lines: &Comparison) -> Option<Cause> {
        let Comparison { variant, side, ref bad, ref good, .. } = *lines;
        let played = bad.moves;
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
        if good.margin(side) > bad.margin(side) && lines.lasts() {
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
            ]);
            if lines.seeds_stay_lost() {
                candidates.extend([
                    (more(captured, good.own, bad.own), passed_up),
                    (more(captured, bad.reply, good.reply), allowed_capture(bad)),
                ]);
            }
        }
        let seeds = left_to_rival(lines, bad);
        let more_left = lines.more(|line| left_to_rival(lines, line));
        if played.last().is_some_and(|last| !won_by(last, side)) && lines.lasts() {
            candidates.push((more_left, Cause::RunsDry { seeds }));
        }
        let (seeds, cause) = candidates.into_iter().max_by_key(|(seeds, _)| *seeds)?;
        (lines.accounts(seeds) && cause.is_notable()).then_some(cause)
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

fn through_capture(run: &[Move]) -> &[Move] {
    let most = captured(run);
    run.iter().position(|sowing| sowing.captured == most).map_or(run, |index| &run[..=index])
}

fn allowed_capture(exchange: &Course) -> Cause {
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

/// The seeds that the rival keeps when the line ends with the mover's row empty. In Kalah, that is
/// the mover's doing only if the mover's own sowing empties it.
fn left_to_rival(&Comparison { variant, side, .. }: &Comparison, line: &Course) -> u8 {
    let runs_dry = line.moves.last().is_some_and(|last| {
        last.end == Some(Ending::RowEmpty { side })
            && (last.side == side || variant.kalah().is_none())
    });
    if runs_dry { line.swept(!side, !side) } else { 0 }
}
