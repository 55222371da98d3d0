use mancala_protocol::{Account, ChallengeId, Consent, GameId, GameRating, ServerInfo, Token};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{Address, consent::Withdrawal, game::Match};
use crate::{history::Owner, released};

/// A sign-in, with what the app needs of it while offline. No view is made from it whole.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Session {
    /// The one server that may be shown the token.
    pub address: Address,
    pub token: Token,
    pub server: Option<ServerInfo>,
    pub account: Option<Account>,
    /// The account's, in each game beyond Rivals that the server ranks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ratings: Vec<GameRating>,
    /// When the daily bonus can next be claimed, in milliseconds since 1970.
    pub bonus_at: i64,
    /// Withdrawn consents, in the form of a file that has no list of them.
    #[serde(default, skip_serializing)]
    consent_limit: Option<Consent>,
    #[serde(default, deserialize_with = "game_if_readable")]
    pub game: Option<Match>,
    /// The latest games put in the history, so that one deleted there stays deleted.
    pub filed: Vec<GameId>,
    /// A recovery code was made, and the player has not said that it is written down. The code
    /// itself is never stored, since it would give the account to whoever reads the file.
    #[serde(default)]
    pub code_unsaved: bool,
    /// A new one was asked for and not heard of, so the old one may no longer work.
    #[serde(default)]
    pub code_asked: bool,
    /// When the player's own challenge lapses, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge_until: Option<i64>,
    /// Which challenge that is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeId>,
}

impl Session {
    pub fn new(address: Address, token: Token, server: Option<ServerInfo>) -> Session {
        Session {
            address,
            token,
            server,
            account: None,
            ratings: Vec::new(),
            bonus_at: 0,
            consent_limit: None,
            game: None,
            filed: Vec::new(),
            code_unsaved: false,
            code_asked: false,
            challenge_until: None,
            challenge: None,
        }
    }

    pub fn set_account(&mut self, account: Account, now: i64) {
        let wait = i64::from(account.bonus_in_seconds) * 1000;
        self.bonus_at = if wait == 0 { 0 } else { now + wait };
        self.account = Some(account);
    }

    /// Whose games those played under it are.
    pub fn owner(&self) -> Option<Owner> {
        let account = self.account.as_ref()?.profile.player.id.0;
        Some(Owner { server: self.address.url().into(), account })
    }

    /// Those that were stored inside it.
    pub fn take_withdrawals(&mut self) -> Vec<Withdrawal> {
        let stored = self.consent_limit.take().zip(self.account.as_ref());
        stored.map_or(Vec::new(), |(limit, it)| Withdrawal::all_but(limit, &self.address, it))
    }
}

/// The server will send the game again, so damage to it need not cost the sign-in.
fn game_if_readable<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<Match>, D::Error> {
    let mut game = Value::deserialize(stored)?;
    released::migrate_online_game(&mut game);
    Ok(Deserialize::deserialize(&game).ok())
}
