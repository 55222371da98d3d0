use mancala_rules::Outcome;
use serde::{Deserialize, Serialize};

/// Two separate choices, both off until the player turns them on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Consent {
    /// The app may send each [`Activity`] to this server.
    pub analytics: bool,
    /// The lobby may show each [`Promotion`].
    pub advertising: bool,
}

/// Every analytics event there is. None can carry free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Activity {
    /// A game began in `mode`.
    GameStarted { mode: ActivityMode },
    /// A game in `mode` ended with `outcome` for the player, after so many `sowings`.
    GameFinished { mode: ActivityMode, outcome: Outcome, sowings: u16 },
    /// The tutorial was played to its end.
    TutorialFinished,
    /// A puzzle was solved.
    PuzzleSolved,
    /// A game's review was opened.
    ReviewOpened,
    /// The shop was opened.
    ShopOpened,
}

/// The kind of game that an [`Activity`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ActivityMode {
    /// Classic against Pepper.
    Classic,
    /// Rivals against Pepper.
    Rivals,
    /// Two players on one device.
    TwoPlayers,
    /// Boss Battle.
    Boss,
    /// Against another account.
    Online,
}

/// A notice by the server's operator. Both parts are plain text, and nothing else is loaded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Promotion {
    /// At most 60 characters.
    pub title: String,
    /// At most 240 characters.
    pub text: String,
}
