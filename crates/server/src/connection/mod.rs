//! One client's WebSocket, from its hello to its end. Requests are served one at a time.

mod dispatch;
mod filter;
mod guest;
mod visit;
mod wire;

use std::{convert::Infallible, net::IpAddr, sync::Arc, time::Duration};

use dispatch::Answer;
use filter::Filter;
use guest::Guest;
use mancala_protocol::{AddedMessage, Extras, Refusal, Reply, ServerFrame, ServerMessage, Token};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use visit::Visit;
use wire::{End, Frame, Socket, Wire};

use crate::{
    accounts::{self, Export},
    database::json,
    error::{Error, Explained},
    metrics,
    node::Node,
    rates::ConnectionRates,
};

/// Long enough to think of a name and a password.
const SIGNED_OUT_LIFETIME: Duration = Duration::from_secs(10 * 60);
/// For a database connection that died without a word.
const WORK_TIMEOUT: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_secs(1);

struct Connection {
    node: Arc<Node>,
    address: IpAddr,
    rates: ConnectionRates,
    greeted: bool,
    filter: Filter,
    /// The last that was given or tried.
    token: Option<Token>,
    /// A recovery code has been sent, and nothing heard since.
    unconfirmed: bool,
    visit: Option<Visit>,
    /// Never beside a visit.
    guest: Option<Box<Guest>>,
    signed_out_since: Instant,
}

pub async fn serve(node: Arc<Node>, socket: Socket, address: IpAddr) {
    let mut wire = Wire::new(socket, Duration::from_secs(node.options.silence));
    let mut connection = Connection {
        node: node.clone(),
        address,
        rates: ConnectionRates::new(),
        greeted: false,
        filter: Filter::default(),
        token: None,
        unconfirmed: false,
        visit: None,
        guest: None,
        signed_out_since: Instant::now(),
    };
    let Err(end) = connection.converse(&mut wire).await;
    let player = connection.visit.as_ref().map(|visit| visit.session.player.0);
    // First, since a client that has stopped reading can make the farewell slow.
    Box::pin(connection.sign_out()).await;
    if let End::Closing(reason) = end {
        tracing::debug!(player, reason = metrics::code(&reason), "closing a connection");
        node.metrics.closed(&reason);
        let extras = Box::pin(connection.explain(&reason)).await;
        let closing = ServerMessage::Closing { reason: reason.clone() };
        let last = connection.filter.pass(ServerFrame::new(closing, extras));
        Box::pin(wire.close(&reason, last)).await;
    }
}

impl Connection {
    async fn converse(&mut self, wire: &mut Wire) -> Result<Infallible, End> {
        let node = self.node.clone();
        if node.connections.len() > node.options.max_connections as usize {
            return Err(Refusal::ServerFull.into());
        }
        node.addresses.connection(self.address)?;
        let mut stopping = std::pin::pin!(node.stopping.cancelled());
        loop {
            // The work is boxed so that an idle connection does not hold room for it.
            tokio::select! {
                biased;
                () = &mut stopping => return Err(Refusal::Restarting.into()),
                woken = self.woken() => {
                    woken?;
                    Box::pin(self.queue_news(wire)).await?;
                }
                frame = wire.receive() => {
                    let frame = frame?;
                    if !matches!(frame, Frame::Receipt) {
                        self.rates.frame()?;
                    }
                    Box::pin(self.answer(frame, wire)).await?;
                }
            }
            wire.flush().await?;
        }
    }

    async fn woken(&self) -> Result<(), Refusal> {
        match (&self.visit, &self.guest) {
            (Some(visit), _) => visit.woken().await,
            (None, Some(guest)) => Box::pin(guest.woken()).await?,
            (None, None) => {
                sleep_until(self.signed_out_since + SIGNED_OUT_LIFETIME).await;
                return Err(Refusal::Idle);
            }
        }
        Ok(())
    }

    async fn answer(&mut self, frame: Frame, wire: &mut Wire) -> Result<(), End> {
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
    async fn explain(&self, refusal: &Refusal) -> Extras {
        let mut extras = Extras::default();
        if let (Refusal::SessionEnded, Some(token)) = (refusal, &self.token) {
            extras.deleted =
                within_time(accounts::was_deleted(&self.node.database, token)).await == Ok(true);
        }
        extras
    }

    async fn queue_news(&mut self, wire: &mut Wire) -> Result<(), End> {
        let Some(visit) = &mut self.visit else {
            return Box::pin(self.queue_guest_news(wire)).await;
        };
        let mut events = Vec::new();
        let read = within_time(visit.news(&self.node, &self.filter.features, &mut events)).await;
        wire.queue(events.into_iter().filter_map(|event| self.filter.pass(event)));
        match read {
            Ok(()) => Ok(()),
            // Nothing has been sent yet that a later reading could put right.
            Err(Refusal::Unavailable) if !visit.is_informed() => Err(Refusal::Unavailable.into()),
            Err(Refusal::Unavailable) => {
                visit.read_again_soon();
                Ok(())
            }
            Err(reason) => Err(reason.into()),
        }
    }

    async fn queue_guest_news(&mut self, wire: &mut Wire) -> Result<(), End> {
        let Some(guest) = &mut self.guest else { return Ok(()) };
        let mut events = Vec::new();
        let read = within_time(guest.news(&self.node, &mut events)).await;
        wire.queue(events.into_iter().filter_map(|event| self.filter.pass(event)));
        match read {
            Err(Refusal::Unavailable) => guest.read_again_soon(),
            read => read?,
        }
        Ok(())
    }

    async fn sign_out(&mut self) {
        self.signed_out_since = Instant::now();
        if let Some(visit) = self.visit.take() {
            visit.end(&self.node).await;
        }
        if let Some(guest) = self.guest.take() {
            guest.end(&self.node).await;
        }
    }
}

/// Erases a connection's row, which would otherwise show its player as there for as long as this
/// node lives. A stopping node leaves it for its retirement, which gives a game more time.
async fn keep_trying<F>(node: &Arc<Node>, depart: impl Fn(Arc<Node>) -> F + Send + Sync + 'static)
where
    F: Future<Output = Result<(), Error>> + Send,
{
    if node.stopping.is_cancelled() || has_worked(depart(node.clone())).await {
        return;
    }
    let node = node.clone();
    tokio::spawn(async move {
        while !node.stopping.is_cancelled() && !has_worked(depart(node.clone())).await {
            sleep(RETRY).await;
        }
    });
}

async fn has_worked(work: impl Future<Output = Result<(), Error>>) -> bool {
    matches!(timeout(WORK_TIMEOUT, work).await, Ok(Ok(())))
}

async fn within_time<T>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Refusal> {
    explained_within_time(work).await.map_err(|refused| refused.error)
}

/// Logs a fault, and gives the client a refusal that says nothing of it.
async fn explained_within_time<T>(
    work: impl Future<Output = Result<T, impl Into<Explained>>>,
) -> Result<T, Explained<Refusal>> {
    match timeout(WORK_TIMEOUT, work).await.map(|done| done.map_err(Into::into)) {
        Ok(Ok(done)) => return Ok(done),
        Ok(Err(Explained { error: Error::Refused(error), cause })) => {
            return Err(Explained { error, cause });
        }
        Ok(Err(Explained { error, .. })) => tracing::error!(%error, "could not serve a player"),
        Err(_) => tracing::error!("could not serve a player: the database does not answer"),
    }
    Err(Explained { error: Refusal::Unavailable, cause: None })
}
