use mancala_rules::{Board, Move, Pit, Place, Rules, Setup, Side, Variant, VariantGame};
use serde::Serialize;
use ts_rs::TS;

use super::Pair;

/// A position, with all that the rules say of it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardView {
    variant: Variant,
    counters: Counters,
    rows: Pair<Vec<u8>>,
    stores: Pair<u8>,
    turn: Option<Side>,
    /// `None` in play, and for a tie.
    pub(super) winner: Option<Side>,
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
    /// The places that its capture takes seeds from, the landing first.
    takes: Vec<Place>,
    ends: bool,
}

/// A Rivals board as it starts.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardCard {
    #[serde(rename = "layout")]
    named_board: Board,
    board: BoardView,
}

impl BoardView {
    /// The position that `game` has reached.
    pub(crate) fn of(game: &VariantGame) -> BoardView {
        let (variant, position) = (game.variant(), game.position());
        let has_won = |&side: &Side| position.turn().is_none() && position.margin(side) > 0;
        BoardView {
            variant,
            counters: match variant {
                Variant::Kalah(Rules::Rivals) => Counters::Pearls,
                _ => Counters::Seeds,
            },
            rows: Pair::from_fn(|side| position.row(side).to_vec()),
            stores: Pair::from_fn(|side| position.store(side)),
            turn: position.turn(),
            winner: Side::BOTH.into_iter().find(has_won),
            target: variant.target(position),
            moves: game.legal_moves().map(MoveView::of).collect(),
        }
    }

    pub(crate) fn at_start(setup: Setup) -> BoardView {
        BoardView::of(&VariantGame::new(setup))
    }
}

impl MoveView {
    fn of(made: Move) -> MoveView {
        MoveView {
            pit: made.pit,
            landing: made.landing,
            free_turn: made.free_turn,
            captured: made.captured,
            takes: made.takes.to_vec(),
            ends: made.end.is_some(),
        }
    }
}

impl BoardCard {
    pub(crate) fn all() -> Vec<BoardCard> {
        let card = |named_board| BoardCard {
            named_board,
            board: BoardView::at_start(Setup::of_board(named_board, Side::South)),
        };
        Board::ALL.map(card).into()
    }
}
