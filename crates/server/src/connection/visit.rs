//! A player's time signed in on one connection, and the news sent to them.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use mancala_protocol::{AddedEvent, Event, Feature, Features, GameState, ServerFrame};
use tokio::time::{Instant, timeout_at};

use super::work::{RETRY, keep_trying};
use crate::{
    accounts::{self, Session},
    consent::Missed,
    database::Link,
    error::Result,
    friends,
    games::{GameRow, ShownGame},
    hub::{Membership, Pending},
    invitations, matchmaking,
    node::Node,
    player::Player,
    presence, random, ranking,
};

const SEARCH_REFRESH: Duration = Duration::from_secs(2);

pub struct Visit {
    /// Names the row in `connections`.
    pub id: i64,
    pub session: Session,
    pub missed: Missed,
    membership: Membership,
    shown: Option<ShownGame>,
    /// Set while the player searches.
    search_due: Option<Instant>,
    /// Set after a reading failed.
    retry_due: Option<Instant>,
    informed: bool,
}

impl Visit {
    /// Joins the hub before anything is read, so that no change falls between the two.
    pub fn new(node: &Node, session: Session, missed: Missed) -> Visit {
        let membership = node.database.hub.join(session.player);
        membership.mailbox.post(Pending::everything);
        let (shown, search_due, retry_due) = (None, None, None);
        Visit {
            id: random::id(),
            session,
            missed,
            membership,
            shown,
            search_due,
            retry_due,
            informed: false,
        }
    }

    /// Waits until there may be news.
    pub async fn woken(&self) {
        let rung = self.membership.mailbox.rung();
        match self.retry_due.or(self.search_due) {
            Some(due) => drop(timeout_at(due, rung).await),
            None => rung.await,
        }
    }

    /// Whether all four states have been read at least once.
    pub fn is_informed(&self) -> bool {
        self.informed
    }

    pub fn read_again_soon(&mut self) {
        self.retry_due = Some(Instant::now() + RETRY);
    }

    /// Adds what has changed to `events`. A refusal means that the connection must close.
    pub async fn news(
        &mut self,
        node: &Node,
        features: &Features,
        events: &mut Vec<ServerFrame>,
    ) -> Result {
        let mut pending = self.membership.mailbox.take();
        if let Some(reason) = pending.close.take() {
            return Err(reason.into());
        }
        let endings = pending.endings.drain(..);
        events
            .extend(endings.map(|(offer, ending)| AddedEvent::OfferEnded { offer, ending }.into()));
        if pending.stalled {
            events.extend(self.stopped_clocks(node));
        }
        let now = Instant::now();
        if self.retry_due.take().is_some() {
            pending.everything();
        }
        pending.search |= self.search_due.is_some_and(|due| due <= now);
        pending.seats &= features.has(Feature::Seats);
        let Pending { session, account, game, search, friends, seats, moved, .. } = pending;
        if session || account || game || search || friends || seats {
            let _turn = node.rereads.acquire().await;
            self.read(&mut *node.database.read().await?, &pending, features, events).await?;
            self.informed = true;
            events.extend(self.stopped_clocks(node));
        }
        if let Some(shown) = self.shown.as_mut().filter(|_| !game) {
            let row = match moved {
                true => Some(Arc::new(
                    GameRow::read(&mut *node.database.read().await?, shown.game).await?,
                )),
                false => pending.row,
            };
            let view = row.and_then(|row| shown.advance(&row));
            events.extend(view.map(|view| game_event(Some(view))));
        }
        if let Some((game, reaction)) = pending.reaction {
            events.push(Event::Reaction { game, reaction }.into());
        }
        Ok(())
    }

    fn stopped_clocks(&self, node: &Node) -> Option<ServerFrame> {
        let playing = self.shown.as_ref().is_some_and(ShownGame::is_running);
        (playing && node.stalled.load(Ordering::Relaxed)).then(|| AddedEvent::ClocksStopped.into())
    }

    async fn read(
        &mut self,
        link: &mut Link,
        pending: &Pending,
        features: &Features,
        events: &mut Vec<ServerFrame>,
    ) -> Result {
        let me = self.session.player;
        if pending.session {
            accounts::verify(link, &self.session).await?;
        }
        // Read before the game and sent after it: a search that has ended in a game is never
        // shown as having ended in nothing.
        let search = match pending.search {
            true => Some(matchmaking::view(link, me).await?),
            false => None,
        };
        let mut account = pending.account;
        let mut game = None;
        if pending.game || search == Some(None) {
            let player = Player::read_own(link, me).await?;
            let (shown, view) = ShownGame::read(link, &player).await?.unzip();
            // A start or a result can be read ahead of its notices, and must not be shown beside
            // the Dolla and rating from before it.
            account |=
                shown.as_ref().map(ShownGame::stage) != self.shown.as_ref().map(ShownGame::stage);
            self.shown = shown;
            game = Some(game_event(view));
        }
        if account {
            let player = Player::read_own(link, me).await?;
            let mut frame =
                ServerFrame::from(Event::Account { account: Box::new(player.account()) });
            if features.has(Feature::Rankings) {
                frame.extras.ratings = ranking::ratings(link, &player).await?;
            }
            events.push(frame);
        }
        events.extend(game);
        if let Some(search) = search {
            self.search_due = search.as_ref().map(|_| Instant::now() + SEARCH_REFRESH);
            events.push(AddedEvent::SearchState { search }.into());
        }
        if pending.seats {
            events.push(invitations::seats(link, me).await?.into());
        }
        if pending.friends {
            events.push(AddedEvent::Contacts { contacts: friends::view(link, me).await? }.into());
        }
        Ok(())
    }

    pub async fn end(self, node: &Arc<Node>) {
        let (id, player) = (self.id, self.session.player);
        drop(self);
        keep_trying(
            node,
            move |node| async move { presence::depart(&node.database, id, player).await },
        )
        .await;
    }
}

fn game_event(game: Option<GameState>) -> ServerFrame {
    AddedEvent::GameState { game: game.map(Box::new) }.into()
}
