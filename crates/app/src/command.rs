use mancala_engine::Boss;
use mancala_rules::{Board, Pit, RecordError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{
    AppError,
    guide::{self, Example},
    hint,
    history::{HistoryPage, HistoryRequest},
    modes::{
        Mode, bosses, pepper,
        puzzles::{PuzzleRequest, PuzzleShelf},
        review::ReviewRequest,
        tutorial,
        two_players::{self, Layout},
    },
    online::OnlineRequest,
    state::State,
    statistics::Statistics,
    view::{BoardCard, Pair},
};

/// Everything that the page can ask for.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Command {
    /// Sows a pit of the position that was on screen at `revision`.
    Sow {
        pit: Pit,
        revision: u32,
    },
    /// It carries no revision, so that two quick presses undo twice.
    Undo,
    Hint {
        revision: u32,
    },
    /// Puts a mode's game in play back on the board.
    OpenMode {
        mode: Mode,
    },
    /// Starts a game against Pepper by the settings: on a Rivals board, or else Classic.
    PlayPepper {
        board: Option<Board>,
    },
    PlayBoss {
        boss: Boss,
    },
    PlayTwoPlayers {
        layout: Layout,
        names: Pair<String>,
    },
    /// Starts another game like the one on the board.
    PlayAgain,
    StartTutorial,
    /// After a lesson's move: the next lesson, or another try.
    ContinueTutorial,
    ListBoards,
    ListExamples,
    History {
        request: HistoryRequest,
    },
    Review {
        request: ReviewRequest,
    },
    Puzzle {
        request: PuzzleRequest,
    },
    ChangeSettings {
        #[ts(type = "Partial<Settings>")]
        changes: Map<String, Value>,
    },
    /// A later update carries its answer, under the same `ticket`.
    Online {
        request: OnlineRequest,
        ticket: u32,
    },
    ResetStatistics,
    DismissNotices,
    /// The app has gone to the background.
    Pause,
    Resume,
}

/// The answer to a command. Changes of state are not here: they arrive as updates.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reply {
    Done,
    Boards { boards: Vec<BoardCard> },
    Examples { examples: Vec<Example> },
    History { page: HistoryPage },
    Record { text: String },
    BadRecord { error: RecordError },
    Puzzles { shelf: PuzzleShelf },
}

impl Command {
    pub(crate) fn run(self, state: &mut State) -> Result<Reply, AppError> {
        match self {
            Command::Sow { pit, revision } => state.sow(pit, revision)?,
            Command::Undo => state.mode().referee().undo(state),
            Command::Hint { revision } => hint::ask(state, revision),
            Command::OpenMode { mode } => state.open_mode(mode)?,
            Command::PlayPepper { board } => pepper::start(state, board)?,
            Command::PlayBoss { boss } => bosses::start(state, boss)?,
            Command::PlayTwoPlayers { layout, names } => two_players::start(state, layout, names)?,
            Command::PlayAgain => state.mode().referee().play_again(state)?,
            Command::StartTutorial => tutorial::start(state)?,
            Command::ContinueTutorial => tutorial::go_on(state)?,
            Command::ListExamples => return Ok(Reply::Examples { examples: guide::examples() }),
            Command::ListBoards => return Ok(Reply::Boards { boards: BoardCard::all() }),
            Command::History { request } => return request.run(state),
            Command::Review { request } => return request.run(state),
            Command::Puzzle { request } => return request.run(state),
            Command::ChangeSettings { changes } => state.settings = state.settings.with(changes)?,
            Command::Online { request, ticket } => request.run(state, ticket),
            Command::ResetStatistics => state.saved.statistics = Statistics::default(),
            Command::DismissNotices => state.notices.retain(|notice| !notice.is_past()),
            Command::Pause => state.set_paused(true),
            Command::Resume => state.set_paused(false),
        }
        Ok(Reply::Done)
    }
}
