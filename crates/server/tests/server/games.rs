use futures_util::future::join_all;

use crate::support::*;

on_both_databases!(
    every_board_is_played_to_its_end_and_kept,
    a_wrong_move_is_refused_and_a_repeated_one_is_made_once,
    of_racing_moves_exactly_one_is_made,
    a_game_can_be_aborted_only_before_its_first_move,
    a_result_moves_both_ratings_and_the_leaderboard,
    a_tie_returns_both_stakes,
    a_rematch_needs_both_and_swaps_the_seats,
    past_games_say_when_they_ended_and_what_their_rivals_are_called_now,
    a_dropped_player_is_seen_to_be_away_and_misses_nothing,
    reactions_reach_the_rival_but_not_in_a_flood,
);

async fn every_board_is_played_to_its_end_and_kept(world: &mut World) {
    let [mut ana, mut ben] = world.friends().await;
    let mut played = Vec::new();
    for board in Board::ALL {
        // New connections, since six games at this speed are more than one may send.
        (ana, ben) = (ana.again(world.at(0)).await, ben.again(world.at(1)).await);
        challenge(&mut ana, &mut ben, GameTerms { board, ..terms(0) }).await;
        assert_eq!(ana.position(), board.start(!ben.game().first));
        let [hers, his] = play_out(&mut ana, &mut ben).await;
        assert_eq!(ana.position(), ben.position().mirrored());
        assert_eq!(
            (hers.ending, hers.outcome),
            (GameEnding::Played, ana.position().outcome(Side::South))
        );
        assert_eq!(his.outcome, hers.outcome.map(|outcome| -outcome));
        played.insert(0, (ana.game().id, ana.position(), Some(hers)));
    }
    let profile = &ana.account().profile;
    assert_eq!(profile.wins + profile.ties + profile.losses, 6);
    assert_eq!(profile.experience, 30 * profile.wins + 20 * profile.ties + 10 * profile.losses);
    assert!(profile.player.level > 1);
    assert!((profile.level_from..profile.next_level_at).contains(&profile.experience));
    for (before, skipped) in [(None, 0), (Some(played[1].0), 2)] {
        let Reply::History { games } = ana.ok(Request::History { before }).await else { panic!() };
        let kept = |game: OnlineGame| (game.id, *game.replay().unwrap().position(), game.result);
        assert_eq!(games.into_iter().map(kept).collect::<Vec<_>>(), played[skipped..]);
    }
}

async fn a_wrong_move_is_refused_and_a_repeated_one_is_made_once(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    let (game, mut cleo) = (ana.game().id, world.player(0, "Cleo").await);
    let first = ana.sowing(pit(3));
    for request in
        [first.clone(), Request::Resign { game }, Request::History { before: Some(game) }]
    {
        assert_eq!(cleo.refused(request).await, Refusal::NoSuchGame);
    }
    assert_eq!(ben.refused(first.clone()).await, Refusal::NotYourTurn);
    assert_eq!(ana.refused(ana.sowing(pit(7))).await, Refusal::IllegalMove);
    assert_eq!(ana.refused(Request::Move { game, ply: 1, pit: pit(3) }).await, Refusal::StaleMove);

    ana.ok(first.clone()).await;
    ana.ok(first.clone()).await;
    assert_eq!(ben.refused(first).await, Refusal::StaleMove);
    assert_eq!(ana.refused(Request::Move { game, ply: 0, pit: pit(4) }).await, Refusal::StaleMove);
    assert_eq!(ana.refused(ana.sowing(pit(3))).await, Refusal::IllegalMove);
    assert_eq!(ana.again(world.at(1)).await.game().pits, [pit(3)]);
}

async fn of_racing_moves_exactly_one_is_made(world: &mut World) {
    let [mut ana, mut ben] = world.game(10).await;
    let mut devices = Vec::new();
    for player in [&ana, &ben] {
        devices.push(join_all((0..6).map(|node| player.again(world.at(node)))).await);
    }
    while ana.is_playing() {
        let (ply, pits) = (ana.game().pits.len(), ana.position().legal_pits().collect::<Vec<_>>());
        let racers = devices[usize::from(!ana.is_to_move())].iter_mut().zip(&pits);
        let answers = join_all(racers.map(|(device, &pit)| device.ask(ana.sowing(pit)))).await;
        let made: Vec<_> = pits.iter().zip(answers).filter(|(_, answer)| answer.is_ok()).collect();
        assert_eq!(made.len(), 1);
        ana.until(|ana| ana.game().pits.len() > ply).await;
        assert_eq!(ana.game().pits[ply..], [*made[0].0]);
    }
    assert_eq!(ben.result().await.ending, GameEnding::Played);
    assert_eq!(ben.game().pits, ana.game().pits);
}

async fn a_game_can_be_aborted_only_before_its_first_move(world: &mut World) {
    let [mut ana, mut ben] = world.game(40).await;
    assert_eq!((ana.account().dolla, ben.account().dolla), (160, 160));
    ben.ok(Request::Abort { game: ben.game().id }).await;
    let aborted =
        GameResult { ending: GameEnding::Aborted, outcome: None, rewards: Rewards::default() };
    for player in [&mut ana, &mut ben] {
        assert_eq!(player.result().await, aborted);
        assert_eq!((player.account().dolla, player.card().rating), (200, 1500));
    }
    assert_eq!(ana.refused(ana.next_move()).await, Refusal::GameOver);
    assert_eq!(ana.ok(Request::History { before: None }).await, Reply::History { games: vec![] });

    rematch(&mut ana, &mut ben).await;
    sow(&mut ana, &mut ben, None).await;
    assert_eq!(ana.refused(Request::Abort { game: ana.game().id }).await, Refusal::TooLateToAbort);
}

async fn a_result_moves_both_ratings_and_the_leaderboard(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    while ana.game().pits.len() < 20 || ana.position().seeds_in_play() > 24 {
        sow(&mut ana, &mut ben, None).await;
    }
    let (hers, his) = (resign_after(0, &mut ana, &mut ben).await, ben.result().await);
    assert_eq!((hers.ending, hers.outcome), (GameEnding::Resigned, Some(Outcome::Win)));
    assert!(hers.rewards.achievements.contains(&Achievement::FirstWin));
    // Between two newcomers Glicko-2 gives 162; the starter was favoured, and so gains less.
    assert!((140..160).contains(&hers.rewards.rating), "{hers:?}");
    assert_eq!(ana.card().rating, 1500 + hers.rewards.rating);
    assert_eq!(ben.card().rating, 1500 + his.rewards.rating);
    assert_eq!((ana.card().tier, ben.card().tier), (Tier::Coral, Tier::Pebble));

    let _newcomer = world.player(0, "Cleo").await;
    let row = |place, player: &Client| LeaderboardRow { place, player: player.card().clone() };
    let leaderboard =
        Leaderboard { top: vec![row(1, &ana), row(2, &ben)], you: Some(row(2, &ben)) };
    assert_eq!(ben.ok(Request::Leaderboard).await, Reply::Leaderboard { leaderboard });
}

async fn a_tie_returns_both_stakes(world: &mut World) {
    let [mut ana, mut ben] = world.friends().await;
    challenge(&mut ana, &mut ben, GameTerms { board: Board::Sprint, ..terms(70) }).await;
    play_to(Outcome::Tie, &mut ana, &mut ben).await;
    for player in [&mut ana, &mut ben] {
        let result = player.result().await;
        assert_eq!((result.outcome, result.rewards.dolla), (Some(Outcome::Tie), 0));
        assert_eq!(player.account().dolla, 200);
    }
}

async fn a_rematch_needs_both_and_swaps_the_seats(world: &mut World) {
    let [mut ana, mut ben] = world.game(30).await;
    let game = ana.game().id;
    assert_eq!(ana.refused(Request::Rematch { game }).await, Refusal::StillPlaying);
    assert_eq!(ana.refused(Request::Leave { game }).await, Refusal::StillPlaying);
    play_out(&mut ana, &mut ben).await;
    ana.ok(Request::Rematch { game }).await;
    ana.ok(Request::Rematch { game }).await;
    ben.until(|ben| ben.game().rival.wants_rematch).await;
    assert!(!ben.is_playing());
    let before = ben.account().dolla;
    ben.ok(Request::Rematch { game }).await;
    assert_eq!((ben.game().first, ben.game().terms), (Side::South, terms(30)));
    assert_eq!(ben.account().dolla, before - 30);

    let game = ben.game().id;
    ben.ok(Request::Abort { game }).await;
    ben.ok(Request::Leave { game }).await;
    assert_eq!(ben.game, None);
    ana.until(|ana| ana.game().id == game && ana.game().rival.presence == Presence::Left).await;
    assert_eq!(ana.refused(Request::Rematch { game }).await, Refusal::RivalUnavailable);
}

async fn past_games_say_when_they_ended_and_what_their_rivals_are_called_now(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_features().await;
    let mut cleo = world.player(1, "Cleo").await.with_features().await;
    let mut facts = Vec::new();
    for rival in [&mut ben, &mut cleo] {
        quick_match(&mut ana, rival, Board::Kalaha).await;
        let told = ana.game_extras.games.iter().map(|it| (it.id, it.ended_at, it.unrated));
        assert_eq!(Vec::from_iter(told), [(ana.game().id, None, None)]);
        let before = world.number("SELECT wall FROM wall_clock").await;
        resign_after(1, &mut ana, rival).await;
        let after = world.number("SELECT wall FROM wall_clock").await;
        facts.insert(0, ana.game_extras.games[0]);
        assert!((before..=after).contains(&facts[0].ended_at.unwrap()));
    }
    ana.ok(Request::History { before: None }).await;
    assert_eq!(ana.extras.games, facts);

    ben.ok(Request::DeleteAccount { password: password() }).await;
    world.command(&["rename", "Cleo", "Clio"]);
    let games = vec![facts[0].id, facts[1].id, GameId(7)];
    let named = |game, name: &str| GameRival::new(game, Some(name.to_owned()));
    ana.ok(AddedRequest::Rivals { games: games.clone() }).await;
    assert_eq!(ana.extras.rivals, [named(games[0], "Clio"), GameRival::new(games[1], None)]);
    cleo.ok(AddedRequest::Rivals { games: games.clone() }).await;
    assert_eq!(cleo.extras.rivals, [named(games[0], "Ana")]);
    let most = vec![GameId((1 << 53) - 1); limits::RIVALS_ASKED];
    ana.ok(AddedRequest::Rivals { games: most }).await;
    let too_many = AddedRequest::Rivals { games: vec![GameId(1); limits::RIVALS_ASKED + 1] };
    assert!(matches!(ana.refused(too_many).await, Refusal::Malformed { .. }));
}

async fn a_dropped_player_is_seen_to_be_away_and_misses_nothing(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    ben.socket.close(None).await.unwrap();
    ana.until(|ana| ana.game().rival.presence == Presence::Away).await;
    ana.ok(ana.sowing(pit(3))).await;
    ana.ok(ana.sowing(pit(6))).await;
    let mut ben = ben.again(world.at(0)).await;
    assert_eq!(ben.game().pits, [pit(3), pit(6)]);
    ana.until(|ana| ana.game().rival.presence == Presence::Here).await;

    ben.socket.close(None).await.unwrap();
    ana.ok(Request::Resign { game: ana.game().id }).await;
    assert_eq!(ben.again(world.at(1)).await.result().await.outcome, Some(Outcome::Win));
}

async fn reactions_reach_the_rival_but_not_in_a_flood(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    let react = Request::React { game: ana.game().id, reaction: Reaction::Hello };
    ana.ok(react.clone()).await;
    ben.until(|ben| ben.reactions == [Reaction::Hello]).await;
    assert_eq!(world.player(1, "Cleo").await.refused(react.clone()).await, Refusal::NoSuchGame);
    for _ in 0..20 {
        ana.send(react.clone()).await;
    }
    let mut refused = 0;
    for _ in 0..20 {
        refused += usize::from(matches!(ana.answer().await, Err(Refusal::TooFast { .. })));
    }
    assert!(refused >= 10 && ana.reactions.is_empty());
    sow(&mut ana, &mut ben, None).await;
}
