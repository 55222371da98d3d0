use crate::support::*;

on_both_databases!(
    a_clock_waits_for_the_sowing_and_gains_its_increment,
    a_player_whose_time_runs_out_loses_the_stake,
    a_move_after_the_deadline_is_too_late,
    a_game_that_nobody_opens_aborts_itself,
    an_hour_with_no_server_costs_nobody_the_game,
    the_pause_after_an_outage_is_shown_and_a_second_outage_renews_it,
);

async fn a_clock_waits_for_the_sowing_and_gains_its_increment(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    assert!(ana.game().abort_in_millis.is_some_and(|millis| millis <= 45_000));
    sow(&mut ana, &mut ben, Some(pit(1))).await;
    let game = ana.game();
    assert_eq!((game.you.clock_millis, game.rival.clock_millis), (303_000, 300_000));
    assert_eq!((game.clock_delay_millis, game.abort_in_millis), (800 + 4 * 200, None));

    world.leave_time(100_000).await;
    sow(&mut ana, &mut ben, Some(pit(1))).await;
    assert!((60_000..=103_000).contains(&ben.game().you.clock_millis));
    assert_eq!(ana.game().rival.clock_millis, ben.game().you.clock_millis);
}

async fn a_player_whose_time_runs_out_loses_the_stake(world: &mut World) {
    let [mut ana, mut ben] = world.game(25).await;
    sow(&mut ana, &mut ben, Some(pit(1))).await;
    world.leave_time(200).await;
    let result = ben.result().await;
    assert_eq!((result.ending, result.outcome), (GameEnding::Timeout, Some(Outcome::Loss)));
    assert_eq!((ben.game().you.clock_millis, ben.account().dolla), (0, 175));
    assert_eq!((ana.result().await.outcome, ana.account().dolla), (Some(Outcome::Win), 225));
}

async fn a_move_after_the_deadline_is_too_late(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    sow(&mut ana, &mut ben, Some(pit(1))).await;
    world.leave_time(-60_000).await;
    assert_eq!(ben.refused(ben.next_move()).await, Refusal::GameOver);
    assert_eq!((ben.result().await.ending, ben.game().pits.len()), (GameEnding::Timeout, 1));
}

async fn a_game_that_nobody_opens_aborts_itself(world: &mut World) {
    let [_ana, mut ben] = world.game(25).await;
    world.leave_time(-60_000).await;
    assert_eq!((ben.result().await.ending, ben.account().dolla), (GameEnding::Aborted, 200));
}

async fn an_hour_with_no_server_costs_nobody_the_game(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    sow(&mut ana, &mut ben, Some(pit(1))).await;
    world.nodes.clear();
    // With nobody connected, only the stopped play clock can save the game.
    world.execute("DELETE FROM nodes; UPDATE heartbeat SET runs_from = runs_from - 3600000").await;
    world.leave_time(1).await;
    let stopped_at = world.number("SELECT play FROM play_clock").await;
    world.restart_with(&[]);
    assert_eq!(world.number("SELECT play FROM play_clock").await, stopped_at);
    let mut ben = ben.again(world.at(0)).await;
    ben.ok(ben.next_move()).await;
    assert!(ben.is_playing());
}

async fn the_pause_after_an_outage_is_shown_and_a_second_outage_renews_it(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    sow(&mut ana, &mut ben, Some(pit(1))).await;
    world.leave_time(100_000).await;
    let is_paused = |client: &Client| (10_000..=20_000).contains(&client.game().clock_delay_millis);
    let pass = |millis| {
        format!(
            "UPDATE heartbeat SET runs_from = runs_from - {millis}, beat_at = beat_at - {millis}"
        )
    };
    world.execute(&pass(60_000)).await;
    tokio::join!(ana.until(is_paused), ben.until(is_paused));

    // The pause has 5 s or less to go when service returns for the second time.
    let stopped_at = world.number("SELECT play FROM play_clock").await;
    world.execute(&pass(15_000)).await;
    eventually(async || is_paused(&ben.again(world.at(1)).await)).await;
    assert_eq!(world.number("SELECT play FROM play_clock").await, stopped_at);
}
