use std::fmt;

use mancala_rules::{Rules, Variant};
use serde::Serialize;

/// A game that the solver can take: one in which no position comes back, on a board that it can rank.
///
/// It is written as its [`Variant`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(into = "Variant")]
#[non_exhaustive]
pub enum Solvable {
    /// Classic or Rivals.
    Kalah(Rules),
    /// Turkish Mangala.
    Mangala,
    /// Kalah with relays and no captures.
    Avalanche,
}

/// A variant that is not [`Solvable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver cannot take {0} rules, only {names}", names = names())]
pub struct Unsolvable(Variant);

fn names() -> String {
    Solvable::ALL.iter().map(Solvable::to_string).collect::<Vec<_>>().join(", ")
}

impl Solvable {
    /// Every game that the solver can take.
    pub const ALL: &[Solvable] = &[
        Solvable::Kalah(Rules::Kalah),
        Solvable::Kalah(Rules::KalahEmpty),
        Solvable::Kalah(Rules::Rivals),
        Solvable::Mangala,
        Solvable::Avalanche,
    ];

    /// `variant`, if the solver can take it.
    pub fn of(variant: Variant) -> Option<Solvable> {
        Solvable::ALL.iter().copied().find(|rules| rules.variant() == variant)
    }

    /// The same game, for the rules crate.
    pub const fn variant(self) -> Variant {
        match self {
            Solvable::Kalah(rules) => Variant::Kalah(rules),
            Solvable::Mangala => Variant::Mangala,
            Solvable::Avalanche => Variant::Avalanche,
        }
    }

    /// Is the game a race to a majority, which has no margin?
    pub const fn is_race(self) -> bool {
        matches!(self, Solvable::Kalah(rules) if rules.is_race())
    }

    /// Does a last seed in one's own empty pit go to the store even when nothing lies across?
    pub(crate) const fn captures_empty(self) -> bool {
        matches!(self, Solvable::Kalah(rules) if rules.captures_empty())
    }
}

impl From<Rules> for Solvable {
    fn from(rules: Rules) -> Solvable {
        Solvable::Kalah(rules)
    }
}

impl From<Solvable> for Variant {
    fn from(rules: Solvable) -> Variant {
        rules.variant()
    }
}

impl TryFrom<Variant> for Solvable {
    type Error = Unsolvable;

    fn try_from(variant: Variant) -> Result<Solvable, Unsolvable> {
        Solvable::of(variant).ok_or(Unsolvable(variant))
    }
}

impl fmt::Display for Solvable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.variant().fmt(f)
    }
}
