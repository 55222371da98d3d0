//! The people who play on one device. Each has all of the app's files, and one at a time has the board.

mod files;
mod matching;
mod member;
mod request;
mod roster;

use std::{io, sync::Arc};

use mancala_protocol::Alias;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use files::Access;
use files::Device;
pub use files::is_private_file;
pub(crate) use member::Member;
pub use request::HouseholdFault;
pub(crate) use request::HouseholdRequest;
use roster::Roster;

use crate::{
    AppError, MAX_BACKUP_BYTES, PreferenceStore, Storage,
    name::{LONGEST_NAME, checked_name},
    notice::{Notice, Part},
    storage::{Loaded, SaveFile, Saver},
};

const MOST_PLAYERS: usize = 8;
/// The number of the player whose files are the folder's own.
const FIRST: u8 = 0;

pub(crate) struct Household {
    device: Arc<Device>,
    file: SaveFile,
    roster: Roster,
    /// The roster has been rebuilt after damage, and the disk has yet to have it.
    is_rebuilt: bool,
    /// What was found while a player was away, with their number.
    unheard: Vec<(u8, Notice)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HouseholdView {
    /// There is always one.
    players: Vec<MemberView>,
    /// The number of the player whose games these are.
    present: u8,
    most_players: usize,
    longest_name: usize,
    most_backup_bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MemberView {
    number: u8,
    /// `None` until one is chosen.
    name: Option<String>,
    portrait: Alias,
}

impl Household {
    /// Reads who plays here. If that fails, the present player is told as their files are opened.
    pub fn open(storage: Box<dyn Storage>, preferences: Box<dyn PreferenceStore>) -> Household {
        let (file, roster, notice) =
            SaveFile::open(&*storage, "household", roster::VERSION, Roster::parse);
        let device = Arc::new(Device::new(storage, preferences));
        let is_damaged = matches!(notice, Some(Notice::Restored | Notice::Lost));
        let mut roster = roster.unwrap_or_default();
        let listed = roster.players.len();
        // Damage is seen only once, and the roster that was rebuilt then may not have been stored.
        if !file.is_frozen() {
            roster.take_in_strays(|number| device.has_files(number).unwrap_or(is_damaged));
        }
        let is_rebuilt = is_damaged || roster.players.len() > listed;
        let notice = match is_rebuilt {
            true => Some(Notice::SetAside { parts: vec![Part::Household] }),
            false => file.is_frozen().then_some(Notice::PlayersUnreadable),
        };
        let unheard = Vec::from_iter(notice.map(|notice| (roster.present, notice)));
        Household { device, file, roster, is_rebuilt, unheard }
    }

    pub fn present(&self) -> u8 {
        self.roster.present
    }

    pub fn members(&self) -> &[Member] {
        &self.roster.players
    }

    /// Reads one player's save and settings.
    pub fn open_files(&self, number: u8, access: Access) -> (Saver, Loaded) {
        let (storage, preferences) = self.device.files_of(number, access);
        Saver::open(storage, preferences)
    }

    /// Keeps what has been set aside of an absent player's, to tell them when they are back.
    pub fn keep_notices(&mut self, number: u8, saver: &Saver) {
        self.unheard.extend(saver.damage().map(|notice| (number, notice.clone())));
    }

    /// Tells the present player, whose `saver` it is, what has been kept for them.
    pub fn tell(&mut self, saver: &mut Saver) {
        let present = self.present();
        for (_, notice) in self.unheard.iter().filter(|(number, _)| *number == present) {
            // Where the save cannot be read either, its own notice says more.
            if notice.is_past() || !saver.is_frozen() {
                saver.note(notice);
            }
        }
        self.unheard.retain(|(number, _)| *number != present);
    }

    pub fn view(&self) -> HouseholdView {
        let view = |it: &Member| MemberView {
            number: it.number,
            name: it.name.clone(),
            portrait: it.portrait,
        };
        HouseholdView {
            players: self.members().iter().map(view).collect(),
            present: self.present(),
            most_players: MOST_PLAYERS,
            longest_name: LONGEST_NAME,
            most_backup_bytes: MAX_BACKUP_BYTES,
        }
    }

    pub fn add(&mut self, name: &str, portrait: Alias) -> Result<u8, AppError> {
        let name = Some(self.free_name(name, None)?);
        self.tidy()?;
        let mut roster = self.roster.clone();
        let number = roster.admit(Member { name, portrait, ..Member::new(FIRST) })?;
        self.replace(roster).map(|()| number)
    }

    /// With no `name`, the player's stays as it is.
    pub fn edit(
        &mut self,
        number: u8,
        name: Option<&str>,
        portrait: Alias,
    ) -> Result<(), AppError> {
        let name = name.map(|name| self.free_name(name, Some(number))).transpose()?;
        let mut roster = self.roster.clone();
        let member = &mut roster.players[self.roster.index_of(number)?];
        (member.name, member.portrait) = (name.or(member.name.take()), portrait);
        self.replace(roster)
    }

    pub fn switch_to(&mut self, number: u8) -> Result<(), AppError> {
        self.roster.index_of(number)?;
        self.replace(Roster { present: number, ..self.roster.clone() })
    }

    /// Takes a player off the roster. Their files go at the next [`Household::tidy`].
    pub fn remove(&mut self, number: u8) -> Result<(), AppError> {
        let mut roster = self.roster.clone();
        roster.players.remove(roster.index_of(number)?);
        let next = roster.players.first().ok_or(HouseholdFault::LastPlayer)?;
        if roster.present == number {
            roster.present = next.number;
        }
        roster.leaving.push(number);
        self.replace(roster)?;
        self.unheard.retain(|(player, _)| *player != number);
        Ok(())
    }

    /// Finishes what a removal or a damaged file has left to do.
    pub fn tidy(&mut self) -> io::Result<()> {
        if self.roster.leaving.is_empty() && !self.is_rebuilt {
            return Ok(());
        }
        self.roster.leaving.iter().try_for_each(|&number| self.device.erase(number))?;
        self.store(Roster { leaving: Vec::new(), ..self.roster.clone() })
    }

    /// Stores the marks by which a backup that is made now will find its players again.
    pub fn keep_marks(&mut self) -> Result<(), AppError> {
        self.replace(self.roster.clone())
    }

    /// Gives each of a backup's players a place here, and answers with their numbers.
    /// `is_blank` says that the present player has played nothing.
    pub fn take_in(&mut self, arriving: &[&Member], is_blank: bool) -> Result<Vec<u8>, AppError> {
        self.tidy()?;
        let mut roster = self.roster.clone();
        let numbers = matching::take_in(&mut roster, arriving, is_blank)?;
        self.replace(roster).map(|()| numbers)
    }

    /// Fails if there may be players here whom this app cannot see.
    pub fn check_readable(&self) -> Result<(), HouseholdFault> {
        if self.file.is_frozen() { Err(HouseholdFault::Unreadable) } else { Ok(()) }
    }

    fn free_name(&self, name: &str, own: Option<u8>) -> Result<String, AppError> {
        let name = checked_name(name)?;
        let mut others = self.members().iter().filter(|it| Some(it.number) != own);
        if others.any(|other| other.is_called(&name)) {
            return Err(HouseholdFault::NameTaken.into());
        }
        Ok(name)
    }

    fn replace(&mut self, roster: Roster) -> Result<(), AppError> {
        self.check_readable()?;
        Ok(self.store(roster)?)
    }

    /// The roster changes only once the disk has it.
    fn store(&mut self, roster: Roster) -> io::Result<()> {
        self.file.save(self.device.storage(), &roster)?;
        (self.roster, self.is_rebuilt) = (roster, false);
        Ok(())
    }
}
