//! `household.json`. Someone who plays alone has none until they make or restore a backup.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{FIRST, HouseholdFault, MOST_PLAYERS, Member};

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Roster {
    pub players: Vec<Member>,
    pub present: u8,
    /// Removed players, some of whose files may still be there.
    pub leaving: Vec<u8>,
}

impl Default for Roster {
    fn default() -> Roster {
        Roster { players: vec![Member::new(FIRST)], present: FIRST, leaving: Vec::new() }
    }
}

impl Roster {
    pub fn parse(bytes: &[u8]) -> Option<Roster> {
        let roster = Roster::deserialize(&serde_json::from_slice::<Value>(bytes).ok()?).ok()?;
        let is_sound = |(index, it): (usize, &Member)| {
            it.is_sound()
                && roster.index_of(it.number) == Ok(index)
                && !roster.leaving.contains(&it.number)
        };
        let has_present = roster.index_of(roster.present).is_ok();
        (has_present && roster.players.iter().enumerate().all(is_sound)).then_some(roster)
    }

    pub fn index_of(&self, number: u8) -> Result<usize, HouseholdFault> {
        self.players.iter().position(|it| it.number == number).ok_or(HouseholdFault::NoPlayer)
    }

    /// Adds `member` under a free number.
    pub fn admit(&mut self, member: Member) -> Result<u8, HouseholdFault> {
        let has_room = self.players.len() < MOST_PLAYERS;
        let number = added_numbers().find(|&number| has_room && self.is_free(number));
        let number = number.ok_or(HouseholdFault::TooManyPlayers { limit: MOST_PLAYERS })?;
        self.players.push(Member { number, ..member });
        Ok(number)
    }

    /// Adds a player with no name for each number whose files the roster has lost sight of.
    pub fn take_in_strays(&mut self, has_files: impl Fn(u8) -> bool) {
        for number in added_numbers() {
            if self.is_free(number) && has_files(number) {
                self.players.push(Member::new(number));
            }
        }
    }

    fn is_free(&self, number: u8) -> bool {
        self.index_of(number).is_err() && !self.leaving.contains(&number)
    }
}

/// The first player's number is never given again, since an older app would write to their files.
fn added_numbers() -> impl Iterator<Item = u8> {
    FIRST + 1..=MOST_PLAYERS as u8
}
