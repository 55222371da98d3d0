use std::collections::BTreeMap;

use mancala_engine::{Boss, Style};
use mancala_rules::Board;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::feat::{Feat, MOST_STARS};

/// The most stars won from each beaten boss. They are never taken away.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct BossProgress(BTreeMap<Boss, u8>);

/// One boss on the ladder.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Rung {
    boss: Boss,
    #[serde(rename = "layout")]
    board: Board,
    style: Style,
    feat: Feat,
    stars: u8,
    locked: bool,
}

impl BossProgress {
    fn best(&self, boss: Boss) -> u8 {
        self.0.get(&boss).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    /// Keeps `stars` if they are the best so far.
    pub fn award(&mut self, boss: Boss, stars: u8) {
        if stars > self.best(boss) {
            self.0.insert(boss, stars.min(MOST_STARS));
        }
    }

    /// The boss who must be beaten before `boss` can be played, if one must.
    pub fn barred_by(&self, boss: Boss) -> Option<Boss> {
        let before = Boss::ALL.into_iter().rfind(|&other| other < boss)?;
        (self.best(before) == 0 && self.best(boss) == 0).then_some(before)
    }

    pub fn ladder(&self) -> Vec<Rung> {
        let rung = |boss: Boss| Rung {
            boss,
            board: boss.board(),
            style: boss.style(),
            feat: Feat::of(boss),
            stars: self.best(boss),
            locked: self.barred_by(boss).is_some(),
        };
        Boss::ALL.map(rung).into()
    }

    /// The stars of each beaten boss by name, as an account keeps them.
    pub fn stars(&self) -> BTreeMap<String, u8> {
        let beaten = Boss::ALL.into_iter().filter(|&boss| self.best(boss) > 0);
        // Collecting would bring in a sort, which the browser would have to download.
        let mut stars = BTreeMap::new();
        stars.extend(beaten.map(|boss| (boss.name().to_owned(), self.best(boss))));
        stars
    }

    /// Takes in an account's stars. Bosses that this version lacks are passed over.
    pub fn merge(&mut self, stars: &BTreeMap<String, u8>) {
        for boss in Boss::ALL {
            self.award(boss, stars.get(boss.name()).copied().unwrap_or(0));
        }
    }
}
