use mancala_engine::Reason;
use mancala_rules::{Board, Ending, Motion, Outcome, Pit, Place, Side, Variant, VariantGame};
use serde::Serialize;
use ts_rs::TS;

use super::BoardView;
use crate::{
    contest::Contest,
    modes::{Detail, Given, Mode, Modes},
};

/// The game on the board, and what stands round it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    mode: Mode,
    detail: Detail,
    rules: Variant,
    /// The Rivals board, if the game began as one.
    #[serde(rename = "layout")]
    named_board: Option<Board>,
    board: BoardView,
    /// The sides played by people at this device.
    people: Vec<Side>,
    near: Side,
    sowings: usize,
    /// The pits of the last mover's unbroken run, in order.
    last_run: Vec<Place>,
    ending: Option<EndingView>,
    /// Another ending of this game was shown before this one.
    already_counted: bool,
    awaits_person: bool,
    can_undo: bool,
    can_hint: bool,
    can_review: bool,
    hint: HintState,
}

/// The hint for the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HintState {
    None,
    Searching,
    Found { pit: Pit, reason: Reason, proved: Option<Outcome> },
}

/// How the seeds ended a game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EndingView {
    reason: Ending,
    winner: Option<Side>,
    /// The counters that a race left on the board.
    left: u8,
    /// What the other row held, if an empty row ended the game.
    swept: Option<Swept>,
}

/// The seeds that the last move left in `side`'s row, which went to `to`'s store.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Swept {
    side: Side,
    to: Side,
    seeds: u8,
}

impl TableView {
    pub(super) fn of(modes: &Modes, given: &Given, hint: HintState) -> TableView {
        let (referee, seating) = (modes.referee(given.on_board), modes.seating());
        let (game, board) = (seating.game, BoardView::of(seating.game));
        TableView {
            mode: given.on_board,
            detail: referee.detail(given).expect("a mode with a game has its detail"),
            rules: game.variant(),
            named_board: game.setup().board(),
            people: seating.people.to_vec(),
            near: seating.near,
            sowings: game.moves().len(),
            last_run: last_run(game),
            ending: EndingView::of(game, board.winner),
            board,
            already_counted: referee.contest().is_some_and(Contest::has_counted_before),
            awaits_person: seating.awaits_person(),
            can_undo: seating.can_undo,
            can_hint: seating.can_hint(),
            can_review: modes.played().is_some(),
            hint,
        }
    }
}

impl EndingView {
    fn of(game: &VariantGame, winner: Option<Side>) -> Option<EndingView> {
        let (last, earlier) = game.moves().split_last()?;
        let reason = last.end?;
        // Played without the moves before it, a repetition sweeps nothing.
        let before = game.position_after(earlier.len());
        let (_, steps) = game.variant().play_motions(before, last.pit).ok()?;
        let swept = steps.into_iter().find_map(|step| match step {
            Motion::Sweep { side, to, seeds } => Some(Swept { side, to, seeds }),
            _ => None,
        });
        Some(EndingView { reason, winner, left: game.position().seeds_in_play(), swept })
    }
}

fn last_run(game: &VariantGame) -> Vec<Place> {
    let run = game.moves().chunk_by(|one, next| one.side == next.side).next_back();
    run.unwrap_or_default().iter().map(|made| Place::Pit(made.side, made.pit)).collect()
}
