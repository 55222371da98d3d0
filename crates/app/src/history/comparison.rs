//! How a backup's history differs from the device's.

use std::{collections::BTreeSet, io};

use mancala_engine::Strength;
use mancala_rules::{Outcome, Setup, Side};

use super::{
    Finished, History, Players,
    volume::{Entry, Line, Volume},
};
use crate::{Storage, contest::Contest};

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
    /// The ids of the backup's other lines, which are mostly of deleted games.
    stubs_there: BTreeSet<String>,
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
                    names_here.insert(game.name());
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
                found.stubs_there.extend(line.id.clone());
                found
                    .new_lines
                    .extend(line.id.clone().is_some_and(|id| ids.insert(id)).then_some(line));
                continue;
            };
            let name = game.name();
            let is_new = !names_here.contains(&name) && !game.is_among(&erased);
            let spare_id = game.is_first_ending().then(|| game.foreign_id());
            if names_there.insert(name)
                && is_new
                && let Some(id) =
                    [&game.id].into_iter().chain(&spare_id).find(|&id| ids.insert(id.clone()))
            {
                found.count(&game, Held::There);
                found.new_games.push(Finished { id: id.clone(), ..(*game).clone() });
            }
            found.games_there.push(*game);
        }
        for game in &games_here {
            let is_there = names_there.contains(&game.name()) || game.is_among(&found.stubs_there);
            found.count(game, if is_there { Held::Both } else { Held::Here });
        }
        Ok(found)
    }
}

impl Comparison {
    /// Whether `contest` has been on the device's board at an ending, or was over and done with
    /// when a backup brought it.
    pub fn has_ended_here(&self, contest: &Contest) -> bool {
        self.ids_here.contains(&contest.first_id())
    }

    /// The first ending of `contest` in the backup's history.
    pub fn ending_there(&self, contest: &Contest) -> Option<&Finished> {
        let id = contest.first_id();
        // See `take_over`.
        let is_taken_over = |it: &Finished| {
            self.stubs_there.contains(&id) && it.is_first_ending() && it.id.starts_with(&id)
        };
        let is_its = |it: &&Finished| it.id == id || is_taken_over(it);
        self.games_there.iter().filter(is_its).find(|it| it.game.setup() == contest.game().setup())
    }

    /// Notes that `contest` stays in the backup. Its ending then does not count as having been on
    /// this board, so a later restore still brings its match or its series.
    pub fn leave_out(&mut self, contest: &Contest) {
        let id = contest.first_id();
        if let Some(ending) = self.new_games.iter_mut().find(|it| it.id == id) {
            ending.id = ending.foreign_id();
        }
        self.new_lines.retain(|line| line.id.as_ref() != Some(&id));
    }

    /// Notes that `contest` comes to the board. If it was left out before, a stub takes its id, so
    /// that it is not brought again once it has been played on.
    pub fn take_over(&mut self, contest: &Contest) {
        let id = contest.first_id();
        let is_due = self.has_ended_here(contest) || self.new_games.iter().any(|it| it.id == id);
        if !is_due && self.ending_there(contest).is_some() {
            self.new_lines.push(Line::erased(id));
        }
    }

    fn count(&mut self, finished: &Finished, held: Held) {
        let Finished { ended, players: Players::Pepper(level), game, .. } = finished else {
            return;
        };
        if finished.is_first_ending()
            && Side::BOTH.iter().all(|&side| game.start().store(side) == 0)
        {
            let (setup, strength, outcome) = (*game.setup(), (*level).into(), finished.outcome());
            // What both sides have was played before they parted.
            let order = |ended: i64, held: Held| (ended, held != Held::Both);
            let place =
                self.results.partition_point(|it| order(it.ended, it.held) <= order(*ended, held));
            self.results.insert(place, Counted { setup, strength, outcome, ended: *ended, held });
        }
    }
}
