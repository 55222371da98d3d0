//! The twelve opponents of Boss Battle. A boss sees the same board and plays by the same rules as
//! anyone, and differs from the next only by a row of [`Boss::traits`].

mod manner;
mod style;

use std::{fmt, str::FromStr};

use mancala_rules::{Board, UnknownName};
use serde::{Deserialize, Serialize};

use manner::Manner;
pub use style::Style;

/// An opponent of Boss Battle, ordered from the first to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "they are names")]
pub enum Boss {
    Pip,
    Hazel,
    Lily,
    Bandit,
    Bramble,
    Tusk,
    Bruno,
    Juniper,
    Moss,
    Vesper,
    Inky,
    Ember,
}

impl Boss {
    /// The ladder, from its foot.
    pub const ALL: [Boss; 12] = {
        use Boss::*;
        [Pip, Hazel, Lily, Bandit, Bramble, Tusk, Bruno, Juniper, Moss, Vesper, Inky, Ember]
    };

    /// A change here moves the win rates in docs/benchmarks.md.
    #[rustfmt::skip]
    const fn traits(self) -> (&'static str, Board, Manner) {
        use {Board::*, Style::*};
        match self {
            Boss::Pip     => ("pip",     Sprint,  Manner { style: Heaver,  pull:  8, depth: 2, blur:  5 }),
            Boss::Hazel   => ("hazel",   Kalaha,  Manner { style: Hoarder, pull:  8, depth: 2, blur:  7 }),
            Boss::Lily    => ("lily",    Pyramid, Manner { style: Chainer, pull: 70, depth: 1, blur: 60 }),
            Boss::Bandit  => ("bandit",  Heavy,   Manner { style: Raider,  pull: 20, depth: 1, blur:  3 }),
            Boss::Bramble => ("bramble", Sprint,  Manner { style: Guard,   pull: 10, depth: 5, blur:  7 }),
            Boss::Tusk    => ("tusk",    Sungka,  Manner { style: Heaver,  pull: 11, depth: 4, blur:  2 }),
            Boss::Bruno   => ("bruno",   Grand,   Manner { style: Hoarder, pull:  6, depth: 4, blur:  2 }),
            Boss::Juniper => ("juniper", Kalaha,  Manner { style: Chainer, pull: 20, depth: 3, blur:  8 }),
            Boss::Moss    => ("moss",    Heavy,   Manner { style: Guard,   pull: 10, depth: 4, blur:  5 }),
            Boss::Vesper  => ("vesper",  Pyramid, Manner { style: Raider,  pull: 10, depth: 4, blur:  1 }),
            Boss::Inky    => ("inky",    Sungka,  Manner { style: Chainer, pull: 20, depth: 4, blur:  8 }),
            Boss::Ember   => ("ember",   Grand,   Manner { style: Raider,  pull:  4, depth: 6, blur:  1 }),
        }
    }

    /// The boss's name in lower case.
    pub const fn name(self) -> &'static str {
        self.traits().0
    }

    /// Where the boss plays, under Rivals rules and moving second.
    pub const fn board(self) -> Board {
        self.traits().1
    }

    /// The kind of move that the boss favours.
    pub const fn style(self) -> Style {
        self.manner().style
    }

    pub(super) const fn manner(self) -> Manner {
        self.traits().2
    }
}

impl FromStr for Boss {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Boss, UnknownName> {
        UnknownName::find("boss", name, &Boss::ALL)
    }
}

impl fmt::Display for Boss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
