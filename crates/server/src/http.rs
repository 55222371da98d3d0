//! The routes: the players' WebSocket, `/healthz`, `/metrics` and the browser version.

use std::{
    net::SocketAddr,
    pin::pin,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use axum::{
    Extension, Router,
    body::Body,
    extract::State,
    http::{Request, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use mancala_protocol::{PATH, limits};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_io_timeout::TimeoutWriter;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        handshake::server::create_response_with_body,
        protocol::{Role, WebSocketConfig},
    },
};

use crate::{connection, node::Node, proxy::client_address, web};

/// How long a request may take to arrive, and so how long a connection may lie idle. `axum::serve`
/// sets no limit, and so would keep a socket that never finishes its request.
const REQUEST_TIME: Duration = Duration::from_secs(10);
/// After this a connection that has not become a WebSocket takes no further request.
const REUSE_TIME: Duration = Duration::from_secs(60);
/// How much longer its last answer may take: enough for the largest file on the slowest phone.
const DOWNLOAD_TIME: Duration = Duration::from_secs(600);
const HEADER_BYTES: usize = 16 * 1024;

pub async fn serve(node: Arc<Node>, listener: TcpListener) {
    let mut routes = Router::new().route(PATH, get(play)).route("/healthz", get(health));
    if node.serving.network.is_none() {
        routes = routes.route("/metrics", get(metrics));
    }
    if let Some(folder) = &node.serving.web {
        routes = routes.fallback_service(web::routes(folder));
    }
    let routes = routes.with_state(node.clone());
    while let Some(accepted) = node.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) if node.serving.admits(peer.ip()) => {
                tokio::spawn(converse(node.clone(), routes.clone(), stream, peer));
            }
            Ok(_) => {}
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

/// Ends when the connection does, or becomes a WebSocket, or the node stops.
async fn converse(node: Arc<Node>, routes: Router, stream: TcpStream, peer: SocketAddr) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    // Twice a player's limit, so that a WebSocket is dropped by its own rule.
    stream.set_timeout(Some(Duration::from_secs(node.options.silence.saturating_mul(2))));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.max_buf_size(HEADER_BYTES).timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME);
    let served = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades();
    let bounded = async {
        let mut served = pin!(served);
        if timeout(REUSE_TIME, served.as_mut()).await.is_err() {
            served.as_mut().graceful_shutdown();
            let _ = timeout(DOWNLOAD_TIME, served).await;
        }
    };
    node.stopping.run_until_cancelled(bounded).await;
}

/// Not through axum's WebSocket, which cannot send a message in fragments.
async fn play(
    State(node): State<Arc<Node>>,
    Extension(peer): Extension<SocketAddr>,
    request: Request<Body>,
) -> Response {
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(cause) => return (StatusCode::BAD_REQUEST, format!("{cause}\n")).into_response(),
    };
    let address = client_address(&node.serving.proxies, peer, request.headers());
    let config = WebSocketConfig::default()
        // The default, 128 kB for each socket, would be most of the server's memory.
        .read_buffer_size(1024)
        .max_frame_size(Some(limits::MESSAGE_BYTES))
        .max_message_size(Some(limits::MESSAGE_BYTES));
    let upgrade = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let Ok(stream) = upgrade.await.map(TokioIo::new) else { return };
        let socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        node.connections.clone().spawn(connection::serve(node, socket, address));
    });
    response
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
