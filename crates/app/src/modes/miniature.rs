//! The games that can be gone on with, each as a small board.

use mancala_rules::{Board, VariantGame};
use serde::Serialize;
use ts_rs::TS;

use super::{Mode, Modes};
use crate::view::BoardView;

/// One of a mode's games that is not done with.
pub(crate) struct Unfinished<'a> {
    pub game: &'a VariantGame,
    /// Which it is, in a mode that has several.
    pub key: Option<u32>,
    /// Someone else cannot go on until the player has been there.
    pub waits: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Miniature {
    mode: Mode,
    /// The `id` of a game with a friend, or the `key` of one by message.
    key: Option<u32>,
    #[serde(rename = "layout")]
    named_board: Option<Board>,
    board: BoardView,
    waits: bool,
}

impl Modes {
    /// In the order of the modes, and within one in the order of its own list.
    pub fn miniatures(&self) -> Vec<Miniature> {
        let mut all = Vec::new();
        for &mode in Mode::ALL {
            for Unfinished { game, key, waits } in self.referee(mode).unfinished() {
                let (named_board, board) = (game.setup().board(), BoardView::of(game));
                all.push(Miniature { mode, key, named_board, board, waits });
            }
        }
        all
    }
}
