use mancala_engine::{Refutation, VariantPuzzle, VariantTheme};
use mancala_rules::{Pit, Side, VariantGame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::request::Selection;
use crate::{modes::refuting::next_of_refutation, view::WrongMove};

/// One try at a puzzle.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Attempt {
    /// What the next puzzle is chosen from.
    pub selection: Selection,
    /// The day whose daily puzzle this is.
    pub day: Option<i64>,
    pub game: VariantGame,
    /// A move has been shown, so finishing does not count as solving.
    #[serde(rename = "shown")]
    pub revealed: bool,
    #[serde(skip)]
    pub refutation: Option<Refutation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PuzzleStatus {
    Solving,
    /// `answer` is `None` until the refutation has been played on the board.
    Wrong {
        answer: Option<WrongMove>,
    },
    /// `counted` is false if a move was shown.
    Solved {
        counted: bool,
    },
}

impl Attempt {
    pub fn new(puzzle: &VariantPuzzle, selection: Selection, day: Option<i64>) -> Attempt {
        let game = VariantGame::new(*puzzle.solution().setup());
        Attempt { selection, day, game, revealed: false, refutation: None }
    }

    /// The puzzle and its index. `None` if an update has withdrawn it.
    pub fn puzzle(&self) -> Option<(usize, &'static VariantPuzzle)> {
        VariantPuzzle::shipped().iter().enumerate().find(|(_, puzzle)| self.is_at(puzzle))
    }

    pub fn is_at(&self, puzzle: &VariantPuzzle) -> bool {
        (puzzle.variant(), puzzle.start()) == (self.game.variant(), self.game.start())
    }

    /// A move has been made, and the puzzle is not finished.
    pub fn is_begun(&self) -> bool {
        let goes_on = |(_, puzzle)| !matches!(self.status(puzzle), PuzzleStatus::Solved { .. });
        !self.game.moves().is_empty() && self.puzzle().is_some_and(goes_on)
    }

    /// The day that solving it adds to the streak. One begun before midnight may end after it.
    pub fn day_to_count(&self, today: i64) -> Option<i64> {
        self.day.filter(|day| day.abs_diff(today) <= 1)
    }

    /// How many sowings have followed the solution.
    pub fn followed(&self, puzzle: &VariantPuzzle) -> usize {
        let pairs = self.game.moves().iter().zip(puzzle.solution().moves());
        pairs.take_while(|(made, right)| made.pit == right.pit).count()
    }

    pub fn status(&self, puzzle: &VariantPuzzle) -> PuzzleStatus {
        let followed = self.followed(puzzle);
        if followed == puzzle.solution().moves().len() {
            PuzzleStatus::Solved { counted: !self.revealed }
        } else if followed == self.game.moves().len() {
            PuzzleStatus::Solving
        } else {
            let played_out = self.refutation.as_ref().filter(|_| self.automatic(puzzle).is_none());
            PuzzleStatus::Wrong {
                answer: played_out.map(|it| WrongMove::of(it.standing, &it.fault)),
            }
        }
    }

    /// The sowing that comes without a tap: Pepper's defence, her last before a sweep, or the next
    /// of a refutation, which is played until she has answered.
    pub fn automatic(&self, puzzle: &VariantPuzzle) -> Option<Pit> {
        let (followed, made) = (self.followed(puzzle), self.game.moves());
        let turn = self.game.position().turn()?;
        if followed == puzzle.solution().moves().len() {
            // In Oware the sweep comes with her move, whichever it is.
            let last = self.game.variant().legal_pits(self.game.position()).next();
            return last.filter(|_| puzzle.theme() == VariantTheme::Sweep);
        } else if followed == made.len() {
            let next = puzzle.solution().moves().get(followed)?;
            return (turn == Side::North).then_some(next.pit);
        }
        next_of_refutation(&self.game, followed, &self.refutation.as_ref()?.fault)
    }
}
