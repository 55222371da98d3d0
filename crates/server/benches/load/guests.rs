//! Pairs of guests who play at invitations beside the crowd.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, interval};

use crate::support::*;

pub const PAIRS: usize = 100;
const BETWEEN_MOVES: Duration = Duration::from_secs(1);

/// Meets and plays for `time`, and gives how long each move took to be seen by the other seat.
pub async fn play(world: &World, time: Duration) -> Vec<Duration> {
    let end = Instant::now() + time;
    join_all((0..PAIRS).map(|pair| play_until(world, pair, end))).await.concat()
}

async fn play_until(world: &World, pair: usize, end: Instant) -> Vec<Duration> {
    tokio::time::sleep(BETWEEN_MOVES.mul_f64(pair as f64 / PAIRS as f64)).await;
    let mut one = world.device(0, &format!("inviter {pair}")).await;
    let mut other = world.device(0, &format!("friend {pair}")).await;
    let mut code = meet(&mut one, &mut other).await;
    let (mut turns, mut times) = (interval(BETWEEN_MOVES), Vec::new());
    loop {
        let due = turns.tick().await;
        if due >= end {
            return times;
        }
        sow_at(code, &mut one, &mut other).await;
        times.push(due.elapsed());
        if one.at(code).result.is_some() {
            code = meet(&mut one, &mut other).await;
        }
    }
}
