use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Position, ruleset::Ruleset};

/// A game of the Kalah family: a capture rule and an ending rule. The starting row is a
/// [`Position`]'s. [`Variant`](crate::Variant) has these and every other game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Rules {
    /// Classic: a capture needs seeds across, and an empty row ends the game.
    Kalah,
    /// Classic with "Empty captures too".
    KalahEmpty,
    /// Empty captures, and a race to a majority in which a player without pearls is skipped.
    Rivals,
}

/// A name that is none of those allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {given:?}: expected one of {expected}")]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    expected: String,
}

impl UnknownName {
    /// Finds the choice that is displayed as `given`, in any letter case.
    pub fn find<T: Copy + fmt::Display>(
        kind: &'static str,
        given: &str,
        choices: &[T],
    ) -> Result<T, UnknownName> {
        let names: Vec<String> = choices.iter().map(T::to_string).collect();
        match names.iter().position(|name| name.eq_ignore_ascii_case(given)) {
            Some(found) => Ok(choices[found]),
            None => Err(UnknownName {
                kind,
                given: given.chars().take(40).collect(),
                expected: names.join(", "),
            }),
        }
    }
}

impl Rules {
    /// Every rule set.
    pub const ALL: [Rules; 3] = [Rules::Kalah, Rules::KalahEmpty, Rules::Rivals];

    /// `kalah`, `kalah-empty` or `rivals`.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Kalah => "kalah",
            Rules::KalahEmpty => "kalah-empty",
            Rules::Rivals => "rivals",
        }
    }

    /// The capture rule: does a last seed in one's own empty pit go to the store even when
    /// nothing lies across?
    pub const fn captures_empty(self) -> bool {
        matches!(self, Rules::KalahEmpty | Rules::Rivals)
    }

    /// The ending rule: a race to a target, or else play until a row is empty.
    pub const fn is_race(self) -> bool {
        matches!(self, Rules::Rivals)
    }

    /// The store that wins a race: half of all pearls plus one.
    pub fn target(self, position: &Position) -> Option<u8> {
        Ruleset::target(&self, position)
    }
}

impl FromStr for Rules {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Rules, UnknownName> {
        UnknownName::find("rules", name, &Rules::ALL)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
