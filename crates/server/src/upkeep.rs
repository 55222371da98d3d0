//! Work that no request asks for. Every node does all of it, through the same locks as requests.

use std::{sync::atomic::Ordering, time::Duration};

use tokio::time::{sleep, timeout};

use crate::{
    database::{Database, sql},
    error::Result,
    games, heartbeat, invitations, matchmaking,
    node::Node,
    offers,
    time::DAY,
};

const SESSION_LIFETIME: i64 = 180 * DAY;
const ACTIVITY_LIFETIME: i64 = 90 * DAY;
const REPORT_LIFETIME: i64 = 365 * DAY;
const GUESS_LIFETIME: i64 = DAY;
const FAREWELL_LIFETIME: i64 = 30 * DAY;
const ENDED_INVITATION_LIFETIME: i64 = 90 * DAY;

pub async fn keep_sweeping(node: &Node) {
    loop {
        sleep(Duration::from_millis(500)).await;
        if node.steady.load(Ordering::Relaxed) {
            attempt("retire dead nodes", heartbeat::retire_the_dead(&node.database, node.id)).await;
        }
        attempt("end overdue games", games::end_overdue(&node.database)).await;
        attempt("expire offers", offers::expire(&node.database)).await;
        attempt("lapse invitations", invitations::lapse(&node.database)).await;
    }
}

pub async fn keep_matching(node: &Node) {
    loop {
        // Ranges widen with time, so a pair may appear with no new search.
        let _ = timeout(Duration::from_secs(1), node.new_search.notified()).await;
        attempt("match players", matchmaking::match_all(&node.database)).await;
        sleep(Duration::from_millis(20)).await;
    }
}

pub async fn keep_forgetting(node: &Node) {
    loop {
        attempt("erase old data", forget(&node.database)).await;
        node.addresses.forget_the_quiet();
        sleep(Duration::from_secs(60 * 60)).await;
    }
}

async fn forget(database: &Database) -> Result {
    let now = sql!("SELECT wall FROM wall_clock").number(&mut *database.read().await?).await?;
    for (deletion, lifetime) in [
        ("DELETE FROM sessions WHERE used_at < $1", SESSION_LIFETIME),
        ("DELETE FROM activity WHERE made_at < $1", ACTIVITY_LIFETIME),
        ("DELETE FROM reports WHERE made_at < $1", REPORT_LIFETIME),
        ("DELETE FROM guesses WHERE tried_at < $1", GUESS_LIFETIME),
        ("DELETE FROM farewells WHERE made_at < $1", FAREWELL_LIFETIME),
        ("DELETE FROM ended_invitations WHERE ended_at < $1", ENDED_INVITATION_LIFETIME),
    ] {
        database.write(sql!(deletion, now - lifetime)).await?;
    }
    Ok(())
}

/// The time limit is for a connection that died without a word.
async fn attempt(task: &str, work: impl Future<Output = Result>) {
    match timeout(Duration::from_secs(60), work).await {
        Ok(Ok(())) => {}
        Ok(Err(error)) => tracing::warn!(task, %error, "upkeep failed"),
        Err(_) => tracing::warn!(task, "upkeep timed out"),
    }
}
