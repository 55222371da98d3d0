use std::io;

use mancala_protocol::{Account, Consent, GameId, ServerInfo, Token};
use serde::{Deserialize, Serialize};

use super::{Address, game::Match};
use crate::Storage;

const VERSION: u64 = 1;
const NAME: &str = "session.json";
const PENDING: &str = "session.new.json";

/// A sign-in, with what the app needs of it while offline. No view is made from it whole.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Session {
    /// The one server that may be shown the token.
    pub address: Address,
    pub token: Token,
    pub server: Option<ServerInfo>,
    pub account: Option<Account>,
    /// When the daily bonus can next be claimed, in milliseconds since 1970.
    pub bonus_at: i64,
    /// The most that the player allows, until the server has heard of it.
    consent_limit: Option<Consent>,
    pub game: Option<Match>,
    /// The latest games put in the history, so that one deleted there stays deleted.
    pub filed: Vec<GameId>,
}

impl Session {
    pub fn new(address: Address, token: Token, server: Option<ServerInfo>) -> Session {
        Session {
            address,
            token,
            server,
            account: None,
            bonus_at: 0,
            consent_limit: None,
            game: None,
            filed: Vec::new(),
        }
    }

    /// Takes the server's word on the account, but for a consent that was withdrawn here.
    pub fn set_account(&mut self, account: Account, now: i64) {
        let wait = i64::from(account.bonus_in_seconds) * 1000;
        self.bonus_at = if wait == 0 { 0 } else { now + wait };
        self.account = Some(account);
        if let Some(limit) = self.consent_limit.take() {
            self.limit_consent(limit);
        }
    }

    /// Turns off at once, whether or not the server can be told, what `limit` has off.
    pub fn limit_consent(&mut self, limit: Consent) {
        let Some(Account { consent, .. }) = &mut self.account else { return };
        let before = *consent;
        consent.analytics &= limit.analytics;
        consent.advertising &= limit.advertising;
        if *consent != before || self.consent_limit.is_some() {
            self.consent_limit = Some(limit);
        }
    }

    /// The consent that stands here, if the server may not know of it.
    pub fn untold_consent(&self) -> Option<Consent> {
        self.consent_limit.and(self.account.as_ref()).map(|account| account.consent)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    session: Option<T>,
}

/// `session.json`. Unlike a save it keeps no previous copy, where a token would outlive its
/// sign-out; the server has all of it, so damage costs only a sign-in.
#[derive(Default)]
pub(super) struct SessionFile {
    written: Vec<u8>,
    must_erase: bool,
    /// It is a newer version's, so it is left alone and a sign-in lasts until the app closes.
    frozen: bool,
}

impl SessionFile {
    pub fn open(storage: &dyn Storage) -> (SessionFile, Option<Session>) {
        let written = storage.read(NAME).ok().flatten().unwrap_or_default();
        let frozen = serde_json::from_slice::<Stored<serde::de::IgnoredAny>>(&written)
            .is_ok_and(|stored| stored.version > VERSION);
        let stored = serde_json::from_slice::<Stored<Session>>(&written).ok().filter(|_| !frozen);
        (SessionFile { written, must_erase: false, frozen }, stored.and_then(|file| file.session))
    }

    /// Has the next save empty the file.
    pub fn erase(&mut self) {
        self.must_erase = true;
    }

    /// With no session the file is left as it is, since it may hold one with another server.
    pub fn save(&mut self, storage: &dyn Storage, session: Option<&Session>) -> io::Result<()> {
        if self.frozen || (session.is_none() && !self.must_erase) {
            return Ok(());
        }
        let bytes = serde_json::to_vec(&Stored { version: VERSION, session })?;
        if bytes != self.written {
            storage.write(PENDING, &bytes)?;
            storage.rename(PENDING, NAME)?;
            self.written = bytes;
        }
        self.must_erase = false;
        Ok(())
    }
}
