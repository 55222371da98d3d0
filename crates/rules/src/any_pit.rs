//! Reads a pit of any game, for `#[serde(with = "mancala_rules::any_pit")]`.
//!
//! [`Pit`]'s own serde stops at 8, as released programs expect, but Toguz Kumalak has nine pits.
//! Whether a game has the pit that was read is for that game to say.
//!
//! ```
//! # use mancala_rules::{Pit, any_pit};
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Plan {
//!     #[serde(with = "any_pit")]
//!     first: Pit,
//!     #[serde(default, with = "any_pit::option")]
//!     second: Option<Pit>,
//!     #[serde(with = "any_pit::list")]
//!     rest: Vec<Pit>,
//! }
//! assert_eq!(serde_json::from_str::<Plan>(r#"{"first":9,"rest":[9]}"#)?.first.number(), 9);
//! assert!(serde_json::from_str::<Plan>(r#"{"first":10,"rest":[]}"#).is_err());
//! # Ok::<(), serde_json::Error>(())
//! ```
#![allow(missing_docs, reason = "the functions are those that serde's `with` asks for")]

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Pit, position::ROW_ROOM};

struct AnyPit(Pit);

impl<'de> Deserialize<'de> for AnyPit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<AnyPit, D::Error> {
        let number = i64::deserialize(deserializer)?;
        Pit::numbered(number, ROW_ROOM).map(AnyPit).map_err(de::Error::custom)
    }
}

pub fn serialize<S: Serializer>(pit: &Pit, serializer: S) -> Result<S::Ok, S::Error> {
    pit.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pit, D::Error> {
    Ok(AnyPit::deserialize(deserializer)?.0)
}

/// The same for an `Option<Pit>`. Add `default` if the field may be left out.
pub mod option {
    use super::*;

    pub fn serialize<S: Serializer>(pit: &Option<Pit>, serializer: S) -> Result<S::Ok, S::Error> {
        pit.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Pit>, D::Error> {
        Ok(Option::<AnyPit>::deserialize(from)?.map(|any| any.0))
    }
}

/// The same for a `Vec<Pit>`.
pub mod list {
    use super::*;

    pub fn serialize<S: Serializer>(pits: &[Pit], serializer: S) -> Result<S::Ok, S::Error> {
        pits.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Pit>, D::Error> {
        Ok(Vec::<AnyPit>::deserialize(from)?.into_iter().map(|any| any.0).collect())
    }
}
