//! The requests of the feature `invitations`.

use mancala_protocol::{AddedReply, AddedRequest, Feature, RefusalCause, Reply, Secret, Token};

use super::{out_of_place, require_key};
use crate::{
    accounts,
    connection::{Connection, answer::Answer, guest::Guest},
    error::Explained,
    invitations::{self, Wish},
};

impl Connection {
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
                guest.show(code);
                return Ok(Answer::Added(AddedReply::Invited { code }));
            }
            AddedRequest::Join { code } => {
                let guesser = node.addresses.codes.by(self.address);
                let joined = invitations::join(database, me, features, guesser, code).await;
                if joined.as_ref().is_err_and(|it| it.cause == Some(RefusalCause::WrongCode)) {
                    node.metrics.wrong_codes.inc();
                }
                joined?;
                guest.show(code);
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
        let guest = self.guest.insert(Box::new(Guest::new(&node.database.hub, key, session)));
        node.metrics.guests.inc();
        invitations::arrive(&node.database, node.id, &guest.holder).await?;
        let link = &mut *node.database.read().await?;
        let codes = invitations::playable(link, &guest.holder, &self.filter.features).await?;
        guest.has_arrived = true;
        codes.iter().for_each(|&code| guest.show(code));
        Ok(Answer::Added(AddedReply::Introduced { codes, signed_in }))
    }
}
