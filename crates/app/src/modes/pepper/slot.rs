//! One of Pepper's games in play.

use mancala_engine::{Level, Player, master_is_perfect_in};
use mancala_protocol::ActivityMode;
use mancala_rules::{Rules, Setup, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::classic;
use crate::{
    AppError,
    contest::Contest,
    game_choice::GameChoice,
    history::Players,
    match_of_five::{Match, MatchScore},
    modes::{Change, Computer, Detail, Given, Mode, Referee, Seating},
    settings::{First, Settings},
    statistics::{Statistics, Tally},
    view::BoardView,
};

#[derive(Default, Serialize, Deserialize)]
pub(in crate::modes) struct Slot(Option<PepperGame>);

#[derive(Serialize, Deserialize)]
struct PepperGame {
    level: Level,
    /// The setting that chose the opener. A save of version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<First>,
    contest: Contest,
    #[serde(default, rename = "match", skip_serializing_if = "Option::is_none")]
    in_match: Option<Match>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PepperDetail {
    level: Level,
    /// The seeds in pit 1 at the start.
    seeds: u8,
    empty_captures: bool,
    /// It began from a deal of Avalanche.
    deal: bool,
    /// She is proved never to spoil a result in this game.
    perfect: bool,
    /// Who was to go first, as the settings put it.
    first: First,
    /// The player's results on this board at this level.
    tally: Option<Tally>,
    #[serde(rename = "match")]
    score: Option<MatchScore>,
}

/// One of the app's games, to choose from.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameCard {
    mode: Mode,
    /// What another game would be.
    choice: GameChoice,
    /// How another game would begin. A deal that is yet to be made shows as the even start.
    start: BoardView,
    /// The game in play.
    board: Option<BoardView>,
    /// There is a game or a match to go on with, or an ending to see, by `openMode`.
    in_play: bool,
    /// If the last game was one of a match, be that over or not.
    #[serde(rename = "match")]
    score: Option<MatchScore>,
}

impl Slot {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Replaces the game, and any match that it is part of.
    pub fn start(&mut self, choice: GameChoice, is_match: bool, given: &Given) {
        let in_match = is_match.then(|| Match::new(self.next_opener(given.settings)));
        self.replace(|first, seed| choice.setup(first, seed), in_match, given);
    }

    /// `usual` stands for the choice until one has been made.
    pub fn card(&self, mode: Mode, usual: GameChoice, settings: &Settings) -> GameCard {
        let choice = self.0.as_ref().and_then(|own| own.next_choice(settings)).unwrap_or(usual);
        let in_play = self.contest().filter(|contest| {
            let goes_on = contest.game().position().turn().is_some();
            goes_on || contest.has_unseen_ending() || self.is_mid_match()
        });
        let pictured = if matches!(choice, GameChoice::Avalanche { .. }) { usual } else { choice };
        GameCard {
            mode,
            choice,
            start: BoardView::at_start(pictured.setup(Side::South, 0)),
            board: in_play.map(|contest| BoardView::of(contest.game())),
            in_play: in_play.is_some(),
            score: self.0.as_ref().and_then(PepperGame::score),
        }
    }

    /// The level is the one that the settings now ask for. So is the opener, outside a match.
    fn replace(
        &mut self,
        setup: impl Fn(Side, u32) -> Setup,
        in_match: Option<Match>,
        given: &Given,
    ) {
        let (settings, seed) = (given.settings, given.new_seed());
        let opener = in_match.as_ref().map_or_else(|| self.next_opener(settings), Match::first);
        let contest = Contest::new(setup(opener, seed), seed);
        let (level, first) = (settings.level, Some(settings.first));
        self.0 = Some(PepperGame { level, first, contest, in_match });
    }

    fn next_opener(&self, settings: &Settings) -> Side {
        let last_opener = self.0.as_ref().and_then(PepperGame::opener);
        match settings.first {
            First::You => Side::South,
            First::Pepper => Side::North,
            First::TakeTurns => last_opener.map_or(Side::South, |side| !side),
        }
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

    /// Another game like this one, unless no choice gives its start.
    fn next_choice(&self, settings: &Settings) -> Option<GameChoice> {
        let setup = self.contest.game().setup();
        match (setup.variant(), setup.board()) {
            (_, Some(board)) => Some(GameChoice::Rivals { board }),
            (Variant::Kalah(Rules::Kalah | Rules::KalahEmpty), _) => Some(classic(settings)),
            _ => GameChoice::of(setup),
        }
    }

    fn score(&self) -> Option<MatchScore> {
        Some(self.in_match.as_ref()?.score(&self.contest))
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
        Some(Detail::Pepper(PepperDetail {
            level: own.level,
            seeds: game.start().row(Side::South)[0],
            empty_captures: game.variant().kalah().is_some_and(Rules::captures_empty),
            deal: game.setup().is_deal(),
            perfect: own.level == Level::Master
                && master_is_perfect_in(game.variant(), game.start()),
            first: own.first(),
            tally: own.tally(given.statistics),
            score: own.score(),
        }))
    }

    fn contest(&self) -> Option<&Contest> {
        Some(&self.0.as_ref()?.contest)
    }

    fn contest_mut(&mut self) -> Option<&mut Contest> {
        Some(&mut self.0.as_mut()?.contest)
    }

    fn is_mid_match(&self) -> bool {
        self.0.iter().any(|own| own.in_match.iter().any(|it| it.is_in_progress(&own.contest)))
    }

    fn players(&self) -> Option<Players> {
        Some(Players::Pepper { level: self.0.as_ref()?.level })
    }

    fn tracked_as(&self) -> Option<ActivityMode> {
        let rules = self.contest()?.game().variant().kalah()?;
        Some(if rules == Rules::Rivals { ActivityMode::Rivals } else { ActivityMode::Classic })
    }

    fn play_again(&mut self, given: &Given) -> Result<Change, AppError> {
        let last = self.0.as_ref().ok_or(AppError::NoGame)?;
        let (choice, variant) = (last.next_choice(given.settings), last.contest.game().variant());
        let in_match = last.in_match.as_ref().map(|it| {
            it.after(&last.contest).unwrap_or_else(|| Match::new(self.next_opener(given.settings)))
        });
        let setup = |first, seed| match choice {
            Some(choice) => choice.setup(first, seed),
            None => Setup::usual(variant, first),
        };
        self.replace(setup, in_match, given);
        Ok(Change::opened(given.on_board))
    }

    fn computer(&self) -> Option<Computer> {
        let game = self.0.as_ref()?;
        Some(Computer { player: Player::Level(game.level), seed: game.contest.move_seed() })
    }
}
