use std::io;

use mancala_engine::{Level, Strength};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{
    BadInput, PreferenceStore, handicap::Handicap, json::value_of, online::Address,
    pepper_level::PepperLevel,
};

/// The settings are written in the first version that can hold them. The second adds `strength`,
/// `matchMe` and `handicap`, the third `pitNumbers`, and the fourth `language`.
const VERSION: u64 = 4;

/// The player's preferences. Those that shape a game are read only when one starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    pub level: Level,
    /// In place of `level`, where Pepper's strength has no name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub strength: Option<Strength>,
    /// Her strength comes from the player's rating, in a game that has one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub match_me: bool,
    /// Against her, where the player is South.
    #[serde(default, skip_serializing_if = "Handicap::is_none")]
    pub handicap: Handicap,
    pub seeds: Seeds,
    pub empty_captures: bool,
    pub first: First,
    pub speed: Speed,
    pub theme: Theme,
    /// In place of the device's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub language: Option<LanguageTag>,
    /// Every pit shows its number, and not only where keys or words call for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pit_numbers: bool,
    pub sound: bool,
    pub haptics: bool,
    /// The server for online play, in place of the default.
    pub server: Option<Address>,
}

/// The seeds in each Classic pit at the start: three, four or five.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(try_from = "i64", into = "i64")]
pub struct Seeds(u8);

/// Two or three small letters. The page knows which languages there are, and passes over any other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct LanguageTag(String);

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
            strength: None,
            match_me: false,
            handicap: Handicap::default(),
            seeds: Seeds(4),
            empty_captures: false,
            first: First::You,
            speed: Speed::Normal,
            theme: Theme::System,
            language: None,
            pit_numbers: false,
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
            match settings.merged(Map::from_iter([(name.clone(), value.clone())])) {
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
        let mut value = value_of(self);
        value["version"] = self.first_version().into();
        store.save(value)
    }

    fn first_version(&self) -> u64 {
        let fits_the_first = self.strength.is_none() && !self.match_me && self.handicap.is_none();
        match (self.language.is_some(), self.pit_numbers, fits_the_first) {
            (true, ..) => VERSION,
            (_, true, _) => 3,
            (.., false) => 2,
            (.., true) => 1,
        }
    }

    /// The strength that was chosen by name or by number.
    pub(crate) fn chosen_strength(&self) -> Strength {
        PepperLevel { level: self.level, strength: self.strength }.into()
    }

    /// These settings with some replaced. To choose a level or a strength is to give up the other,
    /// and Match me.
    pub(crate) fn with(&self, mut changes: Map<String, Value>) -> Result<Settings, BadInput> {
        if changes.contains_key("level") || changes.contains_key("strength") {
            changes.entry("strength").or_insert(Value::Null);
            changes.entry("matchMe").or_insert(false.into());
        }
        let merged = self.merged(changes)?;
        let PepperLevel { level, strength } = merged.chosen_strength().into();
        Ok(Settings { level, strength, ..merged })
    }

    /// These settings, with a backup's in place of those that have been left at their defaults. A
    /// sign-in keeps its server, and a value that cannot be read is passed over.
    pub(crate) fn filled_from(&self, theirs: &Value, is_signed_in: bool) -> Settings {
        let [ours, usual] = [self, &Settings::default()].map(value_of);
        let is_usual = |name: &str| ours[name] == usual[name];
        // They are one choice.
        const LEVEL: [&str; 3] = ["level", "strength", "matchMe"];
        let mut filled = self.clone();
        for (name, value) in theirs.as_object().into_iter().flatten() {
            let is_open = match name.as_str() {
                "server" if is_signed_in => false,
                name if LEVEL.contains(&name) => LEVEL.into_iter().all(is_usual),
                name => is_usual(name),
            };
            let change = Map::from_iter(is_open.then(|| (name.clone(), value.clone())));
            filled = filled.merged(change).unwrap_or(filled);
        }
        filled
    }

    fn merged(&self, changes: Map<String, Value>) -> Result<Settings, BadInput> {
        let mut all = value_of(self);
        changes.into_iter().for_each(|(name, value)| all[name] = value);
        Settings::deserialize(&all).map_err(|cause| BadInput::Setting { cause: cause.to_string() })
    }
}

fn is_newer(stored: &Value) -> bool {
    stored["version"].as_u64() > Some(VERSION)
}

impl TryFrom<String> for LanguageTag {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<LanguageTag, &'static str> {
        let is_tag = matches!(tag.len(), 2 | 3) && tag.bytes().all(|it| it.is_ascii_lowercase());
        is_tag.then_some(LanguageTag(tag)).ok_or("a language's tag is two or three small letters")
    }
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
