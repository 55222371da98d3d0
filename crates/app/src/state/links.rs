//! Which mode a link goes to, and the links to what is on the board.

use mancala_rules::VariantGame;

use super::State;
use crate::{
    AppError, Reply,
    link::{Link, SharedGame},
    modes::{
        ByMessageCommand, ByMessageRequest, Change, ModeRequest, ReviewCommand, ReviewRequest,
    },
};

impl State {
    pub(super) fn open_link(&mut self, text: &str) -> Result<Change, AppError> {
        let request = match Link::read(text)? {
            Link::Invite => {
                self.as_friend(|client| client.invite_to_classic());
                return Ok(Change::none());
            }
            Link::Join { code, server } => {
                self.as_friend(|client| client.join(code, server));
                return Ok(Change::none());
            }
            Link::Turn(turn) => ModeRequest::ByMessage(ByMessageCommand::ByMessage {
                request: ByMessageRequest::Receive(turn),
            }),
            Link::Game(game) => {
                ModeRequest::Review(ReviewCommand::Review { request: ReviewRequest::Shared(game) })
            }
        };
        let (modes, given) = self.lend();
        modes.serve(request, &given)
    }

    pub(super) fn links_to_board(&self) -> Reply {
        let (modes, site) = (&self.saved.modes, &self.dialer.site);
        let shown = modes.seating().game;
        let whole = modes.referee(modes.on_board()).whole_game();
        let whole = whole.unwrap_or_else(|| SharedGame { game: shown.clone(), forfeit: None });
        let bare = shown.setup().with_start(*shown.position()).expect("it was reached by play");
        let bare = SharedGame { game: VariantGame::new(bare), forfeit: None };
        Reply::Links {
            game: (!whole.game.moves().is_empty()).then(|| site.game(&whole)),
            position: shown.position().turn().map(|_| site.game(&bare)),
        }
    }
}
