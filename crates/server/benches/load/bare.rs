//! What the database does with a move's transaction and nothing else: the server's own statements
//! through the bare driver, with no pool, sockets, JSON, rules or settlements.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use sqlx::{Connection, Executor, PgConnection, Row, SqliteConnection};

use crate::support::World;

const LOCK: &str =
    concat!(include_str!("../../src/games/lock.sql"), include_str!("../../src/games/columns.sql"));
const MOVE: &str = include_str!("../../src/games/move.sql");
const NOTICE: &str = r#"[6848613518342122,[[964779791972539,"Move"],[2074030407455003,"Move"]]]"#;
/// As many as a node has.
const POSTGRES_CONNECTIONS: usize = 12;

/// Counts the moves that one connection makes in `$games` until `$end`.
macro_rules! moves {
    ($link:ident, $begin:literal, $games:expr, $end:expr $(, $notify:expr)?) => {{
        let mut count = 0;
        for &game in $games.iter().cycle().take_while(|_| Instant::now() < $end) {
            $link.execute($begin).await.unwrap();
            let rows = sqlx::query(LOCK).bind(game).fetch_all(&mut $link).await.unwrap();
            let (pits, now): (String, i64) = (rows[0].get("pits"), rows[0].get("now"));
            let save = sqlx::query(MOVE).bind(game).bind(pits).bind(1i64).bind(1i64);
            save.bind(now + count).execute(&mut $link).await.unwrap();
            $($link.execute($notify).await.unwrap();)?
            $link.execute("COMMIT").await.unwrap();
            count += 1;
        }
        count
    }};
}

pub async fn moves_a_second(world: &World, games: &[i64], time: Duration) -> f64 {
    let end = Instant::now() + time;
    let count = if world.cluster.is_some() {
        let shares = games.chunks(games.len().div_ceil(POSTGRES_CONNECTIONS));
        let counts = join_all(shares.map(|games| async move {
            let mut link = PgConnection::connect(&world.url).await.unwrap();
            let notify =
                || sqlx::query("SELECT COUNT(*) FROM pg_notify('mancala', $1)").bind(NOTICE);
            moves!(link, "BEGIN", games, end, notify())
        }));
        counts.await.into_iter().sum()
    } else {
        let mut link = SqliteConnection::connect(&world.url).await.unwrap();
        link.execute("PRAGMA synchronous = FULL").await.unwrap();
        moves!(link, "BEGIN IMMEDIATE", games, end)
    };
    count as f64 / time.as_secs_f64()
}
