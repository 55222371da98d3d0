//! Which code serves which request.

mod invitations;
mod signed_in;
mod signed_out;

use std::cmp::Ordering;

use mancala_protocol::{
    AddedRequest, AnyRequest, ClientFrame, Extras, Feature, Features, Refusal, Reply, Request,
    Secret, VERSION, limits,
};
use tokio::time::Instant;

use super::{Connection, answer::Answer};
use crate::{
    error::{Explained, Result},
    games, presence,
};

impl Connection {
    pub(super) async fn dispatch(&mut self, frame: ClientFrame) -> Result<Answer, Explained> {
        let ClientFrame { request, features, key, .. } = frame;
        let node = self.node.clone();
        self.rates.request(&request)?;
        if let AnyRequest::Base(request) = &request {
            node.addresses.request(self.address, request)?;
        }
        key.as_ref().map_or(Ok(()), require_key)?;
        if self.unconfirmed {
            Box::pin(self.confirm()).await?;
        }
        if self.visit.is_some() {
            self.filter.admit(&request)?;
        }
        match (request, &self.visit) {
            (AnyRequest::Base(Request::Hello { version }), _) => {
                Ok(Box::pin(self.greet(version, &features)).await?)
            }
            (AnyRequest::Unknown { name }, _) => {
                node.metrics.unknown_requests.inc();
                out_of_place(&format!("unknown variant `{name:.64}`: there is no such request"))
            }
            _ if !self.greeted => out_of_place("the first request must be hello"),
            (AnyRequest::Base(Request::Ping), _) => Ok(Reply::Done.into()),
            // The most frequent request by far is spared the room that the others need.
            (
                AnyRequest::Base(Request::Move { game, ply, pit })
                | AnyRequest::Added(AddedRequest::Sow { game, ply, pit }),
                Some(visit),
            ) => {
                let began = Instant::now();
                let wanted =
                    games::Move { player: visit.session.player, game, ply: ply as usize, pit };
                node.moves.sow(&node.database, wanted).await?;
                node.metrics.moved(began.elapsed());
                Ok(Reply::Done.into())
            }
            (AnyRequest::Added(request), _) if request.feature() == Feature::Invitations => {
                Box::pin(self.serve_guest(request)).await
            }
            (_, None) if self.guest.is_some() => {
                out_of_place("a connection for invitations takes no other request")
            }
            (AnyRequest::Base(request), None) => {
                Ok(Box::pin(self.enter(request, key.as_ref())).await?)
            }
            (_, None) => Err(Refusal::SignInFirst.into()),
            (AnyRequest::Base(request), Some(visit)) => {
                let last =
                    matches!(request, Request::SignOut { .. } | Request::DeleteAccount { .. });
                let answer = Box::pin(self.serve_once(visit, request, key.as_ref())).await?;
                if last {
                    Box::pin(self.sign_out()).await;
                }
                Ok(answer)
            }
            (AnyRequest::Added(request), Some(visit)) => {
                Box::pin(signed_in::serve_added(&node, visit, request)).await
            }
            _ => out_of_place("this server lacks that request"),
        }
    }

    async fn greet(&mut self, version: u32, features: &Features) -> Result<Answer> {
        match version.cmp(&VERSION) {
            Ordering::Less => Err(Refusal::AppTooOld { oldest: VERSION }.into()),
            Ordering::Greater => Err(Refusal::ServerTooOld { newest: VERSION }.into()),
            Ordering::Equal => {
                self.greeted = true;
                let mut extras = Extras::default();
                extras.features = Features::all();
                extras.serves_web = self.node.serves_web();
                let shared = features.shared_with(&extras.features);
                if let Some(visit) = self.visit.as_ref().filter(|_| shared != self.filter.features)
                {
                    let player = visit.session.player;
                    presence::relist(&self.node.database, visit.id, player, &shared).await?;
                }
                self.filter.features = shared;
                Ok(Answer::Reply(Reply::Welcome { server: self.node.info() }, extras))
            }
        }
    }
}

fn require_key(key: &Secret) -> Result<(), Explained> {
    let (least, most) = limits::KEY_BYTES.into_inner();
    match limits::KEY_BYTES.contains(&key.expose().len()) {
        true => Ok(()),
        false => out_of_place(&format!("a key has {least} to {most} bytes")),
    }
}

fn out_of_place<T>(detail: &str) -> Result<T, Explained> {
    Err(Refusal::Malformed { detail: detail.to_owned() }.into())
}
