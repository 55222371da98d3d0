//! Hands the board from one player to another, and makes and restores backups.

use std::mem::replace;

use super::{State, player::Player};
use crate::{
    AppError, Reply,
    backup::{self, Holding, Restored},
    household::{Access, HouseholdFault, HouseholdRequest},
    modes::{BoardChange, Change},
    storage::Saved,
    tasks::Scope,
};

impl State {
    pub(super) fn serve_household(
        &mut self,
        request: HouseholdRequest,
    ) -> Result<Change, AppError> {
        let present = self.household.present();
        match request {
            HouseholdRequest::Add { name, portrait } => {
                let number = self.household.add(&name, portrait)?;
                self.hand_on_language(number);
            }
            HouseholdRequest::Edit { player, name, portrait } => {
                self.household.edit(player, name.as_deref(), portrait)?;
            }
            HouseholdRequest::Switch { player } if player == present => {}
            HouseholdRequest::Switch { player } => {
                // What the disk has not taken is nowhere else.
                self.saver.write(&mut self.saved, &self.settings)?;
                self.household.switch_to(player)?;
            }
            HouseholdRequest::Remove { player } => {
                self.household.remove(player)?;
                // The player has gone. Files that will not go now are tried again at each launch.
                let _ = self.household.tidy();
            }
            HouseholdRequest::BackUp => return self.back_up().map(Change::from),
            HouseholdRequest::Restore { text } => return self.restore(&text).map(Change::from),
        }
        if self.household.present() != present {
            self.change_player();
        }
        Ok(Change::none())
    }

    /// A newcomer begins in the language in use. If that cannot be stored, they get the device's.
    fn hand_on_language(&self, newcomer: u8) {
        if self.settings.language.is_some() {
            let Player { mut saver, mut saved, mut settings } =
                self.open_player(newcomer, Access::Write);
            settings.language.clone_from(&self.settings.language);
            let _ = saver.write(&mut saved, &settings);
        }
    }

    /// The last player's sockets close as their modes are dropped.
    fn change_player(&mut self) {
        let Player { mut saver, saved, settings } =
            self.open_player(self.household.present(), Access::Write);
        self.household.tell(&mut saver);
        let last = replace(&mut self.saved, saved);
        (self.saver, self.settings) = (saver, settings);
        self.saved.common.watched = last.common.watched;
        self.redraw();
    }

    fn open_player(&self, number: u8, access: Access) -> Player {
        Player::open(&self.household, number, access, &self.dialer, self.clock.now())
    }

    fn redraw(&mut self) {
        self.tasks.stop(Scope::Game);
        self.change_board(BoardChange::Jumped);
    }

    fn back_up(&mut self) -> Result<Reply, AppError> {
        self.household.check_readable()?;
        // A backup is wanted most when the disk is failing. Names can stand in for the marks.
        let _ = self.household.keep_marks();
        let (mut holdings, mut damaged) = (Vec::new(), Vec::new());
        for member in self.household.members() {
            holdings.push(if member.number == self.household.present() {
                Holding::of(member, &self.saver, &self.saved, &self.settings)?
            } else {
                let Player { saver, saved, settings } =
                    self.open_player(member.number, Access::Read);
                damaged.extend(saver.damage().next().map(|_| member.number));
                Holding::of(member, &saver, &saved, &settings)?
            });
        }
        Ok(Reply::Backup { text: backup::write(&holdings)?, damaged })
    }

    /// The players are stored first, so that a second try finds each where the first one put them.
    fn restore(&mut self, text: &str) -> Result<Reply, AppError> {
        let holdings = backup::read(text)?;
        if self.saver.is_frozen() {
            return Err(HouseholdFault::Unreadable.into());
        }
        let members: Vec<_> = holdings.iter().map(|holding| &holding.member).collect();
        let is_blank = self.saved.is_blank(self.saver.storage());
        let known: Vec<u8> = self.household.members().iter().map(|it| it.number).collect();
        let numbers = self.household.take_in(&members, is_blank)?;
        let mut players = Vec::new();
        for (holding, number) in holdings.into_iter().zip(numbers) {
            let restored = self.restore_player(holding, number)?;
            players.push(Restored { is_new: !known.contains(&number), ..restored });
        }
        Ok(Reply::Restored { players })
    }

    fn restore_player(
        &mut self,
        holding: Holding<Saved>,
        number: u8,
    ) -> Result<Restored, AppError> {
        let (mut absent, mut was_damaged) = (None, false);
        let (saver, saved, settings) = if number == self.household.present() {
            self.redraw();
            (&mut self.saver, &mut self.saved, &mut self.settings)
        } else {
            let Player { saver, saved, settings } =
                absent.insert(self.open_player(number, Access::Write));
            self.household.keep_notices(number, saver);
            was_damaged = saver.damage().next().is_some();
            (saver, saved, settings)
        };
        if saver.is_frozen() {
            return Err(HouseholdFault::Unreadable.into());
        }
        let restored = holding.merge_into(number, saved, settings, saver.storage())?;
        // The first files the games, and the second saves without them.
        saver.write(saved, settings)?;
        saver.write(saved, settings)?;
        Ok(Restored { was_damaged, ..restored })
    }
}
