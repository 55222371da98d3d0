//! Moves that are waiting together share a transaction, and must not share a fate.

use futures_util::future::join_all;

use crate::support::*;

on_both_databases!(games_played_at_once_each_keep_their_own_moves_and_refusals);

/// Two friends at the start of a game, the starter first.
async fn pair(world: &World, name: &str) -> [Client; 2] {
    let mut one = world.player(0, &format!("{name}Ana")).await;
    let mut other = world.player(0, &format!("{name}Ben")).await;
    befriend(&mut one, &mut other).await;
    challenge(&mut one, &mut other, terms(10)).await;
    if one.is_to_move() { [one, other] } else { [other, one] }
}

async fn games_played_at_once_each_keep_their_own_moves_and_refusals(world: &mut World) {
    let mut pairs = Vec::new();
    for name in ["Red", "Green", "Blue", "Pink"] {
        pairs.push(pair(world, name).await);
    }
    let games = pairs.iter_mut().zip(1..).map(async |([first, second], opening)| {
        assert_eq!(second.refused(second.sowing(pit(1))).await, Refusal::NotYourTurn);
        sow(first, second, Some(pit(opening))).await;
        play_out(first, second).await;
        assert_eq!(first.game().pits[0], pit(opening));
        assert_eq!(first.game().pits, second.game().pits);
        first.game().pits.len() as i64
    });
    let made: i64 = join_all(games).await.into_iter().sum();
    assert_eq!(world.number("SELECT CAST(SUM(LENGTH(pits)) AS BIGINT) FROM games").await, made);
}

#[tokio::test]
async fn on_postgres_a_locked_game_holds_up_no_other() {
    let world = World::new(true);
    let ([mut stuck, _rival], [mut one, mut other]) =
        (pair(&world, "Red").await, pair(&world, "Blue").await);
    let mut holder = world.link().await;
    let lock = format!("BEGIN; UPDATE games SET pot = pot WHERE id = {}", stuck.game().id.0);
    sqlx::raw_sql(sqlx::AssertSqlSafe(lock)).execute(&mut holder).await.unwrap();

    stuck.send(stuck.next_move()).await;
    let waiting = "SELECT COUNT(*) FROM pg_stat_activity
        WHERE wait_event_type = 'Lock' AND datname = current_database()";
    eventually(async || world.number(waiting).await > 0).await;
    sow(&mut one, &mut other, None).await;

    // Had the other game waited for the lock to time out, this move would have been refused.
    sqlx::raw_sql("ROLLBACK").execute(&mut holder).await.unwrap();
    stuck.until(|it| it.game().pits.len() == 1).await;
    world.check();
}
