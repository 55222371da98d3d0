//! What a mode implements.

use std::io;

use mancala_engine::{Opponent, Strength};
use mancala_protocol::ActivityMode;
use mancala_rules::Pit;
use serde_json::Value;

use super::{Change, Detail, Given, Mode, Seating, Unfinished};
use crate::{
    AppError, Finding, Job, Storage, contest::Contest, history::Players, link::SharedGame,
    notice::Part,
};

/// Starts a mode's games and answers its requests, whichever mode is on the board.
pub(crate) trait Organiser<Request> {
    /// A request that is refused must change nothing.
    fn serve(&mut self, request: Request, given: &Given) -> Result<Change, AppError>;

    /// The app has opened. `save` is the whole of `save.json`, what could not be read included.
    fn launch(&mut self, _save: &Value, _given: &Given) {}
}

/// Runs a mode's game. Only the first two methods have no default.
pub(crate) trait Referee {
    /// The mode's game, if it has one. It is asked for often, so it builds nothing.
    fn seating(&self) -> Option<Seating<'_>>;

    /// What the page is told of that game while it is on the board.
    fn detail(&self, given: &Given) -> Option<Detail>;

    /// The mode's game, if it is played for a result. Moves, undo, hints and the counting of
    /// endings then work as they do in every such mode.
    fn contest(&self) -> Option<&Contest> {
        None
    }

    fn contest_mut(&mut self) -> Option<&mut Contest> {
        None
    }

    /// Whether the game is one of a match that has a score and is not over.
    fn is_mid_match(&self) -> bool {
        false
    }

    /// Whether a match or a series would lose its score with the game.
    fn has_score(&self) -> bool {
        self.is_mid_match()
    }

    /// Whether the game, or the match that it is part of, has been begun and is not over.
    fn is_in_progress(&self) -> bool {
        self.seating().is_some_and(|seating| seating.in_progress) || self.is_mid_match()
    }

    /// Whether it is in progress, or has an ending that the player has yet to see.
    fn is_under_way(&self) -> bool {
        self.is_in_progress() || self.contest().is_some_and(Contest::has_unseen_ending)
    }

    /// Its games that are worth going back to.
    fn unfinished(&self) -> Vec<Unfinished<'_>> {
        let seating = self.seating().filter(|_| self.is_under_way());
        Vec::from_iter(seating.map(|it| Unfinished { game: it.game, key: None, waits: false }))
    }

    /// The contest's ending has been shown: takes what it earns in this mode.
    fn credit(&mut self, _given: &Given) {}

    /// The position on the board is on screen, for a mode with no contest that must know.
    fn see(&mut self) {}

    /// Who plays the game, for the history and the review. `None` if it is not one to review.
    fn players(&self) -> Option<Players> {
        None
    }

    /// Pepper's strength, if the contest's ending counts in the statistics and may move the rating.
    fn counts_against(&self) -> Option<Strength> {
        None
    }

    /// What a link to its game holds, if that is more than the moves on the board.
    fn whole_game(&self) -> Option<SharedGame> {
        None
    }

    /// What analytics call its games, if their first and last moves are tracked.
    fn tracked_as(&self) -> Option<ActivityMode> {
        None
    }

    /// Makes a move for whoever is to move.
    fn sow(&mut self, pit: Pit, given: &Given) -> Result<Change, AppError> {
        Ok(Change::sown(self.contest_mut().ok_or(AppError::NoGame)?.sow(pit, given.now)?))
    }

    fn undo(&mut self) -> Change {
        let people = self.seating().map_or(&[][..], |seating| seating.people);
        let undone = self.contest_mut().is_some_and(|contest| contest.undo(people));
        if undone { Change::jumped() } else { Change::none() }
    }

    /// Starts another game like this one.
    fn play_again(&mut self, _given: &Given) -> Result<Change, AppError> {
        Err(AppError::NoGame)
    }

    /// Who plays the side that no person does, if the engine does.
    fn computer(&self) -> Option<Computer> {
        None
    }

    /// What else to search for the position on the board. It is asked once a revision, and again
    /// on return from the background.
    fn job_for_position(&self) -> Option<Job> {
        None
    }

    /// The same for a search that goes on from move to move, until another game is opened.
    fn job_for_game(&self) -> Option<Job> {
        None
    }

    /// Takes a finding of one of those. A move is sown without this.
    fn take(&mut self, _finding: Finding, _given: &Given) -> Result<Change, AppError> {
        Ok(Change::none())
    }

    /// Whether it can show the worth of any position, and so stays shut during an online game.
    fn analyses(&self) -> bool {
        false
    }

    /// Its game has taken the place of `from`'s on the board.
    fn arrive(&mut self, _from: Mode) {}

    /// Its game is off the board.
    fn depart(&mut self) {}

    /// Reads what it keeps outside the save, if that is still to do. It is called while the game is
    /// on the board, and answers once with the part that has been lost.
    fn read_files(&mut self, _storage: &dyn Storage) -> Result<(), Part> {
        Ok(())
    }

    /// Writes those files, if they have changed.
    fn write_files(&mut self, _storage: &dyn Storage) -> io::Result<()> {
        Ok(())
    }
}

/// Whoever plays the side that no person does.
#[derive(Clone, Copy)]
pub(crate) struct Computer {
    pub player: Opponent,
    pub seed: u64,
}
