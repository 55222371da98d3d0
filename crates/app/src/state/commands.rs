use std::mem::take;

use mancala_rules::Pit;

use super::State;
use crate::{
    AppError, Command, Reply,
    command::{Action, CommonAction},
    guide,
    modes::Change,
    view::BoardCard,
};

impl State {
    pub fn run(&mut self, Command { shown, action }: Command) -> Result<Reply, AppError> {
        if shown.is_some() || !action.is_question() {
            self.hear_shown(shown);
        }
        let change = match action {
            Action::Common(action) => self.serve(action)?,
            Action::OfMode(request) => {
                let (modes, mut given) = self.lend();
                given.played = modes.played().map(|(game, players)| (game.clone(), players));
                modes.serve(request, &given)?
            }
        };
        Ok(self.apply(change))
    }

    fn serve(&mut self, action: CommonAction) -> Result<Change, AppError> {
        use CommonAction::*;
        match action {
            // A tap that was made on an earlier revision is dropped.
            Sow { revision, .. } | Hint { revision } if revision != self.publisher.revision() => {}
            Sow { pit, .. } if self.saved.modes.seating().awaits_person() => return self.sow(pit),
            Sow { .. } => return Err(AppError::NotYourTurn),
            Hint { .. } => self.ask_for_hint(),
            Undo => return Ok(self.saved.modes.referee_on_board().undo()),
            Seen => {}
            OpenMode { mode } => {
                self.saved.modes.can_open(mode)?;
                let is_open = self.saved.modes.chosen() == mode;
                return Ok(if is_open { Change::jumped() } else { Change::opened(mode) });
            }
            PlayAgain => {
                let (modes, given) = self.lend();
                return modes.referee_on_board().play_again(&given);
            }
            OpenLink { text } => return self.open_link(&text),
            ListLinks => return Ok(self.links_to_board().into()),
            ListBoards => return Ok(Reply::Boards { boards: BoardCard::all() }.into()),
            GameCards => {
                let cards = self.saved.modes.pepper.cards(&self.settings);
                return Ok(Reply::GameCards { cards }.into());
            }
            ListUnfinished => {
                return Ok(Reply::Unfinished { games: self.saved.modes.miniatures() }.into());
            }
            ListExamples { variant } => {
                return Ok(Reply::Examples { examples: guide::examples(variant) }.into());
            }
            History { request } => {
                let owner = self.saved.modes.online.owner();
                let history = &mut self.saved.common.history;
                return history.serve(request, self.saver.storage(), owner).map(Change::from);
            }
            ChangeSettings { changes } => self.settings = self.settings.with(changes)?,
            Online { request, ticket } => self.as_client(|client| client.ask(request, ticket)),
            Friend { request } => self.as_friend(|client| client.serve(request))?,
            Household { request } => return self.serve_household(request),
            ResetStatistics => {
                let common = &mut self.saved.common;
                common.statistics_reset |= !take(&mut common.statistics).is_empty();
                take(&mut common.ratings);
            }
            DismissNotices => self.saver.dismiss_notices(),
            RetrySearches => self.retry_searches(),
            Pause => self.pause(),
            Resume => {
                self.paused = false;
                self.as_client(|client| client.wake());
                self.as_friend(|client| client.wake());
            }
        }
        Ok(Change::none())
    }

    /// Makes a move for whoever is to move.
    pub(super) fn sow(&mut self, pit: Pit) -> Result<Change, AppError> {
        let (modes, given) = self.lend();
        modes.referee_on_board().sow(pit, &given)
    }
}
