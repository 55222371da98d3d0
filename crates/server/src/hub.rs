//! This node's signed-in connections by player, and its guests by device and by player.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use mancala_protocol::{GameId, InviteCode, Offer, OfferEnding, PlayerId, Reaction, Refusal};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::games::GameRow;

const CONNECTIONS_A_PLAYER: usize = 8;
/// More than this are dropped. The states still show that the offers are gone.
const ENDINGS_KEPT: usize = 8;

/// What a player's connections should read again.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Topic {
    /// Whether they are still signed in.
    Session,
    Account,
    Game,
    /// Only the sowings and clocks of the game.
    Move,
    Search,
    Friends,
    Seats,
    /// For guests. To an account's own connection, it means `Seats`.
    Invitation(InviteCode),
    /// These two are themselves the news.
    Reaction(GameId, Reaction),
    OfferEnded(Offer, OfferEnding),
    /// For nobody: shows listeners that the channel works.
    Beat,
}

pub type Notice = (PlayerId, Topic);

/// What one connection has yet to send. Flags in place of a queue: however far a client falls
/// behind, this is all that is kept for it.
#[derive(Clone, Default)]
pub struct Pending {
    pub session: bool,
    pub account: bool,
    pub game: bool,
    pub search: bool,
    pub friends: bool,
    /// For a guest, every invitation.
    pub seats: bool,
    /// For a guest, who has only so many.
    #[allow(clippy::box_collection, reason = "so that it takes no room in a player's mailbox")]
    pub invitations: Option<Box<BTreeSet<InviteCode>>>,
    /// A move that must be read from the database.
    pub moved: bool,
    /// The game after a move made through this node.
    pub row: Option<Arc<GameRow>>,
    pub reaction: Option<(GameId, Reaction)>,
    pub endings: Vec<(Offer, OfferEnding)>,
    /// This node has lost the database.
    pub stalled: bool,
    pub close: Option<Refusal>,
}

impl Pending {
    pub fn everything(&mut self) {
        (self.session, self.account, self.game) = (true, true, true);
        (self.search, self.friends, self.seats) = (true, true, true);
    }

    fn add(&mut self, topic: Topic, row: Option<&Arc<GameRow>>) {
        match (topic, row) {
            (Topic::Session, _) => self.session = true,
            (Topic::Account, _) => self.account = true,
            (Topic::Game, _) => self.game = true,
            // Two commits can be delivered out of order, so the second is not assumed newer.
            (Topic::Move, Some(row)) if self.row.is_none() => self.row = Some(row.clone()),
            (Topic::Move, _) => self.moved = true,
            (Topic::Search, _) => self.search = true,
            (Topic::Friends, _) => self.friends = true,
            (Topic::Seats | Topic::Invitation(_), _) => self.seats = true,
            (Topic::Reaction(game, reaction), _) => self.reaction = Some((game, reaction)),
            (Topic::OfferEnded(offer, ending), _) if self.endings.len() < ENDINGS_KEPT => {
                self.endings.push((offer, ending));
            }
            (Topic::OfferEnded(..) | Topic::Beat, _) => {}
        }
    }
}

#[derive(Default)]
pub struct Mailbox {
    pending: Mutex<Pending>,
    bell: Notify,
}

impl Mailbox {
    pub fn post(&self, change: impl FnOnce(&mut Pending)) {
        change(&mut locked(&self.pending));
        self.bell.notify_one();
    }

    pub fn take(&self) -> Pending {
        std::mem::take(&mut locked(&self.pending))
    }

    pub async fn rung(&self) {
        self.bell.notified().await;
    }
}

type Mailboxes = Mutex<HashMap<PlayerId, Vec<Arc<Mailbox>>>>;

#[derive(Default)]
pub struct Hub {
    players: Arc<Mailboxes>,
    guests: Arc<Mailboxes>,
}

impl Hub {
    pub fn join(&self, player: PlayerId) -> Membership {
        Membership::new(&self.players, player, Arc::default())
    }

    /// A guest's one `mailbox` may be at two addresses.
    pub fn join_as_guest(&self, address: PlayerId, mailbox: &Arc<Mailbox>) -> Membership {
        Membership::new(&self.guests, address, mailbox.clone())
    }

    pub fn deliver(&self, notices: &[Notice], moved: &[Arc<GameRow>]) {
        let players = locked(&self.players);
        for (player, topic) in notices {
            let row = moved.iter().find(|row| row.players.contains(player));
            for mailbox in players.get(player).into_iter().flatten() {
                mailbox.post(|pending| pending.add(*topic, row));
            }
            match *topic {
                Topic::Session => self.post_to_guests(*player, |pending| pending.session = true),
                Topic::Invitation(code) => self.post_to_guests(*player, |pending| {
                    pending.invitations.get_or_insert_default().insert(code);
                }),
                _ => {}
            }
        }
    }

    fn post_to_guests(&self, address: PlayerId, change: impl Fn(&mut Pending)) {
        for mailbox in locked(&self.guests).get(&address).into_iter().flatten() {
            mailbox.post(&change);
        }
    }

    /// Has every connection read everything again.
    pub fn resynchronise(&self) {
        self.post_to_all(Pending::everything);
    }

    pub fn post_to_all(&self, change: impl Fn(&mut Pending)) {
        for all in [&self.players, &self.guests] {
            locked(all).values().flatten().for_each(|mailbox| mailbox.post(&change));
        }
    }

    pub fn players(&self) -> usize {
        locked(&self.players).len()
    }
}

/// A place in the hub, given up when dropped.
pub struct Membership {
    all: Arc<Mailboxes>,
    player: PlayerId,
    pub mailbox: Arc<Mailbox>,
}

impl Membership {
    fn new(all: &Arc<Mailboxes>, player: PlayerId, mailbox: Arc<Mailbox>) -> Membership {
        let mut mailboxes = locked(all);
        let own = mailboxes.entry(player).or_default();
        if own.len() == CONNECTIONS_A_PLAYER {
            own.remove(0).post(|pending| pending.close = Some(Refusal::TooManyConnections));
        }
        own.push(mailbox.clone());
        Membership { all: all.clone(), player, mailbox }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let mut mailboxes = locked(&self.all);
        let Some(own) = mailboxes.get_mut(&self.player) else { return };
        own.retain(|mailbox| !Arc::ptr_eq(mailbox, &self.mailbox));
        if own.is_empty() {
            mailboxes.remove(&self.player);
        }
    }
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
