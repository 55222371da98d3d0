//! Finding a game that has been kept.

use super::{
    Finished, GameKey, History,
    volume::{Entry, Volume},
};
use crate::Storage;

/// The history, to read from.
#[derive(Clone, Copy)]
pub(crate) struct PastGames<'a> {
    pub(super) history: &'a History,
    pub(super) storage: &'a dyn Storage,
}

impl PastGames<'_> {
    /// The game at `key`.
    pub fn find(self, key: &GameKey) -> Option<Finished> {
        self.find_among(&key.id, self.history.volumes_of(key, self.storage).rev())
    }

    /// The game called `id`, if it is among the last hundred or so.
    pub fn recent(self, id: &str) -> Option<Finished> {
        self.find_among(id, self.last_two_volumes())
    }

    /// The last game filed that fits, if it is among those.
    pub fn newest(self, fits: impl Fn(&Finished) -> bool) -> Option<Finished> {
        let waiting = self.history.waiting.iter().rev().find(|finished| fits(finished));
        waiting.cloned().or_else(|| {
            self.read(self.last_two_volumes()).find_map(|volume| {
                (0..volume.len()).rev().find_map(|line| match volume.entry(line) {
                    Entry::Game(finished) if fits(&finished) => Some(*finished),
                    _ => None,
                })
            })
        })
    }

    fn find_among(self, id: &str, volumes: impl Iterator<Item = u32>) -> Option<Finished> {
        let waiting = self.history.waiting.iter().find(|finished| finished.id == id);
        waiting.cloned().or_else(|| self.read(volumes).find_map(|volume| volume.find(id)))
    }

    fn last_two_volumes(self) -> impl Iterator<Item = u32> {
        (0..=self.history.newest_volume(self.storage)).rev().take(2)
    }

    fn read(self, numbers: impl Iterator<Item = u32>) -> impl Iterator<Item = Volume> {
        numbers.filter_map(move |number| Volume::read(self.storage, number).ok())
    }
}
