//! Classic and Rivals against Pepper. The player is always South.

use mancala_engine::{Level, Player, master_is_perfect};
use mancala_protocol::ActivityMode;
use mancala_rules::{Board, Rules, Setup, Side, Variant};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{Change, Computer, Detail, Given, Mode, Organiser, Referee, Seating};
use crate::{
    AppError,
    contest::Contest,
    game_choice::GameChoice,
    history::Players,
    settings::{First, Settings},
    statistics::{Statistics, Tally},
};

/// Her games in play: one of each kind.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pepper {
    pub(super) classic: Slot,
    pub(super) rivals: Slot,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Slot(Option<PepperGame>);

#[derive(Serialize, Deserialize)]
struct PepperGame {
    level: Level,
    /// The setting that chose the opener. A save of version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<First>,
    contest: Contest,
}

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum PepperRequest {
    /// Starts a game against Pepper by the settings: on a Rivals board, or else Classic.
    PlayPepper { board: Option<Board> },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PepperDetail {
    level: Level,
    /// The seeds in pit 1 at the start.
    seeds: u8,
    empty_captures: bool,
    /// She is proved never to spoil a result in this game.
    perfect: bool,
    /// Who was to go first, as the settings put it.
    first: First,
    /// The player's results on this board at this level.
    tally: Option<Tally>,
}

impl Organiser<PepperRequest> for Pepper {
    fn serve(&mut self, request: PepperRequest, given: &Given) -> Result<Change, AppError> {
        let PepperRequest::PlayPepper { board } = request;
        let (mode, slot, choice) = match board {
            Some(board) => (Mode::Rivals, &mut self.rivals, GameChoice::Rivals { board }),
            None => (Mode::Classic, &mut self.classic, classic(given.settings)),
        };
        slot.start(|first| choice.setup(first), given);
        Ok(Change::opened(mode))
    }

    fn launch(&mut self, _save: &Value, given: &Given) {
        if self.classic.0.is_none() {
            self.classic.start(|first| classic(given.settings).setup(first), given);
        }
    }
}

fn classic(&Settings { seeds, empty_captures, .. }: &Settings) -> GameChoice {
    GameChoice::Classic { seeds, empty_captures }
}

impl Slot {
    /// Replaces the game, at the level and with the opener that the settings now ask for.
    fn start(&mut self, setup: impl Fn(Side) -> Setup, given: &Given) {
        let settings = given.settings;
        let last_opener = self.0.as_ref().and_then(PepperGame::opener);
        let opener = match settings.first {
            First::You => Side::South,
            First::Pepper => Side::North,
            First::TakeTurns => last_opener.map_or(Side::South, |side| !side),
        };
        let contest = Contest::new(setup(opener), given.new_seed());
        self.0 = Some(PepperGame { level: settings.level, first: Some(settings.first), contest });
    }
}

impl PepperGame {
    fn opener(&self) -> Option<Side> {
        self.contest.game().start().turn()
    }

    fn first(&self) -> First {
        let she_opened = self.opener() == Some(Side::North);
        self.first.unwrap_or(if she_opened { First::Pepper } else { First::You })
    }

    /// The page draws an ending only once it has arrived, so this is the tally with it counted.
    fn tally(&self, statistics: &Statistics) -> Option<Tally> {
        let to_come = self.contest.has_unseen_ending().then(|| {
            let mut statistics = statistics.clone();
            statistics.count(&self.contest, self.level);
            statistics
        });
        to_come.as_ref().unwrap_or(statistics).get(self.contest.game().setup(), self.level).cloned()
    }
}

impl Referee for Slot {
    fn seating(&self) -> Option<Seating<'_>> {
        Some(Seating::at(self.contest()?, Seating::SOUTH))
    }

    fn detail(&self, given: &Given) -> Option<Detail> {
        let own = self.0.as_ref()?;
        let game = own.contest.game();
        let is_solved = |rules| master_is_perfect(rules, game.start());
        Some(Detail::Pepper(PepperDetail {
            level: own.level,
            seeds: game.start().row(Side::South)[0],
            empty_captures: game.variant().kalah().is_some_and(Rules::captures_empty),
            perfect: own.level == Level::Master && game.variant().kalah().is_some_and(is_solved),
            first: own.first(),
            tally: own.tally(given.statistics),
        }))
    }

    fn contest(&self) -> Option<&Contest> {
        Some(&self.0.as_ref()?.contest)
    }

    fn contest_mut(&mut self) -> Option<&mut Contest> {
        Some(&mut self.0.as_mut()?.contest)
    }

    fn players(&self) -> Option<Players> {
        Some(Players::Pepper { level: self.0.as_ref()?.level })
    }

    fn tracked_as(&self) -> Option<ActivityMode> {
        let rules = self.contest()?.game().variant().kalah()?;
        Some(if rules == Rules::Rivals { ActivityMode::Rivals } else { ActivityMode::Classic })
    }

    fn play_again(&mut self, given: &Given) -> Result<Change, AppError> {
        let last = *self.contest().ok_or(AppError::NoGame)?.game().setup();
        let next = |first| match (last.variant(), last.board()) {
            (_, Some(board)) => Setup::of_board(board, first),
            (Variant::Kalah(Rules::Kalah | Rules::KalahEmpty), _) => {
                classic(given.settings).setup(first)
            }
            (variant, _) => Setup::usual(variant, first),
        };
        self.start(next, given);
        Ok(Change::opened(given.on_board))
    }

    fn computer(&self) -> Option<Computer> {
        let game = self.0.as_ref()?;
        Some(Computer { player: Player::Level(game.level), seed: game.contest.move_seed() })
    }
}
