use mancala_engine::Boss;
use mancala_protocol::Alias;
use mancala_rules::{Outcome, Side, VariantGame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{contest::Contest, pepper_level::PepperLevel, view::Pair};

/// A game that is over. Where one person played, they are South.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    /// The same for the same game, however often its end is reported.
    pub id: String,
    /// When it ended, in milliseconds since 1970 began in UTC.
    pub ended: i64,
    pub players: Players,
    pub game: VariantGame,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut_short: Option<CutShort>,
    /// The account that played an online game. No other account's history lists it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Owner>,
    /// The rival's account, on the owner's server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival_id: Option<i64>,
}

/// An account on a server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Owner {
    pub server: String,
    pub account: i64,
}

/// Who played a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Players {
    Pepper(PepperLevel),
    Boss {
        boss: Boss,
    },
    /// `rival` is `None` if their account is gone.
    Online {
        rival: Option<String>,
    },
    /// A friend at an invitation, or by message with the alias `Unknown`.
    Friend {
        rival: Alias,
    },
    /// Two people at this device, or those whom a record names.
    Named {
        names: Pair<Option<String>>,
    },
}

/// How a game ended before the seeds ended it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum CutShort {
    Resigned { loser: Side },
    Timeout { loser: Side },
}

impl Finished {
    /// A game on this device, which ended at `ended`.
    pub fn of(contest: &Contest, players: Players, ended: i64) -> Finished {
        let (id, game) = (contest.id(), contest.game().clone());
        Finished { id, ended, players, game, cut_short: None, owner: None, rival_id: None }
    }

    /// South's result.
    pub fn outcome(&self) -> Outcome {
        match self.cut_short {
            Some(CutShort::Resigned { loser } | CutShort::Timeout { loser }) => {
                if loser == Side::South { Outcome::Loss } else { Outcome::Win }
            }
            None => Outcome::from_margin(self.game.position().margin(Side::South)),
        }
    }

    /// False if damage has left legal moves that do not end the game.
    pub fn is_whole(&self) -> bool {
        self.cut_short.is_some() || self.game.position().turn().is_none()
    }
}
