//! Every finished game.
//!
//! A game that ends waits in `save.json`, so it is one write with its result. After that write it
//! is filed in a volume, which takes no id twice: a crash at any step neither loses nor doubles it.

mod comparison;
mod finished;
mod ids;
mod list;
mod past;
mod refiling;
mod volume;

use std::io;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use comparison::{Comparison, Counted, Held};
pub(crate) use finished::{CutShort, Finished, Owner, Players};
pub(crate) use list::HistoryPage;
use list::{Cursor, HistoryFilter};
pub(crate) use past::PastGames;
use refiling::Refiling;
use volume::Volume;

use crate::{AppError, Reply, Storage};

/// The history's part of `save.json`. Its size does not grow with the games kept.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct History {
    /// The games not yet filed, oldest first.
    waiting: Vec<Finished>,
    /// The newest volume when this was saved. There may be newer ones.
    last_volume: u32,
    #[serde(skip)]
    refiling: Refiling,
}

/// Where a game is kept.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct GameKey {
    /// `None` while it waits to be filed.
    volume: Option<u32>,
    id: String,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HistoryRequest {
    /// The newest games that pass `filter`, from where an earlier page ended.
    List {
        filter: HistoryFilter,
        from: Option<Cursor>,
    },
    Delete {
        key: GameKey,
    },
}

impl History {
    pub fn on<'a>(&'a self, storage: &'a dyn Storage) -> PastGames<'a> {
        PastGames { history: self, storage }
    }

    /// Of online games it lists only `owner`'s.
    pub fn serve(
        &mut self,
        request: HistoryRequest,
        storage: &dyn Storage,
        owner: Option<Owner>,
    ) -> Result<Reply, AppError> {
        match request {
            HistoryRequest::List { filter, from } => {
                Ok(Reply::History { page: list::page(self.on(storage), owner, &filter, from) })
            }
            HistoryRequest::Delete { key } => {
                self.delete(storage, &key)?;
                Ok(Reply::Done)
            }
        }
    }

    /// Keeps a finished game. Call it in the change that counts its ending.
    pub fn keep(&mut self, finished: Finished) {
        if self.waiting.iter().all(|other| other.id != finished.id) {
            self.waiting.push(finished);
        }
    }

    /// Files the games that wait. Call it only once the save that holds them is on the disk.
    pub fn file_away(&mut self, storage: &dyn Storage) -> io::Result<()> {
        self.refile(storage)?;
        while let Some(finished) = self.waiting.first() {
            self.last_volume = self.newest_volume(storage);
            if let Some(mut volume) = volume_for(finished, storage, self.last_volume)? {
                volume.push(finished)?;
                volume.write(storage)?;
                self.last_volume = self.last_volume.max(volume.number);
            }
            self.waiting.remove(0);
        }
        Ok(())
    }

    /// Runs `change` on the games that wait and on every filed online game that can be read, and
    /// rewrites the volumes in which one changed. It must leave a game's `id` and `ended` alone.
    pub fn amend(
        &mut self,
        storage: &dyn Storage,
        may_write: bool,
        mut change: impl FnMut(&mut Finished),
    ) -> io::Result<()> {
        self.waiting.iter_mut().for_each(&mut change);
        let amend_volume = |number| {
            let mut volume = Volume::read(storage, number)?;
            if volume.amend(&mut change)? && may_write { volume.write(storage) } else { Ok(()) }
        };
        // One volume that fails does not hold up the others.
        let results: Vec<_> = (0..=self.newest_volume(storage)).map(amend_volume).collect();
        results.into_iter().collect()
    }

    fn delete(&mut self, storage: &dyn Storage, key: &GameKey) -> io::Result<()> {
        for number in self.volumes_of(key, storage) {
            let mut volume = Volume::read(storage, number)?;
            if volume.erase(&key.id)? {
                volume.write(storage)?;
            }
        }
        self.waiting.retain(|finished| finished.id != key.id);
        Ok(())
    }

    fn newest_volume(&self, storage: &dyn Storage) -> u32 {
        let mut later = self.last_volume.saturating_add(1)..u32::MAX;
        later.find(|&number| !Volume::exists(storage, number)).map_or(self.last_volume, |n| n - 1)
    }

    /// A game that was waiting when it was listed may have been filed since.
    fn volumes_of(&self, key: &GameKey, storage: &dyn Storage) -> std::ops::RangeInclusive<u32> {
        let last = key.volume.unwrap_or_else(|| self.newest_volume(storage));
        key.volume.unwrap_or(0)..=last
    }
}

/// The volume to file a game in. `None` if it has been filed already.
///
/// An online game may be fetched long after it ended. It goes among the games of its time, even in
/// a full volume, so that the list need sort only one volume at a time.
fn volume_for(
    finished: &Finished,
    storage: &dyn Storage,
    newest: u32,
) -> io::Result<Option<Volume>> {
    let is_online = matches!(finished.players, Players::Online { .. } | Players::Friend { .. });
    let is_later = |ended| is_online && ended > finished.ended;
    let mut volume = Volume::read(storage, newest)?;
    let is_late = volume.times().any(is_later);
    loop {
        let earlier = volume.number.checked_sub(1).and_then(|n| Volume::read(storage, n).ok());
        if earlier.iter().chain([&volume]).any(|volume| volume.holds(finished)) {
            return Ok(None);
        }
        match earlier {
            Some(earlier) if is_late && volume.times().all(is_later) => volume = earlier,
            _ if !is_late && volume.is_full() => {
                return Volume::read(storage, newest + 1).map(Some);
            }
            _ => return Ok(Some(volume)),
        }
    }
}
