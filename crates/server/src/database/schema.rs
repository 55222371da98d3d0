use sqlx::{Connection, Executor};

use super::{Link, Role, address::Address, sql};
use crate::error::{Error, Result};

/// The steps from an empty database to today's. A released step never changes: add another.
const MIGRATIONS: [&str; 5] = [
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
    include_str!("../../migrations/4.sql"),
    include_str!("../../migrations/5.sql"),
];
const SQLITE_FIRST: &str = include_str!("../../migrations/sqlite.sql");
const POSTGRES_FIRST: &str = include_str!("../../migrations/postgres.sql");

/// Brings the schema up to date, all or nothing, or says why this program cannot use it.
pub async fn prepare(link: &mut Link, address: &Address, role: Role) -> Result {
    let mut transaction = link.begin_with(address.begin()).await?;
    let link = &mut *transaction;
    let versioned = if address.is_sqlite() {
        sql!("SELECT COUNT(*) FROM sqlite_master WHERE name = 'schema_version'")
    } else {
        // Nodes that start together take turns. The key spells "mancala".
        link.execute("SELECT pg_advisory_xact_lock(30787899203087457)").await?;
        sql!(
            "SELECT COUNT(*) FROM pg_tables
             WHERE tablename = 'schema_version' AND schemaname = current_schema()"
        )
    };
    let found = match versioned.number(link).await? {
        0 => 0,
        _ => sql!("SELECT version FROM schema_version").number(link).await?,
    };
    let known = MIGRATIONS.len() as i64;
    if found > known {
        return Err(Error::Other(format!(
            "{address} has schema version {found}, but this release knows only up to {known}; \
             upgrade mancala-server, or restore a backup"
        )));
    }
    if found == known {
        return Ok(transaction.rollback().await?);
    }
    if role == Role::Operator {
        return Err(Error::Other(format!(
            "{address} has schema version {found}, not {known}; start the server on it first"
        )));
    }
    if found == 0 {
        link.execute("CREATE TABLE schema_version (version BIGINT NOT NULL)").await?;
        link.execute("INSERT INTO schema_version VALUES (0)").await?;
        link.execute(if address.is_sqlite() { SQLITE_FIRST } else { POSTGRES_FIRST }).await?;
    }
    for &step in MIGRATIONS.iter().skip(found as usize) {
        link.execute(step).await?;
    }
    sql!("UPDATE schema_version SET version = $1", known).run(link).await?;
    transaction.commit().await?;
    tracing::info!(from = found, to = known, "migrated");
    Ok(())
}
