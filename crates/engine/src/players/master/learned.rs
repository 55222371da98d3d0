//! Master in Oware and Toguz Kumalak, where a network steers her search.

use web_time::Instant;

use super::{TIME, budget, memory::Memory};
use crate::{Choice, players::Thinking};

/// However slow the machine, she visits so many positions, which is enough to outplay Sharp.
const LEAST_WORK: u64 = 100_000;

pub(super) fn choose(Thinking { game, time, dice, stop }: Thinking) -> Option<Choice> {
    let mut memory = Memory::lock();
    let (engine, began, allowed) = (memory.learned(), Instant::now(), time.unwrap_or(TIME));
    // A cold table is built over several moves.
    engine.warm(game.variant(), game.position(), || {
        began.elapsed() < allowed / 4 && !stop.is_stopped()
    });
    // An ending may last hundreds of moves, and all that the table leaves to find is repetitions.
    let share = if engine.has_tabled(game) { allowed / 3 } else { allowed };
    let left = share.saturating_sub(began.elapsed());
    engine.choose(game, budget(time, left, LEAST_WORK), Some(dice), stop)
}
