//! A connection for invitations: its requests, and the news sent to it.

use std::{collections::BTreeSet, sync::Arc};

use mancala_protocol::{
    AddedEvent, AddedReply, AddedRequest, Feature, InviteCode, InviteEnding, Refusal, RefusalCause,
    Reply, Secret, ServerFrame, Token,
};
use tokio::time::{Instant, timeout_at};

use super::{
    Connection, RETRY, SIGNED_OUT_LIFETIME,
    dispatch::{Answer, out_of_place, require_key},
    keep_trying,
};
use crate::{
    accounts::{self, Session},
    error::{Error, Explained, Result},
    hub::{Mailbox, Membership},
    invitations::{self, Holder, Wish},
    node::Node,
};

pub struct Guest {
    /// Its introduction has been answered.
    pub has_arrived: bool,
    holder: Holder,
    session: Option<Session>,
    mailbox: Arc<Mailbox>,
    _memberships: Vec<Membership>,
    /// Those whose state has been sent.
    shown: BTreeSet<InviteCode>,
    /// Those that are still to be read.
    stale: BTreeSet<InviteCode>,
    /// Set after a reading failed.
    retry_due: Option<Instant>,
    /// When it last had an invitation.
    idle_since: Instant,
}

impl Connection {
    /// Serves any request of the feature `invitations`.
    pub(super) async fn serve_guest(&mut self, request: AddedRequest) -> Result<Answer, Explained> {
        if !self.filter.features.has(Feature::Invitations) {
            return out_of_place("hello did not list invitations");
        }
        if self.visit.is_some() {
            return out_of_place("invitations need a connection that is not signed in");
        }
        if let AddedRequest::Introduce { key, token } = request {
            return self.introduce(&key, token).await;
        }
        let Some(guest) = &mut self.guest else {
            return out_of_place("the first request about invitations must be introduce");
        };
        let (node, features) = (&self.node, &self.filter.features);
        let (database, me) = (&node.database, &guest.holder);
        match request {
            AddedRequest::Invite { nonce, setup, seated } => {
                if !features.plays(setup.variant()) {
                    return out_of_place(&format!("hello did not list {}", setup.variant()));
                }
                node.addresses.invitation(self.address)?;
                let wish = Wish { nonce, setup, seated };
                let code = invitations::invite(database, me, self.address, wish).await?;
                guest.stale.insert(code);
                return Ok(Answer::Added(AddedReply::Invited { code }));
            }
            AddedRequest::Join { code } => {
                let guesser = node.addresses.codes.by(self.address);
                let joined = invitations::join(database, me, features, guesser, code).await;
                if joined.as_ref().is_err_and(|it| it.cause == Some(RefusalCause::WrongCode)) {
                    node.metrics.wrong_codes.inc();
                }
                joined?;
                guest.stale.insert(code);
            }
            AddedRequest::Act { code, at, action } => {
                invitations::act(database, me, features, code, at, action).await?
            }
            AddedRequest::Quit { code } => invitations::quit(database, me, code).await?,
            _ => return out_of_place("this server lacks that request"),
        }
        Ok(Reply::Done.into())
    }

    async fn introduce(&mut self, key: &Secret, token: Option<Token>) -> Result<Answer, Explained> {
        require_key(key)?;
        self.sign_out().await;
        let node = self.node.clone();
        let session = match token {
            Some(token) => accounts::session_of(&mut *node.database.read().await?, token).await?,
            None => None,
        };
        let signed_in = session.is_some();
        let guest = self.guest.insert(Box::new(Guest::new(&node, key, session)));
        invitations::arrive(&node.database, node.id, &guest.holder).await?;
        let link = &mut *node.database.read().await?;
        let codes = invitations::playable(link, &guest.holder, &self.filter.features).await?;
        guest.has_arrived = true;
        guest.stale.extend(&codes);
        Ok(Answer::Added(AddedReply::Introduced { codes, signed_in }))
    }
}

impl Guest {
    /// Joins the hub before anything is read, so that no change falls between the two.
    fn new(node: &Node, key: &Secret, session: Option<Session>) -> Guest {
        let holder = Holder::new(key, session.as_ref().map(|session| session.player));
        let mailbox = Arc::<Mailbox>::default();
        mailbox.post(|pending| pending.session = true);
        let hub = &node.database.hub;
        let _memberships = holder.addresses().map(|it| hub.join_as_guest(it, &mailbox)).collect();
        node.metrics.guests.inc();
        Guest {
            has_arrived: false,
            holder,
            session,
            mailbox,
            _memberships,
            shown: BTreeSet::new(),
            stale: BTreeSet::new(),
            retry_due: None,
            idle_since: Instant::now(),
        }
    }

    /// Waits until there may be news.
    pub async fn woken(&self) -> Result<(), Refusal> {
        let rung = self.mailbox.rung();
        match self.retry_due {
            Some(due) => drop(timeout_at(due, rung).await),
            None if self.shown.is_empty() => {
                let due = self.idle_since + SIGNED_OUT_LIFETIME;
                timeout_at(due, rung).await.map_err(|_| Refusal::Idle)?;
            }
            None => rung.await,
        }
        Ok(())
    }

    pub fn read_again_soon(&mut self) {
        self.retry_due = Some(Instant::now() + RETRY);
    }

    /// Adds what has changed to `events`. A refusal means that the connection must close.
    pub async fn news(&mut self, node: &Node, events: &mut Vec<ServerFrame>) -> Result {
        let mut pending = self.mailbox.take();
        if let Some(reason) = pending.close.take() {
            return Err(reason.into());
        }
        if self.retry_due.take().is_some() {
            pending.everything();
        }
        self.stale.extend(pending.invitations.into_iter().flat_map(|codes| *codes));
        let session = self.session.as_ref().filter(|_| pending.session);
        if self.stale.is_empty() && !pending.seats && session.is_none() {
            return Ok(());
        }
        let _turn = node.rereads.acquire().await;
        let link = &mut *node.database.read().await?;
        if let Some(session) = session {
            match accounts::verify(link, session).await {
                // The device's own seats still hold, so it need only introduce itself again.
                Err(Error::Refused(_)) => return Err(Refusal::Restarting.into()),
                verified => verified?,
            }
        }
        if pending.seats {
            self.stale.extend(&self.shown);
            self.stale.extend(invitations::codes(link, &self.holder).await?);
        }
        while let Some(&code) = self.stale.first() {
            if let Some(invitation) = invitations::view(link, &self.holder, code).await? {
                self.shown.insert(code);
                events.push(AddedEvent::Invitation { invitation: Box::new(invitation) }.into());
            } else if self.shown.contains(&code) {
                let ending = invitations::ending(link, code).await?.unwrap_or(InviteEnding::Left);
                self.shown.remove(&code);
                self.idle_since = Instant::now();
                events.push(AddedEvent::InvitationEnded { code, ending }.into());
            }
            self.stale.remove(&code);
        }
        Ok(())
    }

    pub async fn end(self, node: &Arc<Node>) {
        let holder = self.holder.clone();
        drop(self);
        node.metrics.guests.dec();
        keep_trying(node, move |node| {
            let holder = holder.clone();
            async move { invitations::depart(&node.database, &holder).await }
        })
        .await;
    }
}
