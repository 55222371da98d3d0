use std::{
    net::SocketAddr,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use mancala_protocol::ServerInfo;
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::{Notify, Semaphore},
    task::JoinSet,
    time::timeout,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Options, Proxy, Serving,
    database::{Database, Role},
    error::{Error, Result},
    games, heartbeat, http,
    metrics::Metrics,
    presence, random,
    rates::AddressRates,
    shop, upkeep, web,
};

/// How long each step of a shutdown may take.
const PATIENCE: Duration = Duration::from_secs(5);
/// When everyone must read everything again, moves should not queue behind all of it.
const CONCURRENT_REREADS: usize = 4;
const SEND_BUFFER_BYTES: u32 = 128 * 1024;

/// What the tasks of one running server share.
pub struct Node {
    pub id: i64,
    pub options: Options,
    pub serving: Serving,
    pub database: Database,
    pub moves: games::MoveQueue,
    pub metrics: Metrics,
    pub addresses: AddressRates,
    pub rereads: Semaphore,
    pub new_search: Notify,
    /// The last beat reached the database.
    pub healthy: AtomicBool,
    /// So did the few before it, so another node's silence is that node's own.
    pub steady: AtomicBool,
    /// The beat is so late that the play clock has stopped, unless another node drives it.
    pub stalled: AtomicBool,
    pub stopping: CancellationToken,
    pub connections: TaskTracker,
}

impl Node {
    pub fn serves_web(&self) -> bool {
        self.serving.web.is_some()
    }

    pub fn info(&self) -> ServerInfo {
        ServerInfo {
            operator: self.options.operator.clone(),
            contact: self.options.contact.clone(),
            shop: shop::offers(),
            starting_grant: shop::STARTING_GRANT,
            daily_bonus: shop::DAILY_BONUS,
            win_reward: games::WIN_REWARD,
        }
    }
}

/// A running node. Dropping it stops it too, but leaves other nodes to notice.
pub struct Server {
    address: SocketAddr,
    node: Arc<Node>,
    tasks: JoinSet<()>,
}

impl Server {
    /// Opens `database`, a SQLite file or a PostgreSQL URL, migrates it and starts serving on the
    /// current Tokio runtime.
    pub async fn start(database: &str, options: Options) -> Result<Server> {
        Server::start_behind(Vec::new(), database, options).await
    }

    /// As [`start`](Server::start), and believes `proxies` as well as those in `options`.
    pub async fn start_behind(
        proxies: Vec<Proxy>,
        database: &str,
        options: Options,
    ) -> Result<Server> {
        Server::start_serving(database, options, Serving::default().behind(proxies)).await
    }

    /// As [`start`](Server::start), with what `serving` adds.
    pub async fn start_serving(
        database: &str,
        options: Options,
        mut serving: Serving,
    ) -> Result<Server> {
        serving.web.as_deref().map_or(Ok(()), |folder| web::check(folder, database))?;
        serving.proxies.extend(options.proxy.iter().copied().map(Proxy::from));
        if serving.network.is_some() {
            serving.proxies.clear();
        }
        let (listener, address) = listen(options.listen).map_err(|cause| {
            Error::Other(format!("cannot listen on {}: {cause}", options.listen))
        })?;
        let (id, database) = (random::id(), Database::open(database, Role::Node).await?);
        heartbeat::beat(&database, id).await?;
        if database.is_sqlite() {
            heartbeat::retire_the_dead(&database, id).await?;
        }
        let node = Arc::new(Node {
            id,
            options,
            serving,
            database,
            moves: games::MoveQueue::new(),
            metrics: Metrics::new(),
            addresses: AddressRates::new(),
            rereads: Semaphore::new(CONCURRENT_REREADS),
            new_search: Notify::new(),
            healthy: AtomicBool::new(true),
            steady: AtomicBool::new(false),
            stalled: AtomicBool::new(false),
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
        });
        let mut tasks = JoinSet::new();
        let [moving, hearing, beating, sweeping, matching, forgetting] =
            [(); 6].map(|()| node.clone());
        tasks.spawn(async move { moving.moves.keep_committing(&moving.database).await });
        tasks.spawn(async move { hearing.database.listen().await });
        tasks.spawn(async move { heartbeat::keep_beating(&beating).await });
        tasks.spawn(async move { upkeep::keep_sweeping(&sweeping).await });
        tasks.spawn(async move { upkeep::keep_matching(&matching).await });
        tasks.spawn(async move { upkeep::keep_forgetting(&forgetting).await });
        tasks.spawn(http::serve(node.clone(), listener));
        tracing::info!(%address, node = id, version = env!("CARGO_PKG_VERSION"), "listening");
        Ok(Server { address, node, tasks })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Finishes the requests in hand, tells players to reconnect, and gives their games more time.
    pub async fn stop(mut self) {
        tracing::info!("stopping");
        let node = self.node.clone();
        node.stopping.cancel();
        node.connections.close();
        let _ = timeout(PATIENCE, node.connections.wait()).await;
        self.tasks.shutdown().await;
        if !matches!(timeout(PATIENCE, presence::retire(&node.database, node.id)).await, Ok(Ok(())))
        {
            tracing::warn!("could not retire; another node, or the next start, will do it");
        }
        let _ = timeout(PATIENCE, node.database.close()).await;
        tracing::info!("stopped");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.node.stopping.cancel();
    }
}

/// With a long backlog, because after a restart everyone reconnects at once.
fn listen(address: SocketAddr) -> std::io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Left to grow to megabytes, a buffer drains for so long that a slow reader seems to be stuck.
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    let listener = socket.listen(4096)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}
