//! A node's heartbeat, which shows that it lives and drives the play clock.
//!
//! Games are timed on the play clock, a view that runs on from the last beat of any node for three
//! seconds and then stands still. So when the database or every node is down, no game's time
//! passes, and no deadline needs mending afterwards.

use std::{pin::pin, sync::atomic::Ordering, time::Duration};

use mancala_protocol::{PlayerId, Refusal};
use tokio::time::{Instant, sleep, timeout};

use crate::{
    database::{Database, sql},
    error::Result,
    hub::Topic,
    node::Node,
    presence::{self, RECONNECTION_GRACE},
    time::SECOND,
};

const INTERVAL: Duration = Duration::from_secs(1);
/// As in the view `play_clock`.
const OUTAGE: i64 = 3 * SECOND;
/// A node that has not beaten for this long is taken for dead.
const DEAD_AFTER: Duration = Duration::from_secs(5);

pub async fn keep_beating(node: &Node) {
    let mut steady_since = Instant::now();
    loop {
        sleep(INTERVAL).await;
        let began = Instant::now();
        let mut beating = pin!(timeout(DEAD_AFTER, beat(&node.database, node.id)));
        let in_time = timeout(Duration::from_millis(OUTAGE as u64) - INTERVAL, &mut beating).await;
        if !matches!(in_time, Ok(Ok(Ok(_)))) && !node.stalled.swap(true, Ordering::Relaxed) {
            node.database.hub.post_to_all(|pending| pending.stalled = true);
        }
        let beaten = match in_time {
            Ok(beaten) => beaten,
            Err(_) => beating.await,
        };
        if matches!(beaten, Ok(Ok(_))) && node.stalled.swap(false, Ordering::Relaxed) {
            node.database.hub.post_to_all(|pending| pending.game = true);
        }
        node.healthy.store(matches!(beaten, Ok(Ok(_))), Ordering::Relaxed);
        match &beaten {
            Ok(Ok(Beat::First)) => {
                tracing::warn!("taken for dead by another node; asking players to reconnect");
                node.database.hub.post_to_all(|pending| pending.close = Some(Refusal::Restarting));
            }
            Ok(Ok(_)) => {}
            Ok(Err(error)) => tracing::error!(%error, "missed a beat"),
            Err(_) => tracing::error!("missed a beat: the database does not answer"),
        }
        // After an outage the others are late too, and must be given the time to beat again.
        if !matches!(beaten, Ok(Ok(Beat::Steady))) || began.elapsed() > 2 * INTERVAL {
            steady_since = Instant::now();
        }
        node.steady.store(steady_since.elapsed() > 2 * INTERVAL, Ordering::Relaxed);
    }
}

pub enum Beat {
    /// The node had no row.
    First,
    AfterOutage,
    Steady,
}

pub async fn beat(database: &Database, node: i64) -> Result<Beat> {
    let mut transaction = database.begin().await?;
    let lock = sql!("UPDATE heartbeat SET play_at = play_at RETURNING runs_from, beat_at");
    let (runs_from, beat_at): (i64, i64) =
        lock.row(&mut transaction).await?.ok_or(sqlx::Error::RowNotFound)?;
    let clocks = sql!("SELECT wall, play FROM wall_clock, play_clock").row(&mut transaction);
    let (wall, play): (i64, i64) = clocks.await?.ok_or(sqlx::Error::RowNotFound)?;
    let outage = wall - runs_from.min(beat_at) > OUTAGE;
    // The upper bound keeps a wall clock that is set back from stopping play for as long.
    let latest = wall + RECONNECTION_GRACE;
    let runs_from = if outage { latest } else { runs_from.clamp(wall, latest) };
    let advance = "UPDATE heartbeat SET play_at = $1, runs_from = $2, beat_at = $3";
    sql!(advance, play, runs_from, wall).run(&mut transaction).await?;
    if outage {
        // Their clocks have stood still, and will for a while yet.
        let playing = "SELECT DISTINCT player FROM connections JOIN players ON players.id = player
            WHERE playing = 1";
        let playing = sql!(playing).players(&mut transaction).await?;
        transaction.tell_all(playing, Topic::Game);
    }
    let own = |text| sql!(text, node, wall, play);
    let update = own("UPDATE nodes SET beat_at = $2, play_at = $3 WHERE id = $1");
    let first = update.run(&mut transaction).await? == 0;
    if first {
        own("INSERT INTO nodes VALUES ($1, $2, $3)").run(&mut transaction).await?;
    }
    transaction.tell(PlayerId(0), Topic::Beat);
    transaction.commit().await?;
    Ok(match (first, outage) {
        (true, _) => Beat::First,
        (false, true) => Beat::AfterOutage,
        (false, false) => Beat::Steady,
    })
}

/// Retires the nodes that have stopped beating. On SQLite that is every node but this one.
pub async fn retire_the_dead(database: &Database, node: i64) -> Result {
    let dead =
        "SELECT id FROM nodes, wall_clock WHERE id <> $1 AND (beat_at < wall - $2 OR $3 = 1)";
    let dead = sql!(dead, node, DEAD_AFTER.as_millis() as i64, database.is_sqlite());
    let dead: Vec<(i64,)> = dead.rows(&mut *database.read().await?).await?;
    for (node,) in dead {
        presence::retire(database, node).await?;
    }
    Ok(())
}
