use mancala_engine::Boss;
use mancala_rules::{Outcome, Side, VariantGame};
use serde::Serialize;
use ts_rs::TS;

use crate::contest::Contest;

pub(crate) const MOST_STARS: u8 = 3;

/// What the third star asks of the player, who is South.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", content = "count", rename_all = "camelCase")]
pub enum Feat {
    /// Capture at least this many pearls at once.
    Capture(u8),
    /// Earn at least this many extra turns in a row.
    Chain(u8),
    /// End at least this many pearls ahead.
    Lead(u8),
    /// Never lose more than this many pearls to one capture. The pearl that lands is the boss's own.
    Shield(u8),
}

impl Feat {
    pub(crate) fn of(boss: Boss) -> Feat {
        match boss {
            Boss::Pip => Feat::Capture(4),
            Boss::Hazel => Feat::Capture(6),
            Boss::Lily => Feat::Chain(3),
            Boss::Bandit => Feat::Shield(3),
            Boss::Bramble => Feat::Lead(6),
            Boss::Tusk => Feat::Capture(12),
            Boss::Bruno => Feat::Capture(10),
            Boss::Juniper => Feat::Lead(10),
            Boss::Moss => Feat::Lead(14),
            Boss::Vesper => Feat::Shield(3),
            Boss::Inky => Feat::Chain(5),
            Boss::Ember => Feat::Shield(5),
        }
    }

    fn is_met(self, game: &VariantGame) -> bool {
        let captures = |side| {
            game.moves().iter().filter(move |made| made.side == side).map(|one| one.captured)
        };
        match self {
            Feat::Capture(least) => captures(Side::South).any(|pearls| pearls >= least),
            Feat::Chain(least) => game
                .moves()
                .split(|made| made.side == Side::North || !made.free_turn)
                .any(|chain| chain.len() >= least.into()),
            Feat::Lead(least) => game.position().margin(Side::South) >= least.into(),
            Feat::Shield(most) => {
                captures(Side::North).all(|pearls| pearls.saturating_sub(1) <= most)
            }
        }
    }
}

/// One star for a win, two for a win without undo or hint, and three for that with the feat.
pub(crate) fn stars(boss: Boss, contest: &Contest) -> u8 {
    let game = contest.game();
    let won = game.position().outcome(Side::South) == Some(Outcome::Win);
    let conditions: [bool; MOST_STARS as usize] =
        [won, !contest.aided, Feat::of(boss).is_met(game)];
    conditions.into_iter().take_while(|&met| met).count() as u8
}
