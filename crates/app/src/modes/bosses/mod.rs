//! Boss Battle. The player is South, and always moves first.

mod feat;
mod progress;

use mancala_engine::{Boss, Player};
use mancala_protocol::{ActivityMode, BossStars};
use mancala_rules::{Setup, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Change, Computer, Detail, Given, Mode, Organiser, Referee, Seating, merge::Umpire};
use crate::{AppError, BadInput, contest::Contest, history::Players};
use progress::{BossProgress, Rung};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BossBattle {
    #[serde(rename = "boss")]
    game: Option<BossGame>,
    #[serde(rename = "bossStars")]
    stars: BossProgress,
}

#[derive(Serialize, Deserialize)]
struct BossGame {
    boss: Boss,
    contest: Contest,
}

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum BossRequest {
    /// Replaces the game of Boss Battle with one against `boss`.
    PlayBoss { boss: Boss },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BossDetail {
    boss: Boss,
    /// What this game has earned: none until it is won.
    stars: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BossSummary {
    bosses: Vec<Rung>,
    /// Whom Boss Battle's game is against, on the board or off it.
    boss_in_play: Option<Boss>,
}

impl From<&BossBattle> for BossSummary {
    fn from(battle: &BossBattle) -> BossSummary {
        BossSummary { bosses: battle.stars.ladder(), boss_in_play: battle.boss() }
    }
}

impl BossBattle {
    /// Takes in an account's stars, and answers with the best of both.
    pub fn merge_stars(&mut self, stars: &BossStars) -> BossStars {
        self.stars.merge(stars);
        self.stars.stars()
    }

    pub(super) fn merge(&mut self, theirs: BossBattle, umpire: &mut Umpire) {
        self.stars.merge(&theirs.stars.stars());
        if umpire.prefers(&theirs, self) {
            self.game = theirs.game;
        }
    }

    fn boss(&self) -> Option<Boss> {
        Some(self.game.as_ref()?.boss)
    }

    fn start(&mut self, boss: Boss, given: &Given) -> Result<Change, AppError> {
        if let Some(before) = self.stars.barred_by(boss) {
            return Err(BadInput::BossLocked { boss, before }.into());
        }
        let contest = Contest::new(Setup::of_board(boss.board(), Side::South), given.new_seed());
        self.game = Some(BossGame { boss, contest });
        Ok(Change::opened(Mode::Boss))
    }
}

impl Organiser<BossRequest> for BossBattle {
    fn serve(&mut self, request: BossRequest, given: &Given) -> Result<Change, AppError> {
        let BossRequest::PlayBoss { boss } = request;
        self.start(boss, given)
    }
}

impl Referee for BossBattle {
    fn seating(&self) -> Option<Seating<'_>> {
        Some(Seating::at(self.contest()?, Seating::SOUTH))
    }

    fn detail(&self, _given: &Given) -> Option<Detail> {
        let BossGame { boss, contest } = self.game.as_ref()?;
        Some(Detail::Boss(BossDetail { boss: *boss, stars: feat::stars(*boss, contest) }))
    }

    fn contest(&self) -> Option<&Contest> {
        Some(&self.game.as_ref()?.contest)
    }

    fn contest_mut(&mut self) -> Option<&mut Contest> {
        Some(&mut self.game.as_mut()?.contest)
    }

    /// Not only at the first ending: a loss that is undone and then won is a win with undo.
    fn credit(&mut self, _given: &Given) {
        if let Some(BossGame { boss, contest }) = &self.game {
            self.stars.award(*boss, feat::stars(*boss, contest));
        }
    }

    fn players(&self) -> Option<Players> {
        Some(Players::Boss { boss: self.boss()? })
    }

    fn tracked_as(&self) -> Option<ActivityMode> {
        Some(ActivityMode::Boss)
    }

    fn play_again(&mut self, given: &Given) -> Result<Change, AppError> {
        self.start(self.boss().ok_or(AppError::NoGame)?, given)
    }

    fn computer(&self) -> Option<Computer> {
        Some(Computer {
            player: Player::Boss(self.boss()?).into(),
            seed: self.contest()?.move_seed(),
        })
    }
}
