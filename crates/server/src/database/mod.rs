//! One set of queries for SQLite and PostgreSQL. All that differs between them is in this module,
//! but for the statement of `GameRow::lock_free`.

mod address;
mod notices;
mod schema;
mod statement;
mod transaction;

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use address::Address;
use sqlx::{
    Any, AnyConnection, AnyPool, Connection, Executor, any::AnyPoolOptions, pool::PoolConnection,
};
pub(crate) use statement::sql;
pub use statement::{Statement, from_json, from_word, json, word};
pub use transaction::Transaction;

use crate::{
    error::{Error, Result},
    hub::Hub,
    random,
};

/// A connection, inside a transaction or not.
pub type Link = AnyConnection;

const POSTGRES_CONNECTIONS: u32 = 12;
const SQLITE_READERS: u32 = 4;
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);

/// With `synchronous = FULL`, an acknowledged move outlasts a power cut. On macOS that also takes
/// `fullfsync`, which does nothing elsewhere.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = FAST";
/// A frozen node must not keep its locks.
const POSTGRES_SETTINGS: &str = "SET lock_timeout = '5s';
    SET idle_in_transaction_session_timeout = '10s';
    SET default_transaction_isolation = 'read committed'";

/// Who opens the database.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Creates and migrates it.
    Node,
    /// Works beside the nodes, on a database that one of them made.
    Operator,
}

pub struct Database {
    /// Tells this process's notices from those of others.
    origin: i64,
    role: Role,
    address: Address,
    /// On SQLite a single connection, so that writers wait in a fair queue and not in its
    /// busy handler. On PostgreSQL the same pool as `readers`.
    writers: AnyPool,
    readers: AnyPool,
    pub hub: Arc<Hub>,
    sole_node: Option<File>,
}

impl Database {
    pub async fn open(url: &str, role: Role) -> Result<Database> {
        sqlx::any::install_default_drivers();
        let address = Address::parse(url)?;
        let sole_node = address.prepare(role)?;
        let url = address.url();
        // A pool would retry until its timeout, and then hide the cause.
        let mut first = Link::connect(&url).await.map_err(|cause| cannot_open(&address, cause))?;
        schema::prepare(&mut first, &address, role).await.map_err(|error| match error {
            Error::Database(cause) => cannot_open(&address, cause),
            other => other,
        })?;
        first.close().await?;
        let (writers, readers) = if address.is_sqlite() {
            (pool(&url, 1, SQLITE_SETTINGS)?, pool(&url, SQLITE_READERS, SQLITE_SETTINGS)?)
        } else {
            let shared = pool(&url, POSTGRES_CONNECTIONS, POSTGRES_SETTINGS)?;
            (shared.clone(), shared)
        };
        let (origin, hub) = (random::id(), Arc::default());
        Ok(Database { origin, role, address, writers, readers, hub, sole_node })
    }

    /// Whether there can be no other node.
    pub fn is_sqlite(&self) -> bool {
        self.address.is_sqlite()
    }

    /// A connection for reading. Drop it before asking for another, or a full pool deadlocks.
    pub async fn read(&self) -> Result<PoolConnection<Any>> {
        Ok(self.readers.acquire().await?)
    }

    pub async fn begin(&self) -> Result<Transaction<'_>> {
        let inner = self.writers.begin_with(self.address.begin()).await?;
        Ok(Transaction::new(self, inner))
    }

    /// Runs one statement that changes nobody's view, and counts the rows it changed.
    pub async fn write(&self, statement: Statement) -> Result<u64> {
        statement.run(&mut *self.writers.acquire().await?).await
    }

    /// Copies a SQLite database as of one moment, while it is in use.
    pub async fn back_up(&self, copy: &Path) -> Result {
        let failed = |cause: &str| Error::Other(format!("cannot back up to {copy:?}: {cause}"));
        if !self.is_sqlite() {
            return Err(failed("this command is for SQLite; use pg_dump for PostgreSQL"));
        }
        let path = std::path::absolute(copy).map_err(|cause| failed(&cause.to_string()))?;
        let text = path.to_str().ok_or_else(|| failed("the path is not valid Unicode"))?;
        let file = address::create_private(&path).map_err(|cause| failed(&cause.to_string()))?;
        let copied = async { sql!("VACUUM INTO $1", text).run(&mut *self.read().await?).await };
        if let Err(cause) = copied.await {
            // Half a backup must not be taken for a whole one.
            let _ = std::fs::remove_file(&path);
            return Err(failed(&cause.to_string()));
        }
        file.sync_all().map_err(|cause| failed(&cause.to_string()))
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
        // Closing the file would not do: a child that is just being started holds a copy of it.
        if let Some(lock) = &self.sole_node {
            let _ = lock.unlock();
        }
    }
}

/// The SQLite file that `url` names, if it names one.
pub fn file(url: &str) -> Result<Option<PathBuf>> {
    Ok(match Address::parse(url)? {
        Address::Sqlite { path } => Some(path.into()),
        Address::Postgres { .. } => None,
    })
}

fn cannot_open(address: &Address, cause: sqlx::Error) -> Error {
    Error::Other(format!("cannot open {address}: {cause}"))
}

fn pool(url: &str, connections: u32, settings: &'static str) -> Result<AnyPool> {
    let options = AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .after_connect(move |link, _| {
            Box::pin(async move { link.execute(settings).await.map(drop) })
        })
        // A connection that has just worked needs no test; one left idle may predate a restart.
        .test_before_acquire(false)
        .before_acquire(|link, history| {
            Box::pin(async move {
                if history.idle_for > Duration::from_millis(100) {
                    link.ping().await?;
                }
                Ok(true)
            })
        });
    Ok(options.connect_lazy(url)?)
}
