//! Answering a frame: with the news that its request made, and then a reply or a refusal.

use mancala_protocol::{
    AddedMessage, AddedReply, Extras, Refusal, Reply, ServerFrame, ServerMessage,
};

use super::{
    Connection,
    wire::{End, Frame, Wire},
    work::{explained_within_time, within_time},
};
use crate::{
    accounts::{self, Export},
    database::json,
    error::Explained,
};

#[allow(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub enum Answer {
    Reply(Reply, Extras),
    Added(AddedReply),
    /// Too long to hold whole.
    Export(Export),
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        Answer::Reply(reply, Extras::default())
    }
}

impl Connection {
    pub(super) async fn answer(&mut self, frame: Frame, wire: &mut Wire) -> Result<(), End> {
        let (id, answer) = match frame {
            Frame::Control | Frame::Receipt => return Ok(()),
            Frame::Broken { id, detail } => {
                (id, Err(Explained { error: Refusal::Malformed { detail }, cause: None }))
            }
            Frame::Message(frame) => {
                let id = frame.id;
                self.node.metrics.requests.inc();
                let was_signed_out = self.visit.is_none();
                let answer = explained_within_time(self.dispatch(frame)).await;
                // A sign-in that failed halfway must not be left standing.
                if was_signed_out && answer.is_err() && self.visit.is_some()
                    || self.guest.as_ref().is_some_and(|guest| !guest.has_arrived)
                {
                    Box::pin(self.sign_out()).await;
                }
                (Some(id), answer)
            }
        };
        self.queue_news(wire).await?;
        match answer {
            Ok(Answer::Reply(reply, extras)) => {
                let reply = ServerMessage::Reply { id: id.unwrap_or_default(), reply };
                wire.queue(self.filter.pass(ServerFrame::new(reply, extras)));
            }
            Ok(Answer::Added(reply)) => {
                let reply = AddedMessage::Reply { id: id.unwrap_or_default(), reply };
                wire.queue(self.filter.pass(ServerFrame::new(reply, Extras::default())));
            }
            Ok(Answer::Export(export)) => {
                Box::pin(self.send_export(id.unwrap_or_default(), export, wire)).await?;
            }
            Err(Explained { error: refusal, cause }) => {
                self.node.metrics.refused(&refusal);
                let mut extras = Box::pin(self.explain(&refusal)).await;
                extras.cause = cause;
                let refused = ServerMessage::Refused { id, refusal: refusal.clone() };
                wire.queue(self.filter.pass(ServerFrame::new(refused, extras)));
                if matches!(refusal, Refusal::AppTooOld { .. } | Refusal::ServerTooOld { .. }) {
                    return Err(refusal.into());
                }
            }
        }
        Ok(())
    }

    /// Writes the reply round its document, a piece at a time.
    async fn send_export(&self, id: u32, mut export: Export, wire: &mut Wire) -> Result<(), End> {
        let empty =
            json(&ServerMessage::Reply { id, reply: Reply::Export { document: String::new() } });
        let (before, after) = empty.split_at(empty.rfind('"').expect("it ends with the document"));
        wire.write_piece(before).await?;
        while let Some(piece) = within_time(export.next(&self.node.database)).await? {
            let quoted = json(&piece);
            wire.write_piece(&quoted[1..quoted.len() - 1]).await?;
        }
        wire.write_piece(after).await?;
        wire.end_pieces();
        Ok(())
    }

    /// The fields that go beside a refusal.
    pub(super) async fn explain(&self, refusal: &Refusal) -> Extras {
        let mut extras = Extras::default();
        if let (Refusal::SessionEnded, Some(token)) = (refusal, &self.token) {
            extras.deleted =
                within_time(accounts::was_deleted(&self.node.database, token)).await == Ok(true);
        }
        extras
    }
}
