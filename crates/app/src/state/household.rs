//! Hands the board from one player to another, and makes and restores backups.

use std::mem::replace;

use super::State;
use crate::{
    AppError, Reply,
    backup::{self, Holding},
    household::{HouseholdFault, HouseholdRequest},
    modes::{BoardChange, Change},
    storage::Loaded,
    tasks::Scope,
};

impl State {
    pub(super) fn serve_household(
        &mut self,
        request: HouseholdRequest,
    ) -> Result<Change, AppError> {
        let present = self.household.present();
        match request {
            HouseholdRequest::Add { name, portrait } => self.household.add(&name, portrait)?,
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
            HouseholdRequest::BackUp => return Ok(Reply::Backup { text: self.back_up()? }.into()),
            HouseholdRequest::Restore { text } => return self.restore(&text).map(Change::from),
        }
        if self.household.present() != present {
            self.change_player();
        }
        Ok(Change::none())
    }

    /// The last player's sockets close as their modes are dropped.
    fn change_player(&mut self) {
        let (saver, Loaded { saved, settings, document }) =
            self.household.open_files(self.household.present());
        let last = replace(&mut self.saved, saved);
        (self.saver, self.settings) = (saver, settings);
        self.saved.common.watched = last.common.watched;
        self.launch(&document);
        self.redraw();
    }

    fn redraw(&mut self) {
        self.tasks.stop(Scope::Game);
        self.change_board(BoardChange::Jumped);
    }

    fn back_up(&mut self) -> Result<String, AppError> {
        self.household.check_readable()?;
        // A backup is wanted most when the disk is failing. Names can stand in for the marks.
        let _ = self.household.keep_marks();
        let mut holdings = Vec::new();
        for member in self.household.members() {
            holdings.push(if member.number == self.household.present() {
                Holding::of(member, &self.saver, &self.saved, &self.settings)?
            } else {
                let (saver, loaded) = self.household.open_files(member.number);
                Holding::of(member, &saver, &loaded.saved, &loaded.settings)?
            });
        }
        Ok(backup::write(&holdings)?)
    }

    /// The players are stored first, so that a second try finds each where the first one put them.
    fn restore(&mut self, text: &str) -> Result<Reply, AppError> {
        let holdings = backup::read(text)?;
        if self.saver.is_frozen() {
            return Err(HouseholdFault::Unreadable.into());
        }
        let members: Vec<_> = holdings.iter().map(|holding| &holding.member).collect();
        let is_blank = self.saved.is_blank(self.saver.storage());
        let numbers = self.household.take_in(&members, is_blank)?;
        let mut players = Vec::new();
        for (holding, number) in holdings.into_iter().zip(numbers) {
            let mut absent = None;
            let (saver, saved, settings) = if number == self.household.present() {
                self.redraw();
                (&mut self.saver, &mut self.saved, &mut self.settings)
            } else {
                let (saver, loaded) = absent.insert(self.household.open_files(number));
                (saver, &mut loaded.saved, &mut loaded.settings)
            };
            if saver.is_frozen() {
                return Err(HouseholdFault::Unreadable.into());
            }
            players.push(holding.merge_into(number, saved, settings, saver.storage())?);
            // The first files the games, and the second saves without them.
            saver.write(saved, settings)?;
            saver.write(saved, settings)?;
        }
        Ok(Reply::Restored { players })
    }
}
