//! Each connection has a thread and a runtime that last no longer than it does.

use std::{io, sync::Arc, thread, time::Duration};

use futures_util::{SinkExt, StreamExt};
use mancala_protocol::limits::SILENCE;
use rustls::{
    ClientConfig, RootCertStore,
    pki_types::{CertificateDer, pem::PemObject},
};
use tokio::{
    net::TcpStream,
    runtime,
    sync::{
        Notify,
        mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    },
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    Connector, client_async_tls_with_config,
    tungstenite::{Error, Message, http::Uri, protocol::WebSocketConfig},
};

use super::{SystemClock, heard::Heard};
use crate::{Clock, Dial, Hangup, Network, Socket, SocketListener};

/// How long a server may take to accept a connection, or to say anything after a request.
const PATIENCE: Duration = Duration::from_secs(10);
/// The longest message accepted. Only an export comes near it.
const MAX_MESSAGE_BYTES: usize = 32 << 20;

/// The system's network.
pub struct Sockets;

impl Network for Sockets {
    fn connect(&self, dial: Dial, listener: SocketListener) -> io::Result<Box<dyn Socket>> {
        let (sender, outbox) = unbounded_channel();
        let mut carrier = Carrier { listener, outbox };
        thread::Builder::new().spawn(move || {
            thread::sleep(dial.delay);
            if carrier.outbox.is_closed() {
                return;
            }
            let hangup = match runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    let hangup = runtime.block_on(carrier.run(&dial));
                    // Dropping it would wait for a name lookup that has hung.
                    runtime.shutdown_background();
                    hangup
                }
                Err(error) => Hangup::Unreachable { cause: error.to_string() },
            };
            carrier.listener.hang_up(hangup);
        })?;
        Ok(Box::new(Outbox(sender)))
    }

    fn now(&self) -> i64 {
        SystemClock.now()
    }
}

struct Outbox(UnboundedSender<String>);

impl Socket for Outbox {
    fn send(&self, text: String) {
        // If the thread has ended, its report is waiting for the lock.
        let _ = self.0.send(text);
    }
}

struct Carrier {
    listener: SocketListener,
    outbox: UnboundedReceiver<String>,
}

impl Carrier {
    /// Carries messages both ways, and says what ended that.
    async fn run(&mut self, dial: &Dial) -> Hangup {
        let limits = WebSocketConfig::default()
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let tls = Some(tls(&dial.authorities));
        let heard = Arc::new(Notify::new());
        let opening = async {
            let stream = TcpStream::connect(host_and_port(&dial.url)).await?;
            stream.set_nodelay(true)?;
            let stream = Heard(stream, heard.clone());
            client_async_tls_with_config(&dial.url, stream, Some(limits), tls).await
        };
        let mut stream = match timeout(PATIENCE, opening).await {
            Ok(Ok((stream, _))) => stream,
            Ok(Err(error)) => return describe(error),
            Err(elapsed) => return describe(Error::Io(elapsed.into())),
        };
        let mut deadline = Instant::now() + PATIENCE;
        loop {
            tokio::select! {
                biased;
                // First, so that bytes which came before a request do not pass for its answer.
                () = heard.notified() => deadline = Instant::now() + SILENCE,
                text = self.outbox.recv() => {
                    let Some(text) = text else {
                        let _ = timeout(PATIENCE, stream.close(None)).await;
                        return Hangup::Dropped;
                    };
                    deadline = deadline.min(Instant::now() + PATIENCE);
                    let sent = timeout(PATIENCE, stream.send(Message::text(text))).await;
                    if !matches!(sent, Ok(Ok(()))) {
                        return Hangup::Dropped;
                    }
                }
                frame = stream.next() => {
                    match frame {
                        Some(Ok(Message::Text(text))) => self.listener.hear(&text),
                        Some(Ok(Message::Close(_)) | Err(_)) | None => return Hangup::Dropped,
                        Some(Ok(_)) => {}
                    }
                }
                () = sleep_until(deadline) => return Hangup::Dropped,
            }
        }
    }
}

/// Where to open the connection, as `HOST:PORT`.
fn host_and_port(url: &str) -> String {
    let uri = url.parse::<Uri>().unwrap_or_default();
    let usual = if url.starts_with("ws://") { 80 } else { 443 };
    format!("{}:{}", uri.host().unwrap_or_default(), uri.port_u16().unwrap_or(usual))
}

#[allow(deprecated, reason = "ring lacks post-quantum keys, but builds for every target of ours")]
fn tls(authorities: &[u8]) -> Connector {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
    roots.add_parsable_certificates(CertificateDer::pem_slice_iter(authorities).flatten());
    let config =
        ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .expect("ring supports the default versions")
            .with_root_certificates(roots)
            .with_no_client_auth();
    Connector::Rustls(Arc::new(config))
}

fn describe(error: Error) -> Hangup {
    let Error::Io(error) = error else { return Hangup::Unreachable { cause: error.to_string() } };
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(why)) => {
            Hangup::Untrusted { cause: why.to_string() }
        }
        _ => Hangup::Unreachable { cause: error.kind().to_string() },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_is_left_out_is_that_of_the_scheme() {
        for (url, place) in [
            ("wss://example.org/play", "example.org:443"),
            ("ws://a/play", "a:80"),
            ("ws://[::1]:9/play", "[::1]:9"),
        ] {
            assert_eq!(host_and_port(url), place);
        }
    }
}
