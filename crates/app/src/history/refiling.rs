//! Files a backup's games among the device's, in the order of time.
//!
//! The games wait in the save until every volume has been written. A line only ever moves to a
//! later volume, which is written before the one that it leaves. Cut short, that may leave a line in
//! two volumes, but never in none, and it is done again for as long as the mark is there.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use super::{
    Comparison, History,
    volume::{Line, SCRATCH, Volume},
};
use crate::Storage;

const MARK: &str = "history/refile";

#[derive(Debug, Default)]
pub(super) enum Refiling {
    /// The mark has not been looked for since the launch.
    #[default]
    Unknown,
    Idle,
    /// With the lines that go in beside the games that wait.
    Due(Vec<Line>),
    /// The mark stays until the save has let go of the games.
    Done,
}

impl History {
    /// Call it before [`History::take_in`].
    pub fn expect(&self, storage: &dyn Storage, games: &Comparison) -> io::Result<()> {
        if games.has_news() { storage.write(MARK, &[]) } else { Ok(()) }
    }

    /// Keeps what only the backup has, and answers with the number of games.
    pub fn take_in(&mut self, games: Comparison) -> usize {
        let count = games.new_games.len();
        if games.has_news() {
            self.refiling = Refiling::Due(games.new_lines);
            self.waiting.extend(games.new_games);
        }
        count
    }

    /// Takes the next step, if there is one. The save must be on the disk.
    pub(super) fn refile(&mut self, storage: &dyn Storage) -> io::Result<()> {
        if let Refiling::Unknown = self.refiling {
            let is_marked = matches!(storage.read(MARK), Ok(Some(_)));
            self.refiling = if is_marked { Refiling::Due(Vec::new()) } else { Refiling::Idle };
        }
        match &self.refiling {
            Refiling::Due(more) => {
                let volumes = deal(self.all_lines(storage)?, more);
                let newest = self.newest_volume(storage) as usize;
                let added = newest + 1..volumes.len();
                for number in added.chain((0..=newest).rev()) {
                    volumes
                        .get(number)
                        .unwrap_or(&Volume::empty(number))
                        .write_if_other(storage)?;
                }
                self.waiting.clear();
                (self.last_volume, self.refiling) = (self.newest_volume(storage), Refiling::Done);
            }
            Refiling::Done => {
                // A mark that stays costs only another refiling.
                let _ = storage.rename(MARK, SCRATCH);
                self.refiling = Refiling::Idle;
            }
            Refiling::Unknown | Refiling::Idle => {}
        }
        Ok(())
    }

    /// The lines of every volume, and then one for each game that waits.
    pub(super) fn all_lines(&self, storage: &dyn Storage) -> io::Result<Vec<Line>> {
        let mut waiting = Volume::empty(0);
        self.waiting.iter().try_for_each(|finished| waiting.push(finished))?;
        let (mut lines, mut time) = (Vec::new(), i64::MIN);
        for number in 0..=self.newest_volume(storage) {
            lines.extend(Volume::read(storage, number)?.dated_lines(&mut time));
        }
        lines.extend(waiting.dated_lines(&mut time));
        Ok(lines)
    }
}

impl Comparison {
    fn has_news(&self) -> bool {
        !self.new_games.is_empty() || !self.new_lines.is_empty()
    }
}

/// The volumes that hold each line once, and none of them earlier than it first was.
fn deal(lines: Vec<Line>, more: &[Line]) -> Vec<Volume> {
    let (mut seen, mut by_time) = (BTreeSet::new(), BTreeMap::new());
    for (index, line) in lines.iter().chain(more).enumerate() {
        let key = || String::from_utf8_lossy(&line.bytes).into_owned();
        if seen.insert(line.id.clone().unwrap_or_else(key)) {
            by_time.insert((line.time, index), line);
        }
    }
    let (mut volumes, mut filling) = (Vec::new(), 0);
    for line in by_time.into_values() {
        while volumes.get(filling).is_some_and(Volume::is_full) {
            filling += 1;
        }
        let number = filling.max(line.volume as usize);
        volumes.extend((volumes.len()..=number).map(Volume::empty));
        volumes[number].push_line(line.bytes.clone());
    }
    volumes
}
