use std::cmp::Reverse;

use mancala_rules::{Position, Rules, Sowing};
use serde::Serialize;

/// The kind of move that a boss likes better than is good for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Sows the fullest pit.
    Heaver,
    /// Keeps the most pearls in the own row.
    Hoarder,
    /// Takes an extra turn.
    Chainer,
    /// Makes the biggest capture.
    Raider,
    /// Leaves the rival the smallest capture.
    Guard,
}

impl Style {
    /// Whether `sowing` is a move of this kind. Where all moves are alike, all are.
    pub(super) fn likes(self, rules: Rules, position: &Position, sowing: &Sowing) -> bool {
        fn is_most<T: Ord>(
            mut choices: impl Iterator<Item = Sowing>,
            sowing: &Sowing,
            measure: impl Fn(&Sowing) -> T,
        ) -> bool {
            choices.all(|other| measure(&other) <= measure(sowing))
        }
        let (side, choices) = (sowing.side, rules.sowings(position));
        match self {
            Style::Heaver => is_most(choices, sowing, |each| position.row(side)[each.pit.index()]),
            Style::Hoarder => is_most(choices, sowing, |each| each.position.row_seeds(side)),
            Style::Chainer => is_most(choices, sowing, |each| each.free_turn),
            Style::Raider => is_most(choices, sowing, |each| each.captured),
            // A move that keeps the turn exposes nothing yet.
            Style::Guard => {
                let ends_turn = |each: &Sowing| each.position.turn() == Some(!side);
                !ends_turn(sowing)
                    || is_most(choices.filter(ends_turn), sowing, |each| {
                        Reverse(rules.sowings(&each.position).map(|reply| reply.captured).max())
                    })
            }
        }
    }
}
