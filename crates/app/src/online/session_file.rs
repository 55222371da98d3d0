use std::io;

use mancala_protocol::Secret;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Address, consent::Withdrawal, session::Session, wire::new_key};
use crate::{Storage, history::Owner};

/// Version 2 only adds optional fields. Version 3 holds a game of any variant, and an older game
/// is brought to that form as it is read.
const VERSION: u64 = 3;
const NAME: &str = "session.json";
const PENDING: &str = "session.new.json";

/// `session.json`: the sign-in, and the little that outlasts one. Unlike a save it keeps no
/// previous copy, where a token would outlive its sign-out; the server has the rest, so damage
/// costs only a sign-in.
#[derive(Default)]
pub(super) struct SessionFile {
    pub withdrawals: Vec<Withdrawal>,
    /// The account that was signed in last.
    pub last_owner: Option<Owner>,
    /// Of a request for a recovery code that has had no reply.
    pub attempt: Option<Attempt>,
    /// A sign-in with another server than the chosen one, kept until there is a new one.
    elsewhere: Option<Session>,
    written: Vec<u8>,
    /// It is a newer version's, so it is left alone and a sign-in lasts until the app closes.
    frozen: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Attempt {
    pub server: Address,
    key: Secret,
    /// The key has gone out once, so a refusal shows that it has made no code.
    #[serde(skip)]
    pub sent_once: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Stored<'a> {
    version: u64,
    session: Option<&'a Session>,
    withdrawals: &'a [Withdrawal],
    last_owner: &'a Option<Owner>,
    attempt: &'a Option<Attempt>,
}

impl SessionFile {
    /// Gives the stored session too, if it is with the server at `address`.
    pub fn open(storage: &dyn Storage, address: Option<&Address>) -> (Self, Option<Session>) {
        let written = storage.read(NAME).ok().flatten().unwrap_or_default();
        let stored: Value = serde_json::from_slice(&written).unwrap_or_default();
        if stored["version"].as_u64() > Some(VERSION) {
            return (SessionFile { frozen: true, ..SessionFile::default() }, None);
        }
        let mut elsewhere: Option<Session> = part(&stored, "session");
        let mut withdrawals: Vec<Withdrawal> = part(&stored, "withdrawals");
        withdrawals.extend(elsewhere.iter_mut().flat_map(Session::take_withdrawals));
        let session = elsewhere.take_if(|session| Some(&session.address) == address);
        let (last_owner, attempt) = (part(&stored, "lastOwner"), part(&stored, "attempt"));
        let file = Self { withdrawals, last_owner, attempt, elsewhere, written, frozen: false };
        (file, session)
    }

    /// The same until [`SessionFile::attempt`] is cleared, so that the server knows a repeat.
    pub fn key_for(&mut self, server: &Address) -> Secret {
        self.attempt.take_if(|attempt| attempt.server != *server);
        self.attempt.iter_mut().for_each(|attempt| attempt.sent_once = false);
        let new = || Attempt { server: server.clone(), key: new_key(), sent_once: true };
        self.attempt.get_or_insert_with(new).key.clone()
    }

    pub fn save(&mut self, storage: &dyn Storage, session: Option<&Session>) -> io::Result<()> {
        if let Some(session) = session {
            (self.elsewhere, self.last_owner) = (None, session.owner());
        }
        let is_unused = self.written.is_empty() && session.is_none() && self.attempt.is_none();
        if self.frozen || is_unused {
            return Ok(());
        }
        let bytes = serde_json::to_vec(&Stored {
            version: VERSION,
            session: session.or(self.elsewhere.as_ref()),
            withdrawals: &self.withdrawals,
            last_owner: &self.last_owner,
            attempt: &self.attempt,
        })?;
        if bytes != self.written {
            storage.write(PENDING, &bytes)?;
            storage.rename(PENDING, NAME)?;
            self.written = bytes;
        }
        Ok(())
    }
}

/// Each part is read alone, so that damage to one costs no other.
fn part<T: DeserializeOwned + Default>(stored: &Value, name: &str) -> T {
    T::deserialize(&stored[name]).unwrap_or_default()
}
