//! One of Pepper's games in play.

use mancala_engine::Strength;
use mancala_protocol::ActivityMode;
use mancala_rules::{Rules, Setup, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::game::PepperGame;
use crate::{
    AppError,
    contest::Contest,
    game_choice::GameChoice,
    history::Players,
    match_of_five::{Match, MatchScore},
    modes::{Change, Computer, Detail, Given, Mode, Referee, Seating},
    settings::{First, Settings},
    view::BoardView,
};

#[derive(Default, Serialize, Deserialize)]
pub(in crate::modes) struct Slot(Option<PepperGame>);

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
        self.replace(choice, in_match, given);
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

    /// Her strength and the handicap are those that the settings now ask for. So is the opener,
    /// outside a match.
    fn replace(&mut self, choice: GameChoice, in_match: Option<Match>, given: &Given) {
        let (settings, seed) = (given.settings, given.new_seed());
        let opener = in_match.as_ref().map_or_else(|| self.next_opener(settings), Match::first);
        let setup = settings.handicap.given_in(choice.setup(opener, seed));
        let matched = given.ratings.get(setup.variant()).filter(|_| settings.match_me);
        self.0 = Some(PepperGame {
            level: matched.map_or(settings.chosen_strength(), |rating| rating.next).into(),
            first: Some(settings.first),
            contest: Contest::new(setup, seed),
            in_match,
            handicap: (!settings.handicap.is_none()).then_some((settings.handicap, choice)),
        });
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

impl Referee for Slot {
    fn seating(&self) -> Option<Seating<'_>> {
        Some(Seating::at(self.contest()?, Seating::SOUTH))
    }

    fn detail(&self, given: &Given) -> Option<Detail> {
        Some(Detail::Pepper(self.0.as_ref()?.detail(given)))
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
        Some(Players::Pepper(self.0.as_ref()?.level))
    }

    fn counts_against(&self) -> Option<Strength> {
        self.0.as_ref()?.counts_against()
    }

    fn tracked_as(&self) -> Option<ActivityMode> {
        let rules = self.contest()?.game().variant().kalah()?;
        Some(if rules == Rules::Rivals { ActivityMode::Rivals } else { ActivityMode::Classic })
    }

    fn play_again(&mut self, given: &Given) -> Result<Change, AppError> {
        let last = self.0.as_ref().ok_or(AppError::NoGame)?;
        let usual = || GameChoice::of(&Setup::usual(last.contest.game().variant(), Side::South));
        let choice = last.next_choice(given.settings).or_else(usual).ok_or(AppError::NoGame)?;
        let in_match = last.in_match.as_ref().map(|it| {
            it.after(&last.contest).unwrap_or_else(|| Match::new(self.next_opener(given.settings)))
        });
        self.replace(choice, in_match, given);
        Ok(Change::opened(given.on_board))
    }

    fn computer(&self) -> Option<Computer> {
        let game = self.0.as_ref()?;
        Some(Computer { player: Strength::from(game.level).into(), seed: game.contest.move_seed() })
    }
}
