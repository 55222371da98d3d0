//! Carries notices between processes: by NOTIFY on PostgreSQL, and through a table on SQLite.

use std::time::Duration;

use sqlx::postgres::{PgListener, PgPoolOptions};
use tokio::time::{sleep, timeout};

use super::{ACQUIRE_TIMEOUT, Database, Link, Role, address::Address, from_json, json, sql};
use crate::{error::Result, hub::Notice};

/// Keeps a payload under PostgreSQL's 8,000 bytes.
const NOTICES_A_PAYLOAD: usize = 64;
/// Every node's beat is heard on the channel, so a longer silence is a dead connection.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(500);

impl Database {
    pub(super) async fn publish(&self, link: &mut Link, notices: &[Notice]) -> Result {
        let text = match (&self.address, self.role) {
            (Address::Postgres { .. }, _) => "SELECT COUNT(*) FROM pg_notify('mancala', $1)",
            (Address::Sqlite { .. }, Role::Operator) => "INSERT INTO notices VALUES ($1)",
            (Address::Sqlite { .. }, Role::Node) => return Ok(()),
        };
        for some in notices.chunks(NOTICES_A_PAYLOAD) {
            sql!(text, json(&(self.origin, some))).run(link).await?;
        }
        Ok(())
    }

    /// Delivers the notices of other processes, for ever.
    pub async fn listen(&self) {
        loop {
            let ended = match &self.address {
                Address::Postgres { url } => self.listen_to_postgres(url).await,
                Address::Sqlite { .. } => self.collect_from_sqlite().await,
            };
            if let Err(error) = ended {
                tracing::warn!(%error, "cannot hear other processes");
            }
            sleep(PAUSE).await;
        }
    }

    async fn listen_to_postgres(&self, url: &str) -> Result {
        let pool = PgPoolOptions::new().max_connections(1).acquire_timeout(ACQUIRE_TIMEOUT);
        let mut listener = PgListener::connect_with(&pool.connect_lazy(url)?).await?;
        listener.eager_reconnect(false);
        listener.listen("mancala").await?;
        // Whatever was said while nobody listened is lost.
        self.hub.resynchronise();
        // Unlike `recv`, which would hide it, `try_recv` ends at a lost connection.
        while let Ok(received) = timeout(LONGEST_SILENCE, listener.try_recv()).await {
            let Some(notification) = received? else { break };
            self.hear(notification.payload());
        }
        Ok(())
    }

    async fn collect_from_sqlite(&self) -> Result {
        if sql!("SELECT COUNT(*) FROM notices").number(&mut *self.read().await?).await? > 0 {
            let taken = sql!("DELETE FROM notices RETURNING payload");
            for (payload,) in taken.rows::<(String,)>(&mut *self.writers.acquire().await?).await? {
                self.hear(&payload);
            }
        }
        Ok(())
    }

    fn hear(&self, payload: &str) {
        match from_json::<(i64, Vec<Notice>)>(payload) {
            Ok((origin, _)) if origin == self.origin => {}
            Ok((_, notices)) => self.hub.deliver(&notices, &[]),
            // A newer release's, during an upgrade.
            Err(_) => self.hub.resynchronise(),
        }
    }
}
