//! The ids that one game can have.
//!
//! | Id | Game |
//! |---|---|
//! | `SEED` | the first ending of a game that has been on this device's board |
//! | `SEED+DIGEST` | a first ending from a backup, whose game was not on this board when it ended |
//! | `SEED-DIGEST` | a later ending, after undo, which statistics do not count |
//! | `online-N-ACCOUNT` | an online game. The first release wrote `online-N` |
//! | `friend-…` | a game at an invitation |

use std::collections::BTreeSet;

use mancala_rules::Side;

use super::{Finished, Players};
use crate::contest::ending_id;

impl Finished {
    /// The same for the same game on any device. An id is not enough: a game in play that two
    /// devices have may end one way on each.
    pub(super) fn name(&self) -> String {
        let mut words = self.id.split(['-', '+']);
        match (words.next().unwrap_or_default(), words.next().unwrap_or_default()) {
            ("friend", _) => self.id.clone(),
            // The two players' copies differ in who opens.
            ("online", number) => {
                let seat = if self.game.start().turn() == Some(Side::South) { "s" } else { "n" };
                ending_id(&[seat, number].concat(), &self.game)
            }
            (seed, _) => ending_id(seed, &self.game),
        }
    }

    pub(super) fn is_first_ending(&self) -> bool {
        !self.id.contains('-')
    }

    /// Its id as a first ending that was reached on another device.
    pub(super) fn foreign_id(&self) -> String {
        self.name().replace('-', "+")
    }

    /// The id that the first release would have given an online game.
    pub(super) fn unowned_id(&self) -> Option<&str> {
        self.id.strip_suffix(&format!("-{}", self.owner.as_ref()?.account))
    }

    /// Whether one of the ids of deleted games is this game's.
    pub(super) fn is_among(&self, erased: &BTreeSet<String>) -> bool {
        if erased.is_empty() {
            return false;
        }
        let is_online = matches!(self.players, Players::Online { .. });
        // A line of the first release may not say whose it is.
        let account = self.owner.as_ref().map(|owner| owner.account.to_string());
        let is_with_account = |id: &String| {
            let rest = id.strip_prefix(&self.id).and_then(|rest| rest.strip_prefix('-'));
            rest.is_some_and(|rest| account.iter().all(|account| account == rest))
        };
        let ids =
            [Some(&*self.id), self.unowned_id(), Some(&self.name()), Some(&self.foreign_id())]
                .map(|id| id.is_some_and(|id| erased.contains(id)));
        ids.contains(&true) || is_online && erased.iter().any(is_with_account)
    }
}
