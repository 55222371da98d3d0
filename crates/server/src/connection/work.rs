//! The time limit on a connection's work in the database, and what follows a fault there.

use std::{sync::Arc, time::Duration};

use mancala_protocol::Refusal;
use tokio::time::{sleep, timeout};

use crate::{
    error::{Error, Explained},
    node::Node,
};

/// For a database connection that died without a word.
const WORK_TIMEOUT: Duration = Duration::from_secs(15);
pub const RETRY: Duration = Duration::from_secs(1);

/// Erases a connection's row, which would otherwise show its player as there for as long as this
/// node lives. A stopping node leaves it for its retirement, which gives a game more time.
pub async fn keep_trying<F>(
    node: &Arc<Node>,
    depart: impl Fn(Arc<Node>) -> F + Send + Sync + 'static,
) where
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

pub async fn within_time<T>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Refusal> {
    explained_within_time(work).await.map_err(|refused| refused.error)
}

/// Logs a fault, and gives the client a refusal that says nothing of it.
pub async fn explained_within_time<T>(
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
