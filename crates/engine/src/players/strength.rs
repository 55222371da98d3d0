//! Pepper's twenty strengths, with her four named levels among them.

use std::{fmt, str::FromStr};

use mancala_rules::{Rules, Variant};
use serde::{Deserialize, Serialize};

use super::{Choice, Level, Player, Thinking, restraint, sharp, sight};
use crate::search::{Budget, MoveMaker, Root, SEED};

/// How well Pepper plays, from 1, which is barely better than chance, to 20, which is Master.
///
/// ```
/// use mancala_engine::{Level, Strength};
///
/// assert_eq!(Strength::from(Level::Steady).number(), 13);
/// assert_eq!("20".parse::<Strength>()?.level(), Some(Level::Master));
/// # Ok::<(), mancala_engine::NoSuchStrength>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(try_from = "u8")]
pub struct Strength(u8);

/// A number that is not a [`Strength`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a strength is a whole number from 1 to 20")]
#[non_exhaustive]
pub struct NoSuchStrength;

impl Strength {
    /// The weakest.
    pub const MIN: Strength = Strength(1);
    /// The strongest.
    pub const MAX: Strength = Strength(20);

    /// Every strength, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Strength> {
        (Strength::MIN.0..=Strength::MAX.0).map(Strength)
    }

    /// The strength that is nearest to `number`.
    pub fn nearest(number: i32) -> Strength {
        Strength(number.clamp(Strength::MIN.0.into(), Strength::MAX.0.into()) as u8)
    }

    /// Its place on the scale.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The named level that it is, if it is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| self == level.into())
    }

    /// The strongest named level that it reaches, or else Gentle.
    pub fn level_reached(self) -> Level {
        Level::ALL.into_iter().rfind(|&level| self >= level.into()).unwrap_or(Level::Gentle)
    }

    pub(super) fn think(
        self,
        root: Root<impl MoveMaker>,
        mut thinking: Thinking,
    ) -> Option<Choice> {
        if let Some(level) = self.level() {
            return Player::Level(level).think(root, thinking);
        }
        let game = thinking.game;
        let Rungs { reaches, depths } = Rungs::of(game.variant());
        let rung = Strength::all().filter(|it| *it < self && it.level().is_none()).count();
        // A deep search would plan on a first turn that she will not let herself play.
        let deep_rung = rung.checked_sub(reaches.len()).filter(|_| !restraint::holds_back(game));
        let Some(deep_rung) = deep_rung else {
            let reach = reaches[rung.min(reaches.len() - 1)];
            let seen = || sight::choose(game, reach.into(), &mut thinking.dice);
            return root.immediate_win.or_else(seen).map(|pit| Choice { pit, depth: 0 });
        };
        // She looks up to a sowing and a half further on one move, and less far on another.
        let depth = (u32::from(depths[deep_rung]) + thinking.dice.below(30) - 10) / 10;
        sharp::search(root, thinking, Budget::Depth(depth), SEED as u32)
    }
}

/// The strengths that have no name, weakest first. They were set by matches, so that the steps
/// between two named levels are about even.
struct Rungs {
    /// At least up to Steady: how far she sees, in the efforts of [`sight`].
    reaches: &'static [u16],
    /// From there to Sharp: how deep she searches, in tenths of a sowing.
    depths: &'static [u8],
}

impl Rungs {
    /// `Variant` may grow, so the compiler cannot ask for a new game's line here. The tests play
    /// every game.
    #[rustfmt::skip]
    fn of(variant: Variant) -> Rungs {
        let (reaches, depths): (&[u16], &[u8]) = match variant {
            Variant::Kalah(Rules::Rivals) =>
                                  (&[20, 26, 33, 41,  60,  76,  98, 135, 190, 260, 340], &[38, 47, 57, 68, 82]),
            Variant::Kalah(_)  => (&[20, 26, 32, 39,  56,  65,  76,  92, 115, 150, 205], &[33, 39, 46, 55, 68]),
            Variant::Oware     => (&[26, 35, 44, 54, 104, 124, 146, 174, 205, 240, 280], &[18, 25, 33, 50, 72]),
            Variant::Toguz     => (&[20, 26, 33, 40,  68,  87, 110, 131, 154, 184, 222], &[26, 33, 42, 53, 64]),
            Variant::Mangala   => (&[28, 37, 44, 54,  82, 122, 188, 212, 239, 262, 285], &[38, 48, 57, 67, 82]),
            Variant::Avalanche => (&[20, 26, 32, 39,  58,  70,  88, 115, 155, 215, 290], &[40, 50, 60, 72, 86]),
            // Searches of any depth are alike here: each wins in its first turn that is not held back.
            Variant::Congkak   => (&[18, 24, 32, 41,  62,  76,  90, 105, 121, 141, 165, 195, 235, 265, 290, 315], &[]),
            _ => unimplemented!("{variant} must state its strengths"),
        };
        Rungs { reaches, depths }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        Strength(match level {
            Level::Gentle => 5,
            Level::Steady => 13,
            Level::Sharp => 19,
            Level::Master => 20,
        })
    }
}

impl TryFrom<u8> for Strength {
    type Error = NoSuchStrength;

    fn try_from(number: u8) -> Result<Strength, NoSuchStrength> {
        Strength::all().find(|strength| strength.0 == number).ok_or(NoSuchStrength)
    }
}

impl FromStr for Strength {
    type Err = NoSuchStrength;

    fn from_str(number: &str) -> Result<Strength, NoSuchStrength> {
        number.parse::<u8>().map_err(|_| NoSuchStrength)?.try_into()
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
