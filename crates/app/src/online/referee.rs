//! The online game on the one board. The player is always South.

use mancala_rules::Pit;

use super::{MatchView, Online, filing};
use crate::{
    AppError,
    history::Players,
    modes::{Change, Detail, Given, Referee, Seating, Unfinished},
};

impl Referee for Online {
    fn seating(&self) -> Option<Seating<'_>> {
        let game = self.game()?;
        let in_progress = game.is_running();
        Some(Seating { closed: !in_progress, in_progress, ..Seating::alone(game.shown()) })
    }

    fn detail(&self, _given: &Given) -> Option<Detail> {
        Some(Detail::Online(Box::new(MatchView::of(self.game()?))))
    }

    fn unfinished(&self) -> Vec<Unfinished<'_>> {
        let running = self.game().filter(|game| game.is_running());
        Vec::from_iter(running.map(|it| Unfinished { game: it.shown(), key: None, waits: true }))
    }

    /// Shows the move at once. The server is told when it can be.
    fn sow(&mut self, pit: Pit, _given: &Given) -> Result<Change, AppError> {
        Ok(Change::sown(self.game_mut().ok_or(AppError::NoGame)?.sow(pit)?))
    }

    fn players(&self) -> Option<Players> {
        let game = &self.game()?.confirmed;
        game.result.as_ref()?.outcome.map(|_| filing::players(game))
    }
}
