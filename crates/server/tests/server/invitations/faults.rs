//! Invitations through the death of a node and the loss of the database.

use sqlx::Executor;

use crate::support::*;

on_both_databases!(
    a_killed_node_loses_no_seat_and_no_move_and_makes_none_twice,
    a_database_outage_loses_nothing_and_closes_no_connection,
);

async fn a_killed_node_loses_no_seat_and_no_move_and_makes_none_twice(world: &mut World) {
    let (code, mut ana, mut ben) = world.invited().await;
    for _ in 0..2 {
        while !ana.has_the_move_at(code) {
            sow_at(code, &mut ana, &mut ben).await;
        }
        // Either may or may not be stored when the node dies; sending it again decides that.
        let moves = ana.at(code).pits.len();
        let unanswered = [wish(classic(), true), ana.action(code, ana.next_move_at(code))];
        for request in &unanswered {
            ana.send(request.clone()).await;
        }
        world.replace_node();
        (ana, ben) = (world.device(0, "ana").await, world.device(1, "ben").await);
        for request in unanswered {
            ana.ok(request).await;
        }
        assert_eq!(ana.join(code).await.pits.len(), moves + 1);
        ben.sees(code, |it| it.pits.len() == moves + 1).await;
    }
    assert_eq!(world.command(&["audit"])["invitations"], 3);

    world.replace_node();
    ben = world.device(1, "ben").await;
    ben.sees_rival(code, |ana| ana.presence == Presence::Away).await;
}

/// PostgreSQL crashes and restarts. SQLite cannot, so another program holds its lock instead.
async fn a_database_outage_loses_nothing_and_closes_no_connection(world: &mut World) {
    world.expects_errors = true;
    let (code, mut ana, mut ben) = world.invited().await;
    sow_at(code, &mut ana, &mut ben).await;
    let mut lock = world.link().await;
    match &mut world.cluster {
        Some(cluster) => cluster.crash(),
        None => drop(lock.execute("BEGIN IMMEDIATE").await.unwrap()),
    }
    let sowing = ben.action(code, ben.next_move_at(code));
    assert_eq!(ben.refused(sowing.clone()).await, Refusal::Unavailable);
    match &mut world.cluster {
        Some(cluster) => cluster.start(),
        None => drop(lock.execute("ROLLBACK").await.unwrap()),
    }
    eventually(async || ben.ask(sowing.clone()).await.is_ok()).await;
    tokio::join!(ana.sees(code, |it| it.pits.len() == 2), ben.sees(code, |it| it.pits.len() == 2));
    play_out_at(code, &mut ana, &mut ben).await;
}
