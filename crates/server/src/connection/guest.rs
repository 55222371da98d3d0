//! A connection's time at invitations, and the news sent to it.

use std::{collections::BTreeSet, sync::Arc};

use mancala_protocol::{AddedEvent, InviteCode, InviteEnding, Refusal, Secret, ServerFrame};
use tokio::time::{Instant, timeout_at};

use super::{
    SIGNED_OUT_LIFETIME,
    work::{RETRY, keep_trying},
};
use crate::{
    accounts::{self, Session},
    error::{Error, Result},
    hub::{Hub, Mailbox, Membership},
    invitations::{self, Holder},
    node::Node,
};

pub struct Guest {
    /// Its introduction has been answered.
    pub has_arrived: bool,
    pub holder: Holder,
    session: Option<Session>,
    mailbox: Arc<Mailbox>,
    _memberships: Vec<Membership>,
    /// Those whose state has been sent.
    shown: BTreeSet<InviteCode>,
    /// Those that are still to be read.
    stale: BTreeSet<InviteCode>,
    /// Set after a reading failed.
    retry_due: Option<Instant>,
    /// When it is closed, if it is then at no invitation.
    idle_until: Instant,
}

impl Guest {
    /// Joins the hub before anything is read, so that no change falls between the two.
    pub fn new(hub: &Hub, key: &Secret, session: Option<Session>) -> Guest {
        let holder = Holder::new(key, session.as_ref().map(|session| session.player));
        let mailbox = Arc::<Mailbox>::default();
        mailbox.post(|pending| pending.session = true);
        let _memberships = holder.addresses().map(|it| hub.join_as_guest(it, &mailbox)).collect();
        Guest {
            has_arrived: false,
            holder,
            session,
            mailbox,
            _memberships,
            shown: BTreeSet::new(),
            stale: BTreeSet::new(),
            retry_due: None,
            idle_until: Instant::now() + SIGNED_OUT_LIFETIME,
        }
    }

    /// Waits until there may be news.
    pub async fn woken(&self) -> Result<(), Refusal> {
        let rung = self.mailbox.rung();
        match self.retry_due {
            Some(due) => drop(timeout_at(due, rung).await),
            None if self.shown.is_empty() => {
                timeout_at(self.idle_until, rung).await.map_err(|_| Refusal::Idle)?;
            }
            None => rung.await,
        }
        Ok(())
    }

    /// Has the next news include the state of `code`.
    pub fn show(&mut self, code: InviteCode) {
        self.stale.insert(code);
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
                self.idle_until = Instant::now() + SIGNED_OUT_LIFETIME;
                events.push(AddedEvent::InvitationEnded { code, ending }.into());
            }
            self.stale.remove(&code);
        }
        Ok(())
    }

    pub async fn end(self, node: &Arc<Node>) {
        let holder = self.holder.clone();
        drop(self);
        keep_trying(node, move |node| {
            let holder = holder.clone();
            async move { invitations::depart(&node.database, &holder).await }
        })
        .await;
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn idle_for_its_lifetime() -> Guest {
        let mut guest = Guest::new(&Hub::default(), &Secret::new("a key"), None);
        assert_eq!(guest.woken().now_or_never(), Some(Ok(())), "it begins with news");
        assert_eq!(guest.woken().now_or_never(), None);
        guest.idle_until -= SIGNED_OUT_LIFETIME;
        guest
    }

    #[tokio::test]
    async fn an_idle_guest_is_closed_unless_it_is_at_an_invitation() {
        let (mut seated, alone) = (idle_for_its_lifetime(), idle_for_its_lifetime());
        seated.shown.insert(InviteCode::from_number(1));
        tokio::select! {
            biased;
            woken = seated.woken() => panic!("{woken:?}"),
            woken = alone.woken() => assert_eq!(woken, Err(Refusal::Idle)),
            () = tokio::time::sleep(SIGNED_OUT_LIFETIME / 10) => panic!("it was not closed"),
        }
    }
}
