//! What the page is given to draw. It holds every fact that needs a rule to work out.

mod board;
mod game;
mod wrong_move;

use mancala_rules::{Motion, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use board::{BoardCard, BoardView};
pub(crate) use game::HintState;
use game::TableView;
pub(crate) use wrong_move::WrongMove;

use crate::{
    household::HouseholdView,
    modes::{Given, Mode, Summaries},
    notice::Notice,
    ratings::RatingView,
    released,
    settings::Settings,
    statistics::Statistics,
    storage::Saved,
};

/// One message to the page: play `steps`, then draw `view`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Update {
    pub revision: u32,
    /// The board changed other than by a move: drop whatever is being played or waits to be.
    pub jump: bool,
    #[serde(serialize_with = "released::write_steps")]
    #[ts(as = "Vec<Motion>")]
    pub steps: Vec<Motion>,
    pub view: View,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    table: TableView,
    /// Each mode that has a game.
    games: Vec<GameInPlay>,
    settings: Settings,
    statistics: Statistics,
    ratings: Vec<RatingView>,
    /// The player has neither finished a game against Pepper nor opened the tutorial.
    is_newcomer: bool,
    notices: Vec<Notice>,
    household: HouseholdView,
    #[serde(flatten)]
    summaries: Summaries,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameInPlay {
    mode: Mode,
    /// Replacing it would cost the player moves, a match's score, or an ending left unseen for
    /// another mode.
    in_progress: bool,
}

/// Something of South's and of North's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Pair<T> {
    pub s: T,
    pub n: T,
}

impl<T> Pair<T> {
    pub(crate) fn from_fn(mut of: impl FnMut(Side) -> T) -> Pair<T> {
        Pair { s: of(Side::South), n: of(Side::North) }
    }
}

impl View {
    pub(crate) fn of(
        saved: &Saved,
        given: &Given,
        hint: HintState,
        notices: &[Notice],
        household: HouseholdView,
    ) -> View {
        let Saved { common, modes } = saved;
        let games = Mode::ALL.iter().filter(|&&mode| modes.has_game(mode)).map(|&mode| {
            let referee = modes.referee(mode);
            // On the board, only the page knows whether it has shown the ending yet.
            let in_progress = if mode == given.on_board {
                referee.is_in_progress()
            } else {
                referee.is_under_way()
            };
            GameInPlay { mode, in_progress }
        });
        View {
            table: TableView::of(modes, given, hint),
            games: games.collect(),
            settings: given.settings.clone(),
            statistics: common.statistics.clone(),
            ratings: common.ratings.views(),
            is_newcomer: common.statistics.is_empty()
                && !common.statistics_reset
                && !modes.has_game(Mode::Tutorial),
            notices: notices.to_vec(),
            household,
            summaries: modes.summaries(),
        }
    }
}
