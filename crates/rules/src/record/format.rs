//! The notations that a game can be written in.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Setup, UnknownName, Variant};

/// A notation for games. All are read alike, and told apart by their content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RecordFormat {
    /// `.mancala`, which holds every game.
    #[default]
    Mancala,
    /// Oware Game Notation, as Aualé saves it.
    Ogn,
    /// Toguz Kumalak's notation, as PlayOK saves it.
    Toguz,
}

impl RecordFormat {
    /// Every format.
    pub const ALL: &[RecordFormat] =
        &[RecordFormat::Mancala, RecordFormat::Ogn, RecordFormat::Toguz];

    /// The extension of its files, without the full stop.
    pub const fn extension(self) -> &'static str {
        match self {
            RecordFormat::Mancala => "mancala",
            RecordFormat::Ogn => "ogn",
            RecordFormat::Toguz => "pgn",
        }
    }

    /// Can it hold a game from `setup`? OGN has letters for six pits a side.
    pub fn holds(self, setup: &Setup) -> bool {
        match self {
            RecordFormat::Mancala => true,
            RecordFormat::Ogn => setup.variant() == Variant::Oware && setup.start().pits() == 6,
            RecordFormat::Toguz => setup.variant() == Variant::Toguz,
        }
    }
}

impl fmt::Display for RecordFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            RecordFormat::Mancala => "mancala",
            RecordFormat::Ogn => "ogn",
            RecordFormat::Toguz => "toguz",
        })
    }
}

impl FromStr for RecordFormat {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<RecordFormat, UnknownName> {
        UnknownName::find("format", name, RecordFormat::ALL)
    }
}
