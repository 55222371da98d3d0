//! The list of games. Each has a file here that implements [`Ruleset`].

mod avalanche;
mod congkak;
mod kalah;
mod mangala;
mod oware;
mod toguz;

use crate::{Rules, ruleset::Ruleset};

/// A game of the mancala family, which owns its limits, legal pits, sowing and ending.
///
/// It is written as one flat name: `kalah`, `kalah-empty`, `rivals` and so on.
///
/// What is made for Kalah alone takes [`Rules`], and [`Variant::kalah`] is the only way there:
///
/// ```
/// # use mancala_rules::{Rules, Side, Variant, perft};
/// let variant = Variant::from(Rules::Kalah);
/// assert_eq!(perft(variant.kalah().unwrap(), &variant.start(Side::South), 1), 6);
/// ```
///
/// ```compile_fail,E0277
/// # use mancala_rules::{Rules, Side, Variant, perft};
/// let variant = Variant::from(Rules::Kalah);
/// assert_eq!(perft(variant.into(), &variant.start(Side::South), 1), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Variant {
    /// Classic or Rivals.
    #[cfg_attr(feature = "ts", ts(untagged))]
    Kalah(Rules),
    /// Turkish Mangala.
    Mangala,
    /// Oware, by the Abapa rules.
    Oware,
    /// Toguz Kumalak.
    Toguz,
    /// Kalah with relays and no captures.
    Avalanche,
    /// Congkak, or traditional Sungka.
    Congkak,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Variant] = &[
        Variant::Kalah(Rules::Kalah),
        Variant::Kalah(Rules::KalahEmpty),
        Variant::Kalah(Rules::Rivals),
        Variant::Mangala,
        Variant::Oware,
        Variant::Toguz,
        Variant::Avalanche,
        Variant::Congkak,
    ];

    pub(crate) fn ruleset(&self) -> &dyn Ruleset {
        match self {
            Variant::Kalah(rules) => rules,
            Variant::Mangala => &mangala::Mangala,
            Variant::Oware => &oware::Oware,
            Variant::Toguz => &toguz::Toguz,
            Variant::Avalanche => &avalanche::Avalanche,
            Variant::Congkak => &congkak::Congkak,
        }
    }
}
