//! `invitations.json`. Its keys are seats, so it stays out of backups, and damage to one entry costs
//! no other.

use std::io;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    FriendProblem,
    attempt::Attempt,
    series::{self, Series},
    server::Server,
};
use crate::Storage;

const VERSION: u64 = 1;
const NAME: &str = "invitations.json";
const PENDING: &str = "invitations.new.json";
/// It has one name, by which Android's backups can leave it out.
const DAMAGED: &str = "invitations.damaged.json";

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Kept {
    pub servers: Vec<Server>,
    pub series: Vec<Series>,
    /// The series on the mode's board.
    pub chosen: Option<u32>,
    pub attempt: Option<Attempt>,
    pub last_id: u32,
}

#[derive(Default)]
pub(super) struct InvitationsFile {
    written: Vec<u8>,
    /// What `written` holds could not all be read, and has yet to be set aside.
    damaged: bool,
    /// It is a newer version's or cannot be opened. It is left alone, so no seat can be taken.
    pub frozen: Option<FriendProblem>,
}

#[derive(Serialize)]
struct Stored<'a> {
    version: u64,
    #[serde(flatten)]
    kept: &'a Kept,
}

impl InvitationsFile {
    pub fn open(storage: &dyn Storage) -> (InvitationsFile, Kept) {
        let frozen = |why| (Self { frozen: Some(why), ..Self::default() }, Kept::default());
        let written = match storage.read(NAME) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Default::default(),
            Err(_) => return frozen(FriendProblem::NotStored),
        };
        let stored: Value = serde_json::from_slice(&written).unwrap_or_default();
        if stored["version"].as_u64() > Some(VERSION) {
            return frozen(FriendProblem::AppTooOld);
        }

        let (mut servers, all_servers): (Vec<Server>, _) = entries(&stored["servers"], |_| true);
        let (mut series, all_series) = entries(&stored["series"], |series: &Series| {
            servers.iter().any(|server| server.address == series.server)
                && series.choice().is_some()
                && series::replay(&series.heard).is_some()
        });
        for server in &mut servers {
            server.is_stored = true;
            // The server still has what was lost here.
            server.may_have_more |= !all_series;
        }
        series.iter_mut().for_each(|series| drop(series.redraw()));
        let attempt = part::<Attempt>(&stored["attempt"]).filter(|attempt| {
            servers.iter().any(|server| Some(&server.address) == attempt.server.as_ref())
        });
        let ids = series.iter().map(|series| series.id).chain(attempt.iter().map(|it| it.id));
        let last_id = ids.chain(part(&stored["lastId"])).max().unwrap_or(0);
        let kept = Kept { servers, series, chosen: part(&stored["chosen"]), attempt, last_id };
        (Self { written, damaged: !(all_servers && all_series), frozen: None }, kept)
    }

    pub fn was_damaged(&self) -> bool {
        self.damaged
    }

    pub fn save(&mut self, storage: &dyn Storage, kept: &mut Kept) -> io::Result<()> {
        if self.frozen.is_some()
            || self.written.is_empty() && kept.servers.is_empty() && !self.damaged
        {
            return Ok(());
        }
        if self.damaged {
            storage.write(DAMAGED, &self.written)?;
            self.damaged = false;
        }
        let bytes = serde_json::to_vec(&Stored { version: VERSION, kept })?;
        if bytes != self.written {
            storage.write(PENDING, &bytes)?;
            storage.rename(PENDING, NAME)?;
            self.written = bytes;
        }
        kept.servers.iter_mut().for_each(|server| server.is_stored = true);
        Ok(())
    }
}

fn part<T: DeserializeOwned>(stored: &Value) -> Option<T> {
    T::deserialize(stored).ok()
}

/// The entries of a list that can be read and are sound, and whether that is all of them.
fn entries<T: DeserializeOwned>(list: &Value, is_sound: impl Fn(&T) -> bool) -> (Vec<T>, bool) {
    let stored = list.as_array();
    let read: Vec<T> = stored.into_iter().flatten().filter_map(part).filter(is_sound).collect();
    let is_all = stored.is_some_and(|stored| stored.len() == read.len());
    (read, is_all)
}
