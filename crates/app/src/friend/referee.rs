//! A friend's game on the one board. A seated player is always South.

use mancala_protocol::InviteAction;
use mancala_rules::Pit;

use super::{Friend, FriendDetail, filing};
use crate::{
    AppError,
    history::Players,
    modes::{Change, Detail, Given, Referee, Seating, Unfinished},
};

impl Referee for Friend {
    fn seating(&self) -> Option<Seating<'_>> {
        if let Some(attempt) = &self.kept.attempt {
            return Some(Seating { closed: true, ..Seating::alone(&attempt.placeholder) });
        }
        let series = self.shown()?;
        Some(Seating {
            people: if series.heard.seated { Seating::SOUTH } else { &[] },
            closed: !series.is_in_play(),
            in_progress: series.is_running(),
            ..Seating::alone(series.shown())
        })
    }

    fn detail(&self, given: &Given) -> Option<Detail> {
        Some(Detail::Friend(Box::new(FriendDetail::of(self, given.site)?)))
    }

    fn unfinished(&self) -> Vec<Unfinished<'_>> {
        let open = self.kept.series.iter().filter(|it| it.waits() || it.is_in_play());
        open.map(|it| Unfinished { game: it.shown(), key: Some(it.id), waits: it.waits() })
            .collect()
    }

    /// Shows the move at once. The server is told when it can be.
    fn sow(&mut self, pit: Pit, _given: &Given) -> Result<Change, AppError> {
        let series = self.shown_mut().ok_or(AppError::NoGame)?;
        let (motions, address) = (series.sow(pit)?, series.server.clone());
        self.server_mut(&address).into_iter().for_each(|server| server.filed_unplayed = 0);
        Ok(Change::sown(motions))
    }

    /// Nothing is undone until the friend agrees.
    fn undo(&mut self) -> Change {
        if let Some(series) = self.shown_mut().filter(|series| series.can_take_back()) {
            series.act(InviteAction::AskTakeBack);
        }
        Change::none()
    }

    fn play_again(&mut self, _given: &Given) -> Result<Change, AppError> {
        if let Some(series) = self.shown_mut().filter(|series| series.can_rematch()) {
            series.act(InviteAction::Rematch);
        }
        Ok(Change::none())
    }

    fn see(&mut self) {
        if let Some(series) = self.shown_mut().filter(|series| series.heard.result.is_some()) {
            series.seen = series.heard.game;
        }
    }

    fn players(&self) -> Option<Players> {
        let heard = &self.shown()?.heard;
        heard.result?.outcome.map(|_| filing::players(heard))
    }
}
