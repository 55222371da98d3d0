//! How a backup's history differs from the device's.

use std::{collections::BTreeSet, io};

use mancala_engine::Strength;
use mancala_rules::{Outcome, Setup, Side};

use super::{
    Finished, History, Players,
    volume::{Entry, Line, Volume},
};
use crate::{Storage, contest::Contest, digest::digest};

#[derive(Default)]
pub(crate) struct Comparison {
    /// The results that either side has, as far as statistics count them. The oldest is first.
    pub results: Vec<Counted>,
    /// How many of the device's games have been deleted.
    pub erased_here: u32,
    /// Those that the device lacks, each under an id that is free there.
    pub(super) new_games: Vec<Finished>,
    /// The same of the deleted games' stubs, and of the lines of a newer version.
    pub(super) new_lines: Vec<Line>,
    ids_here: BTreeSet<String>,
    games_there: Vec<Finished>,
}

/// A first ending against Pepper, with no head start.
pub(crate) struct Counted {
    pub setup: Setup,
    pub strength: Strength,
    pub outcome: Outcome,
    pub ended: i64,
    pub held: Held,
}

/// Which history has a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Held {
    Here,
    There,
    Both,
}

impl History {
    /// Every line that names a game, and one for each game that waits.
    pub fn lines(&self, storage: &dyn Storage) -> io::Result<Vec<Vec<u8>>> {
        let (mut ids, mut lines) = (BTreeSet::new(), Vec::new());
        for Line { id, bytes, .. } in self.all_lines(storage)? {
            lines.extend(id.is_some_and(|id| ids.insert(id)).then_some(bytes));
        }
        Ok(lines)
    }

    pub fn compare(&self, storage: &dyn Storage, theirs: Vec<Vec<u8>>) -> io::Result<Comparison> {
        let mut found = Comparison::default();
        let (mut games_here, mut erased) = (Vec::new(), BTreeSet::new());
        let (mut names_here, mut names_there) = (BTreeSet::new(), BTreeSet::new());
        for (entry, line) in Volume::of(self.lines(storage)?).entries() {
            match entry {
                Entry::Game(game) => {
                    names_here.insert(name_of(&game));
                    games_here.push(*game);
                }
                Entry::Erased => erased.extend(line.id.clone()),
                Entry::Unreadable => {}
            }
            found.ids_here.extend(line.id);
        }
        found.erased_here = erased.len() as u32;

        let mut ids = found.ids_here.clone();
        for (entry, line) in Volume::of(theirs).entries() {
            let Entry::Game(game) = entry else {
                // A game that was deleted there is none of the device's alone.
                names_there.extend(line.id.clone());
                found
                    .new_lines
                    .extend(line.id.clone().is_some_and(|id| ids.insert(id)).then_some(line));
                continue;
            };
            let name = name_of(&game);
            let is_new = !names_here.contains(&name) && !erased.contains(&game.id);
            if names_there.insert(name.clone())
                && is_new
                && let Some(id) = [&game.id, &name].into_iter().find(|&id| ids.insert(id.clone()))
            {
                found.count(&game, Held::There);
                found.new_games.push(Finished { id: id.clone(), ..(*game).clone() });
            }
            found.games_there.push(*game);
        }
        for game in &games_here {
            let is_there = names_there.contains(&name_of(game)) || names_there.contains(&game.id);
            found.count(game, if is_there { Held::Both } else { Held::Here });
        }
        Ok(found)
    }
}

impl Comparison {
    /// Whether the device's history has an ending of `contest`.
    pub fn has_ended_here(&self, contest: &Contest) -> bool {
        self.ids_here.contains(&contest.first_id())
    }

    /// The first ending of `contest` in the backup's history.
    pub fn ending_there(&self, contest: &Contest) -> Option<&Finished> {
        let id = contest.first_id();
        self.games_there.iter().find(|it| it.id == id && it.game.setup() == contest.game().setup())
    }

    fn count(&mut self, finished: &Finished, held: Held) {
        let Finished { id, ended, players: Players::Pepper(level), game, .. } = finished else {
            return;
        };
        if !id.contains('-') && Side::BOTH.iter().all(|&side| game.start().store(side) == 0) {
            let (setup, strength, outcome) = (*game.setup(), (*level).into(), finished.outcome());
            // What both sides have was played before they parted.
            let order = |ended: i64, held: Held| (ended, held != Held::Both);
            let place =
                self.results.partition_point(|it| order(it.ended, it.held) <= order(*ended, held));
            self.results.insert(place, Counted { setup, strength, outcome, ended: *ended, held });
        }
    }
}

/// The same for the same game on any device. An id is not enough: a game in play that two devices
/// have may end one way on each.
fn name_of(Finished { id, game, .. }: &Finished) -> String {
    match id.split('-').next() {
        Some("online" | "friend") | None => id.clone(),
        Some(seed) => {
            format!("{seed}-{:08x}", digest(game.moves().iter().map(|made| made.pit.number())))
        }
    }
}
