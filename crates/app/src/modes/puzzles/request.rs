use std::ptr;

use mancala_engine::{Grade, VariantPuzzle, VariantTheme};
use mancala_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Puzzles,
    attempt::Attempt,
    shelf::{PuzzleShelf, game_of},
};
use crate::{
    AppError,
    modes::{Change, Given, Mode, ModeReply, Organiser, Referee},
};

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum PuzzleCommand {
    Puzzle { request: PuzzleRequest },
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PuzzleReply {
    Puzzles { shelf: PuzzleShelf },
}

/// `minutes_east` is the device's distance from UTC, so that a day is the player's own.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PuzzleRequest {
    List {
        minutes_east: i16,
    },
    Daily {
        minutes_east: i16,
    },
    /// Opens a selection's half-solved puzzle, or else its first unsolved one.
    Start {
        selection: Selection,
    },
    /// Opens the next unsolved puzzle of the selection in hand.
    Next,
    /// Plays the next move of the solution. The attempt then no longer counts.
    Show,
}

/// Some of one game's puzzles. A grade or theme of `None` takes all.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
pub struct Selection {
    /// Without it, Classic and Rivals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    game: Option<Variant>,
    grade: Option<Grade>,
    theme: Option<VariantTheme>,
    /// The player's puzzle rating chooses among them, where otherwise they come in order.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) rated: bool,
}

impl Selection {
    fn has(self, puzzle: &VariantPuzzle) -> bool {
        self.game == game_of(puzzle)
            && self.grade.is_none_or(|grade| grade == puzzle.grade())
            && self.theme.is_none_or(|theme| theme == puzzle.theme())
    }
}

impl Organiser<PuzzleCommand> for Puzzles {
    fn serve(&mut self, command: PuzzleCommand, given: &Given) -> Result<Change, AppError> {
        let PuzzleCommand::Puzzle { request } = command;
        if let PuzzleRequest::List { minutes_east } | PuzzleRequest::Daily { minutes_east } =
            request
        {
            self.minutes_east = Some(minutes_east);
        }
        let day = self.day(given.now);
        match request {
            PuzzleRequest::List { .. } => {
                let shelf = self.shelf(day);
                Ok(Change::answered(ModeReply::Puzzle(PuzzleReply::Puzzles { shelf })))
            }
            PuzzleRequest::Daily { .. } => {
                let puzzle = &VariantPuzzle::shipped()[VariantPuzzle::daily(day)];
                let selection = Selection { grade: Some(puzzle.grade()), ..Selection::default() };
                Ok(self.open(Attempt::new(puzzle, selection, Some(day))))
            }
            PuzzleRequest::Start { selection } => {
                let is_begun =
                    |puzzle: &&VariantPuzzle| selection.has(puzzle) && self.is_begun(puzzle);
                match VariantPuzzle::shipped().iter().find(is_begun) {
                    Some(puzzle) => Ok(self.open(Attempt::new(puzzle, selection, None))),
                    None => self.open_from(0, selection),
                }
            }
            PuzzleRequest::Next => self.open_next(),
            PuzzleRequest::Show => self.show_move(given),
        }
    }
}

impl Puzzles {
    pub(super) fn open_next(&mut self) -> Result<Change, AppError> {
        let attempt = self.attempt.as_ref().ok_or(AppError::NoGame)?;
        let (index, _) = attempt.puzzle().ok_or(AppError::NoGame)?;
        let Selection { game, rated, .. } = attempt.selection;
        // A group of one has no next, so the game's other puzzles follow.
        let has_more =
            VariantPuzzle::shipped().iter().filter(|it| attempt.selection.has(it)).count() > 1;
        let whole = Selection { game, rated, ..Selection::default() };
        self.open_from(index + 1, if has_more { attempt.selection } else { whole })
    }

    /// Opens the first of `selection` from `index` on, going round: an unsolved one if any is.
    fn open_from(&mut self, index: usize, selection: Selection) -> Result<Change, AppError> {
        let (before, after) = VariantPuzzle::shipped().split_at(index);
        let selected = after.iter().chain(before).filter(|puzzle| selection.has(puzzle));
        let misfit = |puzzle| selection.rated.then(|| self.ratings.misfit(puzzle));
        // The one that was just left may well fit the rating best.
        let is_left =
            |puzzle| selection.rated && before.last().is_some_and(|it| ptr::eq(it, puzzle));
        let next = selected
            .min_by_key(|&puzzle| (is_left(puzzle), self.is_solved(puzzle), misfit(puzzle)))
            .ok_or(AppError::NoGame)?;
        Ok(self.open(Attempt::new(next, selection, None)))
    }

    fn open(&mut self, attempt: Attempt) -> Change {
        self.take_up(attempt);
        Change::opened(Mode::Puzzle)
    }

    fn show_move(&mut self, given: &Given) -> Result<Change, AppError> {
        let awaits_person = self.seating().is_some_and(|seating| seating.awaits_person());
        if given.on_board != Mode::Puzzle || !awaits_person {
            return Err(AppError::NotYourTurn);
        }
        let (attempt, puzzle) = self.in_hand()?;
        attempt.revealed = true;
        let next = puzzle.solution().moves()[attempt.followed(puzzle)];
        self.sow(next.pit, given)
    }
}
