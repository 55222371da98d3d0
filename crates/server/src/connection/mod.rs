//! One client's WebSocket, from its hello to its end. Requests are served one at a time.

mod answer;
mod filter;
mod guest;
mod requests;
mod visit;
mod wire;
mod work;

use std::{convert::Infallible, net::IpAddr, sync::Arc, time::Duration};

use filter::Filter;
use guest::Guest;
use mancala_protocol::{Refusal, ServerFrame, ServerMessage, Token};
use tokio::time::{Instant, sleep_until};
use visit::Visit;
use wire::{End, Frame, Socket, Wire};
use work::within_time;

use crate::{metrics, node::Node, rates::ConnectionRates};

/// Long enough to think of a name and a password.
const SIGNED_OUT_LIFETIME: Duration = Duration::from_secs(10 * 60);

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
            self.node.metrics.guests.dec();
            guest.end(&self.node).await;
        }
    }
}
