use std::cmp::Reverse;

use mancala_rules::{Move, VariantGame};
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
    /// Whether `made` is a move of this kind. Where all moves are alike, all are.
    pub(super) fn likes(self, game: &VariantGame, made: &Move) -> bool {
        fn is_most<T: Ord>(
            mut choices: impl Iterator<Item = Move>,
            made: &Move,
            measure: impl Fn(&Move) -> T,
        ) -> bool {
            choices.all(|other| measure(&other) <= measure(made))
        }
        let (side, choices) = (made.side, game.legal_moves());
        let row = game.position().row(side);
        match self {
            Style::Heaver => is_most(choices, made, |each| row[each.pit.index()]),
            Style::Hoarder => is_most(choices, made, |each| each.position.row_seeds(side)),
            Style::Chainer => is_most(choices, made, |each| each.free_turn),
            Style::Raider => is_most(choices, made, |each| each.captured),
            // A move that keeps the turn exposes nothing yet.
            Style::Guard => {
                let ends_turn = |each: &Move| each.position.turn() == Some(!side);
                !ends_turn(made)
                    || is_most(choices.filter(ends_turn), made, |each| {
                        let replies = game.variant().legal_moves(&each.position);
                        Reverse(replies.map(|reply| reply.captured).max())
                    })
            }
        }
    }
}
