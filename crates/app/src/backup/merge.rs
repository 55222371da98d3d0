//! Merges one player's part of a backup with what the device has of theirs.
//!
//! The games that are new here go into the save, to wait for the history, in the same write as the
//! statistics that count them. So a restore that is cut short can be done again, and counts none twice.

use std::io;

use super::{Holding, Restored};
use crate::{
    Storage,
    modes::write_records,
    settings::Settings,
    storage::{Common, Saved},
};

impl Holding<Saved> {
    /// Leaves `saved` and `settings` as they were if it fails. The caller saves them.
    pub fn merge_into(
        self,
        player: u8,
        saved: &mut Saved,
        settings: &mut Settings,
        storage: &dyn Storage,
    ) -> io::Result<Restored> {
        let Holding { save: Saved { common: theirs, mut modes }, records, games, .. } = self;
        let is_blank = saved.is_blank(storage);
        let mut games = saved.common.history.compare(storage, games)?;
        match records.filter(|_| saved.modes.lacks_review()) {
            Some(records) => write_records(storage, &records)?,
            None => modes.review.forget_file(),
        }
        saved.common.history.expect(storage, &games)?;

        *settings = settings.filled_from(&self.settings, saved.modes.online.sign_in().is_some());
        let left_out = saved.modes.merge(modes, &mut games, is_blank);
        let Common { games_started, statistics, statistics_reset, ratings, history, .. } =
            &mut saved.common;
        games_started.set(games_started.get().max(theirs.games_started.get()));
        let before = statistics.clone();
        statistics.merge(theirs.statistics, &games);
        // Games that come back to a history that had lost them have been rated already.
        if *statistics != before {
            ratings.merge(theirs.ratings, &games, *statistics_reset);
        }
        *statistics_reset |= theirs.statistics_reset;
        Ok(Restored { player, games: history.take_in(games), left_out, ..Restored::default() })
    }
}
