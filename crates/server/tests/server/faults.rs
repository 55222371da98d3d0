use mancala_rules::Rules;
use sqlx::Executor;

use crate::support::*;

on_both_databases!(
    a_killed_node_loses_no_move_and_costs_no_time,
    a_node_killed_while_settling_pays_exactly_once,
    a_stopping_server_says_so_and_gives_its_players_time,
    a_database_outage_loses_nothing_and_closes_no_connection,
);

async fn a_killed_node_loses_no_move_and_costs_no_time(world: &mut World) {
    let [mut ana, mut ben] = world.game(30).await;
    for _ in 0..3 {
        sow(&mut ana, &mut ben, None).await;
        while !ana.is_to_move() {
            sow(&mut ana, &mut ben, None).await;
        }
        // The move may or may not be stored when the node dies; sending it again decides that.
        let (mut pits, unanswered) = (ana.game().pits.clone(), ana.next_move());
        pits.extend(ana.position().legal_pits().next());
        ana.send(unanswered.clone()).await;
        world.replace_node();
        (ana, ben) = (ana.again(world.at(0)).await, ben.again(world.at(1)).await);
        ana.ok(unanswered).await;
        tokio::join!(
            ana.until(|it| it.game().pits == pits),
            ben.until(|it| it.game().pits == pits)
        );
    }
    while !ana.is_to_move() {
        sow(&mut ana, &mut ben, None).await;
    }
    let (code, _host, _) = world.invited().await;
    world.nodes[0].kill();
    world.leave_time(1).await;
    world.replace_node();
    ben = ben.again(world.at(1)).await;
    ben.until(|ben| ben.game().rival.presence == Presence::Away).await;
    assert!(ben.is_playing());
    assert_eq!(world.device(1, "ben").await.rival_at(code).presence, Presence::Away);
    ana = ana.again(world.at(1)).await;
    assert_eq!(play_out(&mut ana, &mut ben).await[0].ending, GameEnding::Played);
}

/// Makes the last statement of a settlement hang, when the pot and ratings have been written.
async fn stall_settlements(world: &World) {
    let trigger = "CREATE TRIGGER stall AFTER UPDATE OF ended ON games";
    let stall = match world.cluster {
        Some(_) => format!(
            "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_sleep(600); RETURN NEW; END';
             {trigger} EXECUTE FUNCTION stall()"
        ),
        None => format!(
            "{trigger} BEGIN SELECT COUNT(*) FROM (
                WITH RECURSIVE endless(n) AS (SELECT 1 UNION ALL SELECT n FROM endless)
                SELECT n FROM endless); END"
        ),
    };
    world.execute(&stall).await;
}

async fn is_stalled(world: &World) -> bool {
    if world.cluster.is_some() {
        let sleeping = "SELECT COUNT(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
        return world.number(sleeping).await > 0;
    }
    world
        .link()
        .await
        .execute("PRAGMA busy_timeout = 1000; BEGIN IMMEDIATE; ROLLBACK")
        .await
        .is_err()
}

async fn a_node_killed_while_settling_pays_exactly_once(world: &mut World) {
    world.expects_errors = true;
    let [mut ana, mut ben] = world.game(80).await;
    while Rules::Rivals.sowings(&ana.position()).next().unwrap().end.is_none() {
        sow(&mut ana, &mut ben, None).await;
    }
    let (mover, other) = if ana.is_to_move() { (ana, ben) } else { (ben, ana) };
    let (last, pits) = (mover.next_move(), mover.game().pits.clone());
    stall_settlements(world).await;
    let mut mover = mover.again(world.at(0)).await;
    mover.send(last.clone()).await;
    eventually(async || is_stalled(world).await).await;
    world.nodes[0].kill();
    if world.cluster.is_some() {
        // It would otherwise notice that its client has gone only after its sleep.
        let end =
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
        world.execute(end).await;
    }
    let on = if world.cluster.is_some() { "ON games" } else { "" };
    world.execute(&format!("DROP TRIGGER stall {on}")).await;
    assert_eq!(world.command(&["audit"])["staked"], 160);

    for _ in 0..2 {
        world.replace_node();
        mover = mover.again(world.at(0)).await;
        assert!(mover.game().pits.starts_with(&pits));
        mover.ok(last.clone()).await;
        let other = other.again(world.at(1)).await;
        let mut ends =
            [&mover, &other].map(|one| (one.account().dolla, one.account().profile.wins));
        ends.sort();
        assert_eq!(ends, [(120, 0), (290, 1)]);
    }
}

async fn a_stopping_server_says_so_and_gives_its_players_time(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    sow(&mut ana, &mut ben, Some(pit(3))).await;
    let deadline = world.number("SELECT deadline FROM games WHERE ended IS NULL").await;
    signal(&world.nodes[0].child, "TERM");
    assert_eq!(ana.closing().await, Refusal::Restarting);
    assert!(world.nodes[0].child.wait().unwrap().success());
    let extended = world.number("SELECT deadline FROM games WHERE ended IS NULL").await;
    assert_eq!(extended - deadline, 20_000);
    world.replace_node();
    (ana, ben) = (ana.again(world.at(0)).await, ben.again(world.at(1)).await);
    sow(&mut ana, &mut ben, None).await;
}

/// PostgreSQL crashes and restarts. SQLite cannot, so another program holds its lock instead.
async fn a_database_outage_loses_nothing_and_closes_no_connection(world: &mut World) {
    world.expects_errors = true;
    let [ana, mut ben] = world.game(30).await;
    let mut ana = ana.with_features().await;
    sow(&mut ana, &mut ben, Some(pit(1))).await;
    let (code, mut host, mut guest) = world.invited().await;
    let mut lock = world.link().await;
    match &mut world.cluster {
        Some(cluster) => cluster.crash(),
        None => drop(lock.execute("BEGIN IMMEDIATE").await.unwrap()),
    }
    let (sowing, buying) = (ben.next_move(), Request::Buy { look: Look::Fox, price: 60 });
    let acting = host.action(code, host.next_move_at(code));
    let answers = tokio::join!(
        ben.refused(sowing.clone()),
        ana.refused(buying.clone()),
        host.refused(acting.clone())
    );
    assert_eq!(answers, (Refusal::Unavailable, Refusal::Unavailable, Refusal::Unavailable));
    eventually(async || world.nodes[0].get("/healthz").0 == 503).await;
    for client in [&mut ana, &mut ben, &mut host, &mut guest] {
        client.ok(Request::Ping).await;
    }
    ana.until(|ana| ana.added.contains(&AddedEvent::ClocksStopped)).await;

    match &mut world.cluster {
        Some(cluster) => cluster.start(),
        None => drop(lock.execute("ROLLBACK").await.unwrap()),
    }
    ana.until(|ana| ana.game().clock_delay_millis > 10_000).await;
    eventually(async || ben.ask(sowing.clone()).await.is_ok()).await;
    eventually(async || ana.ask(buying.clone()).await.is_ok()).await;
    eventually(async || host.ask(acting.clone()).await.is_ok()).await;
    tokio::join!(host.sees(code, |it| it.pits == [1]), guest.sees(code, |it| it.pits == [1]));
    eventually(async || world.nodes[0].get("/healthz").0 == 200).await;
    tokio::join!(
        ana.until(|it| it.game().pits.len() == 2),
        ben.until(|it| it.game().pits.len() == 2)
    );
    ana.until(|ana| ana.account().dolla == 110).await;
    assert_eq!(play_out(&mut ana, &mut ben).await[0].ending, GameEnding::Played);
}

#[tokio::test]
async fn a_move_announced_while_a_node_was_not_listening_still_arrives() {
    let world = World::new(true);
    let [mut ana, mut ben] = world.game(0).await;
    let deafen = "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity
        WHERE query LIKE 'LISTEN%'";
    eventually(async || world.number(deafen).await > 0).await;
    sow(&mut ana, &mut ben, None).await;
    assert_eq!(ben.game().pits.len(), 1);
    world.check();
}

#[tokio::test]
async fn a_frozen_node_is_taken_for_dead_and_sends_its_players_away_on_waking() {
    let mut world = World::new(true);
    world.expects_errors = true;
    let [mut ana, mut ben] = world.game(0).await;
    let (code, mut host, mut guest) = world.invited().await;
    signal(&world.nodes[0].child, "STOP");
    ben.until(|ben| ben.game().rival.presence == Presence::Away).await;
    guest.sees_rival(code, |host| host.presence == Presence::Away).await;
    signal(&world.nodes[0].child, "CONT");
    for client in [&mut ana, &mut host] {
        assert_eq!(client.closing().await, Refusal::Restarting);
    }
    ana = ana.again(world.at(0)).await;
    sow(&mut ana, &mut ben, None).await;
    world.check();
}
