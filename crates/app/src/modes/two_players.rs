//! Two people at one device.

use mancala_rules::{Board, Pit, Rules, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Detail, Mode, Referee, Table};
use crate::{
    AppError,
    contest::Contest,
    history::{self, Finished, Players},
    settings::Seeds,
    state::State,
    view::Pair,
};

const MAX_NAME_LENGTH: usize = 16;

/// What two players have chosen to play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "game", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Layout {
    Classic { seeds: Seeds, empty_captures: bool },
    Rivals { board: Board },
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct TwoPlayerGame {
    series: TwoPlayersDetail,
    contest: Contest,
}

/// What lasts from a game to its rematch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TwoPlayersDetail {
    layout: Layout,
    names: Pair<String>,
    wins: Pair<u32>,
}

impl TwoPlayersDetail {
    fn players(&self) -> Players {
        let Pair { s, n } = self.names.clone();
        Players::Named { names: Pair { s: Some(s), n: Some(n) } }
    }
}

pub(crate) struct TwoPlayers;

/// Begins a new series of games, South opening.
pub(crate) fn start(
    state: &mut State,
    layout: Layout,
    names: Pair<String>,
) -> Result<(), AppError> {
    let names = Pair { s: checked_name(&names.s)?, n: checked_name(&names.n)? };
    begin(state, TwoPlayersDetail { layout, names, wins: Pair { s: 0, n: 0 } }, Side::South)
}

fn checked_name(name: &str) -> Result<String, AppError> {
    let name = name.trim();
    if !(1..=MAX_NAME_LENGTH).contains(&name.chars().count()) || name.contains(char::is_control) {
        let cause = format!("a name is 1 to {MAX_NAME_LENGTH} characters on one line");
        return Err(AppError::BadInput(cause));
    }
    Ok(name.to_owned())
}

fn begin(state: &mut State, series: TwoPlayersDetail, first: Side) -> Result<(), AppError> {
    let (rules, start) = match series.layout {
        Layout::Classic { seeds, empty_captures } => seeds.classic(empty_captures, first),
        Layout::Rivals { board } => (Rules::Rivals, board.start(first)),
    };
    let contest = Contest::new(rules, start, state.new_seed());
    state.saved.two_players = Some(TwoPlayerGame { series, contest });
    state.open_mode(Mode::TwoPlayers)
}

impl Referee for TwoPlayers {
    fn table<'a>(&self, state: &'a State) -> Option<Table<'a>> {
        let TwoPlayerGame { series, contest } = state.saved.two_players.as_ref()?;
        let table = Table::of(contest, &Side::BOTH, Detail::TwoPlayers(series.clone()));
        Some(Table { allows_hints: false, ..table })
    }

    fn sow(&self, state: &mut State, pit: Pit) -> Result<(), AppError> {
        let TwoPlayerGame { series, contest } =
            state.saved.two_players.as_mut().ok_or(AppError::NoGame)?;
        let sown = contest.sow(pit)?;
        if sown.first_ending {
            let won = |side| u32::from(contest.game().position().margin(side) > 0);
            series.wins.s = series.wins.s.saturating_add(won(Side::South));
            series.wins.n = series.wins.n.saturating_add(won(Side::North));
            let finished = Finished::of(contest, series.players(), state.clock.now());
            history::keep(state, finished);
        }
        state.show(sown.steps);
        Ok(())
    }

    fn players(&self, state: &State) -> Option<Players> {
        Some(state.saved.two_players.as_ref()?.series.players())
    }

    fn undo(&self, state: &mut State) {
        if state.saved.two_players.as_mut().is_some_and(|game| game.contest.undo(&Side::BOTH)) {
            state.jump();
        }
    }

    /// A rematch, which the other player opens.
    fn play_again(&self, state: &mut State) -> Result<(), AppError> {
        let last = state.saved.two_players.as_ref().ok_or(AppError::NoGame)?;
        let first = last.contest.game().start().turn().map_or(Side::South, |side| !side);
        begin(state, last.series.clone(), first)
    }
}
