//! Online play. The server is the authority on all of it; this keeps what the server last said,
//! and the player's moves that it has yet to confirm.
//!
//! Nothing here waits on the network. A request goes out through [`link`], on a socket that the
//! front end has opened, and what comes back is a change made in [`news`].

mod address;
mod asked;
mod client;
mod consent;
mod contacts_view;
mod dialer;
mod events;
mod filing;
mod game;
mod game_view;
mod invitations;
mod link;
mod news;
mod offers;
mod play;
mod problem;
mod referee;
mod request;
mod session;
mod session_file;
mod view;
pub(crate) mod wire;

use std::io;

use mancala_protocol::{
    Account, Activity, AnyRequest, BossStars, Contacts, GameSearch, Offer, OfferEnding, PlayerId,
    Refusal, Request, Secret, ServerInfo, Token,
};

pub(crate) use self::{
    address::Address,
    client::Client,
    dialer::{AUTHORITIES, Dialer},
    game_view::MatchView,
    problem::Problem,
    request::OnlineRequest,
    view::OnlineSummary,
};
use self::{
    events::AnyEvent,
    game::Match,
    invitations::Invitations,
    link::{Connection, Link},
    offers::News,
    session::Session,
    session_file::SessionFile,
    view::{Answered, Remark},
};
use crate::{Storage, history::Owner};

/// All that the app knows of one server.
#[derive(Default)]
pub(crate) struct Online {
    /// `None` if the build or the environment gave a default that is no address.
    address: Option<Address>,
    link: Link,
    server: Option<ServerInfo>,
    session: Option<Session>,
    file: SessionFile,
    /// The player has accepted, until the app closes, that passwords go there unencrypted.
    accepts_clear_text: bool,
    /// Why the server ended the last session.
    signed_out_by: Option<Refusal>,
    /// Held until the player says that it is written down.
    recovery_code: Option<Secret>,
    /// The request that brought that code. Made again, it has already worked.
    entered_by: Option<AnyRequest>,
    /// When last heard, the server had only version 1's challenges: rated Rivals with a clock.
    has_few_challenges: bool,
    contacts: Contacts,
    invitations: Invitations,
    /// Whether old rivals have been asked after, which reads the whole history, since the launch.
    rivals_asked: bool,
    /// Why offers have ended, which the server says just before the state that lacks them.
    offer_endings: Vec<(Offer, OfferEnding)>,
    /// The player's offer of a rematch was made on this device, and not on another of theirs.
    rematch_offered_here: bool,
    news: Option<News>,
    search: Option<GameSearch>,
    remark: Option<Remark>,
    /// The states that come ahead of the reply that signs in.
    early: Vec<AnyEvent>,
    /// For the next update alone.
    answers: Vec<Answered>,
}

impl Online {
    /// Reads the stored session, if it is with the server at `address`. It opens nothing.
    pub fn open(storage: &dyn Storage, address: Option<Address>, now: i64) -> Online {
        let (file, mut session) = SessionFile::open(storage, address.as_ref());
        if let Some(game) = session.as_mut().and_then(|session| session.game.as_mut()) {
            game.lose_touch(now);
        }
        let server = session.as_ref().and_then(|session| session.server.clone());
        Online { address, server, session, file, ..Online::default() }
    }

    pub fn save(&mut self, storage: &dyn Storage) -> io::Result<()> {
        self.file.save(storage, self.session.as_ref())
    }

    /// The page has been sent the view.
    pub fn published(&mut self) {
        self.answers.clear();
    }

    /// Sends an event to analytics if the player has agreed and is online now. Every event passes
    /// through here, and none is ever stored for later.
    pub fn track(&mut self, activity: Activity) {
        if self.account().is_some_and(|account| account.social && account.consent.analytics) {
            self.link.tell(Request::Track { activity });
        }
    }

    /// Gives the device and the account each the best of both. `merge` takes in the account's stars,
    /// and answers with the device's.
    pub fn exchange_stars(&mut self, merge: impl FnOnce(&BossStars) -> BossStars) {
        let Some(account) = self.account().filter(|_| self.is_signed_in_now()) else { return };
        let stars = merge(&account.bosses);
        let is_ahead = stars.iter().any(|(boss, best)| account.bosses.get(boss) < Some(best));
        if is_ahead && self.link.stars_sent != stars {
            self.link.stars_sent = stars.clone();
            self.link.tell(Request::SaveBosses { stars });
        }
    }

    /// Whose online games the history shows: the account that is signed in, or else was last.
    pub fn owner(&self) -> Option<Owner> {
        self.session.as_ref().map_or_else(|| self.file.last_owner.clone(), Session::owner)
    }

    /// The server that the player is signed in to, with the token and the account.
    pub fn sign_in(&self) -> Option<(&Address, &Token, PlayerId)> {
        let session = self.session.as_ref()?;
        Some((&session.address, &session.token, self.account()?.profile.player.id))
    }

    /// Whether the player is in a game that has not ended.
    pub fn is_playing(&self) -> bool {
        self.game().is_some_and(Match::is_running)
    }

    fn account(&self) -> Option<&Account> {
        self.session.as_ref()?.account.as_ref()
    }

    fn game(&self) -> Option<&Match> {
        self.session.as_ref()?.game.as_ref()
    }

    fn game_mut(&mut self) -> Option<&mut Match> {
        self.session.as_mut()?.game.as_mut()
    }

    fn is_signed_in_now(&self) -> bool {
        self.session.is_some() && self.link.connection == Connection::Online
    }
}
