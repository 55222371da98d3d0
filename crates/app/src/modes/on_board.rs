//! Which mode is on the board, and how one takes another's place.

use std::io;

use mancala_protocol::Activity;
use mancala_rules::{Side, VariantGame};
use serde_json::Value;

use super::{Given, Mode, Modes, Referee, Seating};
use crate::{AppError, Storage, history::Players};

impl Default for Mode {
    /// Classic always has a game.
    fn default() -> Mode {
        Mode::Classic
    }
}

impl Modes {
    /// Call it once, with the save that these were read from.
    pub fn launch(&mut self, save: &Value, given: &Given) {
        self.launch_each(save, given);
        let chosen = self.chosen;
        for &mode in Mode::ALL.iter().filter(|&&mode| mode != chosen) {
            self.referee_mut(mode).depart();
        }
    }

    /// The mode that was last put on the board, which may have lost its game since.
    pub fn chosen(&self) -> Mode {
        self.chosen
    }

    pub fn on_board(&self) -> Mode {
        if self.has_game(self.chosen) { self.chosen } else { Mode::default() }
    }

    pub fn has_game(&self, mode: Mode) -> bool {
        self.referee(mode).seating().is_some()
    }

    pub fn referee_on_board(&mut self) -> &mut dyn Referee {
        self.referee_mut(self.on_board())
    }

    /// The game on the board.
    pub fn seating(&self) -> Seating<'_> {
        self.referee(self.on_board()).seating().expect("Classic has a game from the launch on")
    }

    /// Whether `mode` has a game that may go on the board now.
    pub fn can_open(&self, mode: Mode) -> Result<(), AppError> {
        if !self.has_game(mode) {
            Err(AppError::NoGame)
        } else if self.referee(mode).analyses() && self.online.is_playing() {
            Err(AppError::PlayingOnline)
        } else {
            Ok(())
        }
    }

    pub fn put_on_board(&mut self, mode: Mode) {
        let from = self.on_board();
        self.chosen = mode;
        if mode != from {
            self.referee_mut(from).depart();
            self.referee_mut(mode).arrive(from);
        }
    }

    /// The game on the board and who played it, if it is one to review: neither in progress nor empty.
    pub fn played(&self) -> Option<(&VariantGame, Players)> {
        let referee = self.referee(self.on_board());
        let Seating { game, in_progress, .. } = referee.seating()?;
        let is_played = !in_progress && !game.moves().is_empty();
        is_played.then(|| Some((game, referee.players()?)))?
    }

    /// For analytics: whether the move just made on the board began or ended its game.
    pub fn activities_of_last_move(&self) -> Vec<Activity> {
        let Some(mode) = self.referee(self.on_board()).tracked_as() else { return Vec::new() };
        let game = self.seating().game;
        let sowings = game.moves().len() as u16;
        let started = (sowings == 1).then_some(Activity::GameStarted { mode });
        let outcome = game.position().outcome(Side::South);
        let finished = outcome.map(|outcome| Activity::GameFinished { mode, outcome, sowings });
        started.into_iter().chain(finished).collect()
    }

    pub fn write_files(&mut self, storage: &dyn Storage) -> io::Result<()> {
        Mode::ALL.iter().try_for_each(|&mode| self.referee_mut(mode).write_files(storage))
    }
}
