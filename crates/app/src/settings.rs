use std::io;

use mancala_engine::Level;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{BadInput, PreferenceStore, online::Address};

const VERSION: u64 = 1;

/// The player's preferences. Those that shape a game are read only when one starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    pub level: Level,
    pub seeds: Seeds,
    pub empty_captures: bool,
    pub first: First,
    pub speed: Speed,
    pub theme: Theme,
    pub sound: bool,
    pub haptics: bool,
    /// The server for online play, in place of the default.
    pub server: Option<Address>,
}

/// The seeds in each Classic pit at the start: three, four or five.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(try_from = "i64", into = "i64")]
pub struct Seeds(u8);

/// Who opens a game against Pepper.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum First {
    You,
    Pepper,
    TakeTurns,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            level: Level::Gentle,
            seeds: Seeds(4),
            empty_captures: false,
            first: First::You,
            speed: Speed::Normal,
            theme: Theme::System,
            sound: true,
            haptics: true,
            server: None,
        }
    }
}

impl Settings {
    /// The stored settings. One that cannot be read takes its default and costs no other; what was
    /// stored then comes back too, to be set aside.
    pub(crate) fn load(store: &dyn PreferenceStore) -> (Settings, Option<Value>) {
        let mut settings = Settings::default();
        let Some(stored) = store.load() else { return (settings, None) };
        let mut is_whole = stored.is_object();
        for (name, value) in stored.as_object().into_iter().flatten() {
            match settings.with(Map::from_iter([(name.clone(), value.clone())])) {
                Ok(changed) => settings = changed,
                Err(_) => is_whole &= name == "version",
            }
        }
        (settings, Some(stored).filter(|stored| !is_whole && !is_newer(stored)))
    }

    /// Stores the settings, unless the store holds a newer version's.
    pub(crate) fn save(&self, store: &dyn PreferenceStore) -> io::Result<()> {
        if store.load().is_some_and(|stored| is_newer(&stored)) {
            return Ok(());
        }
        let mut value = serde_json::to_value(self)?;
        value["version"] = VERSION.into();
        store.save(value)
    }

    /// These settings with some replaced.
    pub(crate) fn with(&self, changes: Map<String, Value>) -> Result<Settings, BadInput> {
        let merge = || {
            let mut all: Map<String, Value> = serde_json::from_value(serde_json::to_value(self)?)?;
            all.extend(changes);
            serde_json::from_value(all.into())
        };
        merge().map_err(|cause| BadInput::Setting { cause: cause.to_string() })
    }
}

fn is_newer(stored: &Value) -> bool {
    stored["version"].as_u64() > Some(VERSION)
}

impl TryFrom<i64> for Seeds {
    type Error = String;

    fn try_from(seeds: i64) -> Result<Seeds, String> {
        match seeds {
            3..=5 => Ok(Seeds(seeds as u8)),
            _ => Err(format!("Classic has 3, 4 or 5 seeds a pit, not {seeds}")),
        }
    }
}

impl From<Seeds> for i64 {
    fn from(seeds: Seeds) -> i64 {
        seeds.0.into()
    }
}

impl From<Seeds> for u8 {
    fn from(seeds: Seeds) -> u8 {
        seeds.0
    }
}
