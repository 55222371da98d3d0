use std::collections::HashMap;

use futures_util::future::join_all;

use crate::support::*;

const WAIT_A_MINUTE: &str = "UPDATE searches SET since = since - 60000";

on_both_databases!(
    a_crowd_is_seated_two_to_a_game,
    a_lone_player_is_told_so_and_can_cancel,
    far_ratings_meet_only_after_a_wait_and_blocked_players_never,
);

async fn a_crowd_is_seated_two_to_a_game(world: &mut World) {
    let mut crowd = Vec::new();
    for number in 0..12 {
        crowd.push(world.player(number, &format!("Player {}", number + 20)).await);
    }
    let seated = join_all(crowd.iter_mut().enumerate().map(|(number, player)| async move {
        let board = Board::ALL[number % 3];
        player.ok(Request::Search { board }).await;
        player.until(|player| player.search.is_none()).await;
        assert_eq!(player.game().terms, GameTerms { board, ..terms(0) });
        assert_eq!(player.refused(Request::Search { board }).await, Refusal::StillPlaying);
        (player.game().id, player.game().first)
    }));
    let mut games = HashMap::<_, Vec<_>>::new();
    seated.await.into_iter().for_each(|(game, first)| games.entry(game).or_default().push(first));
    assert!(games.values().all(|firsts| firsts.len() == 2 && firsts[0] != firsts[1]));
    assert_eq!(world.number("SELECT COUNT(*) FROM games").await, 6);
}

async fn a_lone_player_is_told_so_and_can_cancel(world: &mut World) {
    let [mut ana, mut ben] = world.friends().await;
    ben.ok(Request::Search { board: Board::Grand }).await;
    ana.ok(Request::Search { board: Board::Sprint }).await;
    assert_eq!(ana.search.as_ref().unwrap().other_boards, [Board::Grand]);
    world.execute(WAIT_A_MINUTE).await;
    ana.until(|ana| ana.search.as_ref().is_some_and(|it| it.nobody_there && it.range.is_none()))
        .await;
    ana.ok(Request::CancelSearch).await;
    assert_eq!((&ana.search, &ana.game), (&None, &None));
    drop(ben);
    eventually(async || world.number("SELECT COUNT(*) FROM searches").await == 0).await;
}

async fn far_ratings_meet_only_after_a_wait_and_blocked_players_never(world: &mut World) {
    let [mut ana, mut ben] = world.friends().await;
    let mut cleo = world.player(1, "Cleo").await;
    ben.ok(Request::Block { player: ana.id() }).await;
    world.execute("UPDATE players SET rating = 2400 WHERE name = 'Cleo'").await;
    for player in [&mut ana, &mut ben, &mut cleo] {
        player.ok(Request::Search { board: Board::Heavy }).await;
    }
    cleo.until(|cleo| cleo.search.as_ref().is_none_or(|search| search.waited_seconds >= 2)).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM games").await, 0);
    world.execute(WAIT_A_MINUTE).await;
    ana.until(Client::is_playing).await;
    assert_eq!(ana.game().rival.player.as_ref().unwrap().name, "Cleo");
}
