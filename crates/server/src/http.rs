//! The three routes: the players' WebSocket, `/healthz` and `/metrics`.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderMap, Request, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use mancala_protocol::{PATH, limits};
use tokio::{
    net::TcpListener,
    time::{sleep, timeout},
};

use crate::{connection, node::Node};

/// The whole life of a connection that does not become a WebSocket. `axum::serve` sets no limit,
/// and so would keep a socket that never finishes its request.
const HTTP_LIFETIME: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 16 * 1024;

pub async fn serve(node: Arc<Node>, listener: TcpListener) {
    let routes = Router::new()
        .route(PATH, get(play))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .with_state(node.clone());
    while let Some(accepted) = node.stopping.run_until_cancelled(listener.accept()).await {
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        let _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(peer);
            routes.call(request)
        });
        let mut http = http1::Builder::new();
        http.max_buf_size(HEADER_BYTES);
        let served = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(timeout(HTTP_LIFETIME, served));
    }
}

async fn play(
    State(node): State<Arc<Node>>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = client_address(&node, peer, &headers);
    upgrade
        // The default, 128 kB for each socket, would be most of the server's memory.
        .read_buffer_size(1024)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .on_upgrade(move |socket| {
            node.connections.clone().track_future(connection::serve(node, socket, address))
        })
}

/// Of `X-Forwarded-For`, only the last entry is the proxy's own word.
fn client_address(node: &Node, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
    let peer = peer.ip().to_canonical();
    let forwarded = || {
        let last = headers.get_all("x-forwarded-for").iter().next_back()?;
        let entry = last.as_bytes().rsplit(|&byte| byte == b',').next()?;
        let entry = str::from_utf8(entry).ok()?.trim();
        entry.parse().ok().or(entry.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
    };
    node.options.proxy.contains(&peer).then(forwarded).flatten().unwrap_or(peer)
}

async fn health(State(node): State<Arc<Node>>) -> (StatusCode, &'static str) {
    if node.stopping.is_cancelled() {
        (StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
    } else if node.healthy.load(Ordering::Relaxed) {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
    }
}

async fn metrics(State(node): State<Arc<Node>>) -> impl IntoResponse {
    node.metrics.connections.set(node.connections.len() as i64);
    node.metrics.players.set(node.database.hub.players() as i64);
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], node.metrics.text())
}
