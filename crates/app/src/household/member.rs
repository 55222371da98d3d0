use mancala_protocol::Alias;
use serde::{Deserialize, Serialize};

use crate::name::{checked_name, folded};

/// One player of a household.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    /// Names their files on this device.
    pub number: u8,
    pub name: Option<String>,
    pub portrait: Alias,
    /// Random numbers by which a backup knows them: their own, and one for each player of another
    /// device who has been merged with them.
    pub marks: Vec<u32>,
}

impl Member {
    pub(super) fn new(number: u8) -> Member {
        let mark = getrandom::u32().expect("the system has random numbers");
        Member { number, name: None, portrait: Alias::Unknown, marks: vec![mark] }
    }

    /// Whether the app could have written it.
    pub fn is_sound(&self) -> bool {
        self.name.iter().all(|name| checked_name(name).is_ok())
    }

    /// Capitals make no difference.
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.as_deref().map(folded) == Some(folded(name))
    }
}
