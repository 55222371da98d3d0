use serde::{Deserialize, Serialize};

use crate::{Board, InvalidPosition, Position, Rules, Side, Variant};

/// The most seeds that a head start moves from one player's row to the other's store.
pub const MAX_HANDICAP: u8 = 6;

/// What a game is played by and from: a variant, a start, and the named board if it has one.
///
/// It is serialised as `{"rules": "rivals", "start": "3,3,3,3/3,3,3,3 0 0 s", "board": "sprint"}`,
/// without `board` if there is none, and checked when read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Setup {
    pub(crate) variant: Variant,
    pub(crate) start: Position,
    pub(crate) board: Option<Board>,
}

/// Why a set-up cannot be on some board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum WrongBoard {
    #[error("{board} is a board of rivals, not of {variant}")]
    Variant { board: Board, variant: Variant },
    #[error("{board} is not a board of {pits} pits a side and {seeds} seeds")]
    Size { board: Board, pits: usize, seeds: u8 },
}

impl Setup {
    /// A game from any position that `variant` takes, on no named board.
    pub fn new(variant: impl Into<Variant>, start: Position) -> Result<Setup, InvalidPosition> {
        let variant = variant.into();
        Ok(Setup { variant, start: variant.checked(&start, start.turn())?, board: None })
    }

    /// A game from the usual start of `variant`.
    pub fn usual(variant: impl Into<Variant>, first: Side) -> Setup {
        match variant.into() {
            Variant::Kalah(Rules::Rivals) => Setup::of_board(Board::Sungka, first),
            variant => Setup { variant, start: variant.start(first), board: None },
        }
    }

    /// A game of Rivals from the start of `board`.
    pub fn of_board(board: Board, first: Side) -> Setup {
        Setup { variant: Rules::Rivals.into(), start: board.start(first), board: Some(board) }
    }

    /// The same set-up, named as a position from a game on `board`.
    pub fn with_board(self, board: Board) -> Result<Setup, WrongBoard> {
        let Setup { variant, start, .. } = self;
        if variant != Rules::Rivals.into() {
            Err(WrongBoard::Variant { board, variant })
        } else if !board.fits(&start) {
            Err(WrongBoard::Size { board, pits: start.pits(), seeds: start.total_seeds() })
        } else {
            Ok(Setup { board: Some(board), ..self })
        }
    }

    /// The same game from another position. It keeps the board's name if the position fits that
    /// board, as any that is reached by play does.
    pub fn with_start(&self, start: Position) -> Result<Setup, InvalidPosition> {
        let board = self.board.filter(|board| board.fits(&start));
        Ok(Setup { board, ..Setup::new(self.variant, start)? })
    }

    /// The same set-up with the seats exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Setup {
        Setup { start: self.start.mirrored(), ..*self }
    }

    /// The rules in force.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The Rivals board that the game began as, or that its start is a position from.
    pub fn board(&self) -> Option<Board> {
        self.board
    }

    /// Checks the parts of a stored set-up.
    pub(crate) fn read(
        variant: Variant,
        start: &str,
        board: Option<Board>,
    ) -> Result<Setup, String> {
        let start =
            variant.parse(start).map_err(|cause| format!("the start is invalid: {cause}"))?;
        let setup = Setup { variant, start, board: None };
        board.map_or(Ok(setup), |board| setup.with_board(board)).map_err(|cause| cause.to_string())
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    rules: Variant,
    start: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
}

impl From<Setup> for Written {
    fn from(setup: Setup) -> Written {
        Written { rules: setup.variant, start: setup.start.to_string(), board: setup.board }
    }
}

impl TryFrom<Written> for Setup {
    type Error = String;

    fn try_from(written: Written) -> Result<Setup, String> {
        Setup::read(written.rules, &written.start, written.board)
    }
}
