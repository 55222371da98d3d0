//! What the page is given to draw. It holds every fact that needs a rule to work out.

use mancala_engine::Boss;
use mancala_rules::{Board, EndReason, Game, Pit, Place, Position, Rules, Side, Step};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    contest::Contest,
    endings,
    hint::HintState,
    modes::{Detail, Mode, bosses::Rung, review},
    notice::Notice,
    online::OnlineView,
    settings::Settings,
    state::State,
    statistics::Statistics,
};

/// One message to the page: play `steps`, then draw `view`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Update {
    pub revision: u32,
    /// The board changed other than by a move: drop whatever is being played or waits to be.
    pub jump: bool,
    pub steps: Vec<Step>,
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
    /// The player has neither finished a game against Pepper nor opened the tutorial.
    is_newcomer: bool,
    bosses: Vec<Rung>,
    /// Whom Boss Battle's game is against, on the board or off it.
    boss_in_play: Option<Boss>,
    notices: Vec<Notice>,
    online: OnlineView,
}

/// The game on the board.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    mode: Mode,
    detail: Detail,
    rules: Rules,
    /// The Rivals board, if the game began as one.
    layout: Option<Board>,
    board: BoardView,
    /// The sides played by people at this device.
    people: Vec<Side>,
    near: Side,
    sowings: usize,
    /// The pits of the last mover's unbroken run, in order.
    last_run: Vec<Place>,
    ending: Option<Ending>,
    /// Another ending of this game was shown before this one.
    already_counted: bool,
    awaits_person: bool,
    can_undo: bool,
    can_hint: bool,
    can_review: bool,
    hint: HintState,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameInPlay {
    mode: Mode,
    /// Replacing it would cost the player moves, or an ending left unseen for another mode.
    in_progress: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardView {
    variant: Rules,
    counters: Counters,
    rows: Pair<Vec<u8>>,
    stores: Pair<u8>,
    turn: Option<Side>,
    target: Option<u8>,
    /// The legal moves of `turn`.
    moves: Vec<MoveView>,
}

/// What a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Counters {
    Seeds,
    Pearls,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MoveView {
    pit: Pit,
    landing: Place,
    free_turn: bool,
    captured: u8,
    /// The places that its capture empties.
    takes: Vec<Place>,
    ends: bool,
}

/// How the seeds ended a game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ending {
    reason: EndReason,
    winner: Option<Side>,
    /// The pearls that a race left on the board.
    left: u8,
    swept: Option<Swept>,
}

/// The seeds that Classic's last move left in a row, which went to its owner's store.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Swept {
    side: Side,
    seeds: u8,
}

/// A Rivals board as it starts.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardCard {
    layout: Board,
    board: BoardView,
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
    pub(crate) fn of(state: &State) -> View {
        let games = Mode::ALL.iter().filter_map(|&mode| {
            let unfinished = mode.referee().table(state)?.in_progress;
            Some(GameInPlay {
                mode,
                in_progress: unfinished || endings::awaits_return(state, mode),
            })
        });
        View {
            table: TableView::of(state),
            games: games.collect(),
            settings: state.settings.clone(),
            statistics: state.saved.statistics.clone(),
            is_newcomer: state.saved.statistics.is_empty()
                && !state.saved.statistics_reset
                && state.saved.tutorial.is_none(),
            bosses: state.saved.boss_stars.ladder(),
            boss_in_play: state.saved.boss.as_ref().map(|game| game.boss),
            notices: state.notices.clone(),
            online: OnlineView::of(&state.online),
        }
    }
}

impl TableView {
    fn of(state: &State) -> TableView {
        let table = state.table();
        let game = table.game;
        let contest = state.mode().referee().contest(&state.saved);
        TableView {
            mode: state.mode(),
            rules: game.rules(),
            layout: layout(game),
            board: BoardView::of(game.rules(), game.position()),
            people: table.people.to_vec(),
            near: table.near,
            sowings: game.sowings().len(),
            last_run: last_run(game),
            ending: Ending::of(game),
            already_counted: contest.is_some_and(Contest::has_counted_before),
            awaits_person: table.awaits_person(),
            can_undo: table.can_undo,
            can_hint: table.can_hint(),
            can_review: review::players_to_review(state).is_some(),
            hint: state.hint,
            detail: table.detail,
        }
    }
}

impl BoardView {
    pub(crate) fn of(rules: Rules, position: &Position) -> BoardView {
        let moves = rules.sowings(position).map(|sowing| MoveView {
            pit: sowing.pit,
            landing: sowing.landing,
            free_turn: sowing.free_turn,
            captured: sowing.captured,
            takes: match sowing.landing {
                Place::Pit(side, pit) if sowing.captured > 0 => {
                    vec![sowing.landing, Place::Pit(!side, position.across(pit))]
                }
                _ => Vec::new(),
            },
            ends: sowing.end.is_some(),
        });
        BoardView {
            variant: rules,
            counters: if rules == Rules::Rivals { Counters::Pearls } else { Counters::Seeds },
            rows: Pair::from_fn(|side| position.row(side).to_vec()),
            stores: Pair::from_fn(|side| position.store(side)),
            turn: position.turn(),
            target: rules.target(position),
            moves: moves.collect(),
        }
    }
}

impl Ending {
    fn of(game: &Game) -> Option<Ending> {
        let (position, (last, earlier)) = (game.position(), game.sowings().split_last()?);
        let reason = last.end?;
        let (_, steps) =
            game.rules().play_steps(game.position_after(earlier.len()), last.pit).ok()?;
        let swept = steps.into_iter().find_map(|step| match step {
            Step::Sweep { side, seeds } if seeds > 0 => Some(Swept { side, seeds }),
            _ => None,
        });
        Some(Ending {
            reason,
            swept,
            winner: Side::BOTH.into_iter().find(|&side| position.margin(side) > 0),
            left: position.seeds_in_play(),
        })
    }
}

impl BoardCard {
    pub(crate) fn all() -> Vec<BoardCard> {
        let card = |layout: Board| BoardCard {
            layout,
            board: BoardView::of(Rules::Rivals, &layout.start(Side::South)),
        };
        Board::ALL.map(card).into()
    }
}

/// The Rivals board with as many pits and pearls as `game` has.
pub(crate) fn layout(game: &Game) -> Option<Board> {
    let shape = |position: &Position| (position.pits(), position.total_seeds());
    let fits = |board: &Board| shape(&board.start(Side::South)) == shape(game.start());
    Board::ALL.into_iter().find(fits).filter(|_| game.rules().is_race())
}

fn last_run(game: &Game) -> Vec<Place> {
    let run = game.sowings().chunk_by(|one, next| one.side == next.side).next_back();
    run.unwrap_or_default().iter().map(|sowing| Place::Pit(sowing.side, sowing.pit)).collect()
}
