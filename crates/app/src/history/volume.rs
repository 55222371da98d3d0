use std::io;

use serde::{Deserialize, Serialize};

use super::{Finished, Players};
use crate::{Storage, released};

/// Where a volume is written before it takes its name.
pub(super) const SCRATCH: &str = "history/new.jsonl";
const GAMES_A_VOLUME: usize = 100;
/// The versions of a line. Each game is written in the first that can hold it, and a line of any
/// other version is kept as it is, and not shown.
const PLAIN: u32 = 1;
/// A game with an owner, which a reader of the first version would list for every account.
const OWNED: u32 = 2;
/// A game outside the Kalah family.
const ANY_VARIANT: u32 = 3;
/// A game with a friend.
const WITH_A_FRIEND: u32 = 4;
/// A game against Pepper at a strength that has no name.
const ANY_STRENGTH: u32 = 5;

/// One file of the history: a line of JSON for each game, in the order of filing.
///
/// Lines are read apart and written back as they were, so damage to one costs no other and is
/// never made worse. A blank line follows each, so that one bad byte cannot join two.
pub(super) struct Volume {
    pub number: u32,
    lines: Vec<Vec<u8>>,
}

/// A line, away from its volume.
#[derive(Debug)]
pub(super) struct Line {
    pub bytes: Vec<u8>,
    /// `None` if not even that can be read.
    pub id: Option<String>,
    /// When its game ended or, if it does not say, the game before it.
    pub time: i64,
    /// Where it was.
    pub volume: u32,
}

impl Line {
    /// What keeps `id` taken, with no game.
    pub fn erased(id: String) -> Line {
        let stub = Stub { version: PLAIN, id, erased: true, ended: None };
        let bytes = serde_json::to_vec(&stub).expect("a stub is plain data");
        Line { bytes, id: Some(stub.id), time: i64::MAX, volume: 0 }
    }
}

pub(super) enum Entry {
    Game(Box<Finished>),
    Erased,
    Unreadable,
}

/// What every line holds. An erased game leaves this much, so that it cannot be filed again.
#[derive(Serialize, Deserialize)]
struct Stub {
    version: u32,
    id: String,
    #[serde(default)]
    erased: bool,
    #[serde(skip_serializing)]
    ended: Option<i64>,
}

#[derive(Serialize)]
struct Written<'a> {
    version: u32,
    #[serde(flatten)]
    finished: &'a Finished,
}

impl Written<'_> {
    fn of(finished: &Finished) -> Written<'_> {
        let version = match (finished.game.variant().kalah(), &finished.owner) {
            _ if matches!(finished.players, Players::Pepper(it) if it.strength.is_some()) => {
                ANY_STRENGTH
            }
            _ if matches!(finished.players, Players::Friend { .. }) => WITH_A_FRIEND,
            (None, _) => ANY_VARIANT,
            (_, Some(_)) => OWNED,
            (_, None) => PLAIN,
        };
        Written { version, finished }
    }
}

impl Volume {
    fn name(number: u32) -> String {
        format!("history/{number:06}.jsonl")
    }

    pub fn empty(number: usize) -> Volume {
        Volume { number: number as u32, lines: Vec::new() }
    }

    /// Lines that are in no file, to be read as those of a volume are.
    pub fn of(lines: Vec<Vec<u8>>) -> Volume {
        Volume { number: 0, lines }
    }

    /// One file that is lost or unreadable counts, so that those after it are found.
    pub fn exists(storage: &dyn Storage, number: u32) -> bool {
        let is_there = |number| matches!(storage.read(&Volume::name(number)), Ok(Some(_)));
        is_there(number) || is_there(number + 1)
    }

    /// Empty if there is no such file.
    pub fn read(storage: &dyn Storage, number: u32) -> io::Result<Volume> {
        let bytes = storage.read(&Volume::name(number))?.unwrap_or_default();
        let lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        Ok(Volume { number, lines: lines.map(Vec::from).collect() })
    }

    pub fn write(&self, storage: &dyn Storage) -> io::Result<()> {
        let bytes: Vec<u8> =
            self.lines.iter().flat_map(|line| [line, &b"\n\n"[..]].concat()).collect();
        storage.write(SCRATCH, &bytes)?;
        storage.rename(SCRATCH, &Volume::name(self.number))
    }

    pub fn write_if_other(&self, storage: &dyn Storage) -> io::Result<()> {
        let is_same = Volume::read(storage, self.number)?.lines == self.lines;
        if is_same && !self.lines.is_empty() { Ok(()) } else { self.write(storage) }
    }

    /// `time` is that of the line before the first, and is left at the last one's.
    pub fn dated_lines(&self, time: &mut i64) -> Vec<Line> {
        let line = |(index, bytes): (usize, &Vec<u8>)| {
            let (id, ended) = self.stub(index).map(|stub| (stub.id, stub.ended)).unzip();
            *time = ended.flatten().unwrap_or(*time);
            Line { bytes: bytes.clone(), id, time: *time, volume: self.number }
        };
        self.lines.iter().enumerate().map(line).collect()
    }

    pub fn entries(&self) -> Vec<(Entry, Line)> {
        let (entries, mut time) = ((0..self.len()).map(|index| self.entry(index)), i64::MIN);
        entries.zip(self.dated_lines(&mut time)).collect()
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= GAMES_A_VOLUME
    }

    pub fn entry(&self, index: usize) -> Entry {
        match self.stub(index) {
            Some(Stub { version: PLAIN..=ANY_STRENGTH, erased: true, .. }) => Entry::Erased,
            Some(Stub { version: PLAIN..=ANY_STRENGTH, .. }) => self
                .game(index)
                .filter(Finished::is_whole)
                .map_or(Entry::Unreadable, |finished| Entry::Game(Box::new(finished))),
            _ => Entry::Unreadable,
        }
    }

    /// Lines are not rewritten, so those of the release are migrated each time that they are read.
    fn game(&self, index: usize) -> Option<Finished> {
        let finished: Finished = serde_json::from_slice(&self.lines[index]).ok()?;
        Some(Finished { game: released::with_board(finished.game), ..finished })
    }

    /// When each of its games ended.
    pub fn times(&self) -> impl Iterator<Item = i64> {
        (0..self.len()).filter_map(|index| self.stub(index)?.ended)
    }

    /// Whether the game is here, or was erased from here.
    pub fn holds(&self, finished: &Finished) -> bool {
        let unowned = finished.unowned_id().and_then(|id| self.index_of(id));
        self.index_of(&finished.id).is_some()
            || unowned.is_some_and(|index| matches!(self.entry(index), Entry::Erased))
            || !finished.is_first_ending() && self.index_of(&finished.foreign_id()).is_some()
    }

    pub fn find(&self, id: &str) -> Option<Finished> {
        match self.entry(self.index_of(id)?) {
            Entry::Game(finished) => Some(*finished),
            _ => None,
        }
    }

    pub fn push(&mut self, finished: &Finished) -> io::Result<()> {
        self.lines.push(serde_json::to_vec(&Written::of(finished))?);
        Ok(())
    }

    pub fn push_line(&mut self, line: Vec<u8>) {
        self.lines.push(line);
    }

    /// Runs `change` on every online game that can be read. False if it changed none.
    pub fn amend(&mut self, change: &mut impl FnMut(&mut Finished)) -> io::Result<bool> {
        let mut changed = false;
        for index in 0..self.len() {
            // Reading a game replays it, so the others are passed over by their id.
            if !self.stub(index).is_some_and(|stub| stub.id.starts_with("online-")) {
                continue;
            }
            let Entry::Game(before) = self.entry(index) else { continue };
            let mut after = before.clone();
            change(&mut after);
            if after != before {
                self.lines[index] = serde_json::to_vec(&Written::of(&after))?;
                changed = true;
            }
        }
        Ok(changed)
    }

    /// False if the game is not here.
    pub fn erase(&mut self, id: &str) -> io::Result<bool> {
        let Some(index) = self.index_of(id) else { return Ok(false) };
        self.lines[index] = Line::erased(id.into()).bytes;
        Ok(true)
    }

    fn stub(&self, index: usize) -> Option<Stub> {
        serde_json::from_slice(&self.lines[index]).ok()
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        (0..self.len()).rfind(|&index| self.stub(index).is_some_and(|stub| stub.id == id))
    }
}
