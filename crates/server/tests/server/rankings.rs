//! Quick match, ratings and leaderboards for the games beyond Rivals.

use serde_json::{Value, from_str};

use crate::support::*;

on_both_databases!(
    each_game_has_its_own_quick_match_rating_and_leaderboard,
    a_search_meets_only_its_own_game_by_the_rating_in_that_game,
    a_leaderboard_leaves_out_children_and_the_suspended,
    the_limits_on_a_rating_are_counted_for_each_game,
    an_export_has_the_ratings_and_a_deletion_erases_them,
    a_search_is_refused_to_an_app_that_could_not_show_its_game,
    a_game_that_only_a_later_release_ranks_is_passed_over,
);

async fn each_game_has_its_own_quick_match_rating_and_leaderboard(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_rankings().await;
    assert_eq!(ana.ratings, RANKED.map(|rules| GameRating::new(rules, 1500)));
    for (index, rules) in RANKED.into_iter().enumerate() {
        let before = ana.ratings.clone();
        quick_match_of(rules, &mut ana, &mut ben).await;
        assert_eq!((ana.state().terms, ana.state().unrated), (usual(rules), None));
        assert_eq!(ana.leaderboard_of(rules).await, Leaderboard { top: vec![], you: None });
        play_variant_out(&mut ana, &mut ben).await;

        let (hers, his) = (ana.rating_in(rules), ben.rating_in(rules));
        let rewards = ana.rewards().await;
        assert!(hers.played && rewards.experience > 0);
        assert_eq!((hers.rating, hers.tier), (1500 + rewards.rating, Tier::of(hers.rating)));
        let outcome = ana.state().result.as_ref().unwrap().outcome.unwrap();
        assert!(outcome == Outcome::Tie || (hers.rating > 1600) == (outcome == Outcome::Win));
        assert_eq!(ben.state().rival.player.as_ref().unwrap().rating, hers.rating);
        assert_eq!(
            (&ana.ratings[..index], &ana.ratings[index + 1..]),
            (&before[..index], &before[index + 1..])
        );

        let Leaderboard { top, you } = ana.leaderboard_of(rules).await;
        let listed = Vec::from_iter(top.iter().map(|row| row.player.rating));
        assert_eq!(listed, [hers.rating.max(his.rating), hers.rating.min(his.rating)]);
        assert_eq!(you.as_ref(), top.iter().find(|row| row.player.id == ana.id()));
    }
    ben.ok(Request::Profile { player: ana.id() }).await;
    assert_eq!(ben.extras.ratings, ana.ratings);

    let untouched = "SELECT COUNT(*) FROM players
        WHERE rating = 1500 AND deviation = 350 AND rated_at = 0 AND full_games = 0";
    assert_eq!(world.number(untouched).await, 2);
    assert_eq!(ana.leaderboard_of(Rules::Rivals.into()).await.top, []);
    let before = ana.ratings.clone();
    challenge_to(Rules::Rivals.into(), &mut ana, &mut ben).await;
    assert_eq!(hand_a_win(&mut ana, &mut ben).await.rating, 100);
    assert_eq!((ana.card().rating, &ana.ratings), (1600, &before));
}

async fn a_search_meets_only_its_own_game_by_the_rating_in_that_game(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_rankings().await;
    let mut cleo = world.player(1, "Cleo").await.ranking().await;
    let search = |rules| AddedRequest::SearchFor { rules };
    for rules in [Variant::Congkak, Rules::Kalah.into(), Rules::Rivals.into()] {
        let refusal = ana.refused(search(rules)).await;
        assert!(matches!(refusal, Refusal::Malformed { detail } if detail.contains("oware")));
    }
    world.rate("Ben", Variant::Oware, 2400, 1).await;
    world.execute("UPDATE players SET rating = 2400 WHERE name = 'Cleo'").await;
    cleo.ok(search(Variant::Toguz)).await;
    ben.ok(search(Variant::Oware)).await;
    ana.ok(Request::Search { board: Board::Sprint }).await;
    let shown = ana.search_state.clone().unwrap();
    assert_eq!((shown.board, &shown.other_games[..]), (Some(Board::Sprint), &RANKED[..2]));

    // An app that no longer lists the game is not left in its queue.
    let mut cleo = cleo.with_features().await;
    assert_eq!(world.number("SELECT COUNT(*) FROM searches").await, 2);
    assert!(matches!(cleo.refused(search(Variant::Oware)).await, Refusal::Malformed { .. }));

    let mut cleo = cleo.ranking().await;
    quick_match_of(Variant::Oware, &mut ana, &mut cleo).await;
    assert_eq!(ana.state().rival.player.as_ref().unwrap().name, "Cleo");
    assert_eq!(ana.refused(search(Variant::Toguz)).await, Refusal::StillPlaying);
    assert_eq!(world.number("SELECT COUNT(*) FROM games").await, 1);
}

async fn a_leaderboard_leaves_out_children_and_the_suspended(world: &mut World) {
    let [mut ana, _ben] = world.friends_with_rankings().await;
    let (child, _dee) = (world.aged(0, "Cleo", 9).await, world.player(1, "Dee").await);
    for (name, rating) in [("Ana", 1700), ("Ben", 1900), (&child.card().name, 2000), ("Dee", 2100)]
    {
        world.rate(name, Variant::Toguz, rating, 1).await;
    }
    world.rate("Ana", Variant::Oware, 2200, 0).await;
    world.command(&["suspend", "Dee"]);
    let Leaderboard { top, you } = ana.leaderboard_of(Variant::Toguz).await;
    let listed = top.iter().map(|row| (row.place, row.player.name.as_str(), row.player.tier));
    assert_eq!(Vec::from_iter(listed), [(1, "Ben", Tier::Pearl), (2, "Ana", Tier::Coral)]);
    assert_eq!(you.as_ref(), top.last());
    assert_eq!(ana.leaderboard_of(Variant::Oware).await, Leaderboard { top: vec![], you: None });
    let refusal = ana.refused(AddedRequest::LeaderboardOf { rules: Variant::Congkak }).await;
    assert!(matches!(refusal, Refusal::Malformed { .. }));
}

async fn the_limits_on_a_rating_are_counted_for_each_game(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_rankings().await;
    // However long they have played Rivals, both are new to Oware.
    world.execute("UPDATE players SET full_games = 10, created_at = 0").await;
    for points in [100, 0, 0] {
        challenge_to(Variant::Oware, &mut ana, &mut ben).await;
        assert_eq!(ana.state().worth.unwrap().early_win_points, points);
        assert_eq!(hand_a_win(&mut ana, &mut ben).await.rating, points as i32);
    }
    assert_eq!(ana.state().rematch_worth.unwrap().unrated, Some(Unrated::SameRival));
    assert_eq!(ana.leaderboard_of(Variant::Oware).await.top, []);

    world.rate("Ana", Variant::Mangala, 1800, 10).await;
    for (rules, unrated, points) in [
        (Variant::Toguz, None, 100),
        (Variant::Mangala, Some(Unrated::NewRival), 0),
        (Rules::Rivals.into(), None, 100),
    ] {
        offer_of(rules, &mut ana, &mut ben).await;
        let worth = ana.contacts.challenges[0].worth.unwrap();
        assert_eq!((worth.unrated, worth.early_win_points), (unrated, points), "{rules}");
    }

    let to = |terms| AddedRequest::ChallengeTo { player: ben.id(), terms };
    let setup = Setup::usual(Variant::Toguz, Side::South);
    let (agreed, staked) = (
        to(Terms::unrated(setup, Some(TimeControl::Blitz))),
        to(Terms::new(setup, TimeControl::Blitz, 50)),
    );
    for (request, gains) in [(agreed, (0, 0)), (staked, (100, 50))] {
        ana.ok(request).await;
        ben.ok(Request::AcceptChallenge { challenge: ana.contacts.challenges[0].id }).await;
        ana.until_seated().await;
        let rewards = hand_a_win(&mut ana, &mut ben).await;
        assert_eq!((rewards.rating, rewards.dolla), gains);
    }
}

async fn an_export_has_the_ratings_and_a_deletion_erases_them(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_rankings().await;
    quick_match_of(Variant::Toguz, &mut ana, &mut ben).await;
    hand_a_win(&mut ana, &mut ben).await;
    let Reply::Export { document } = ana.ok(Request::Export).await else { panic!() };
    let document: Value = from_str(&document).unwrap();
    let [rating] = &document["ratings"].as_array().unwrap()[..] else { panic!("{document}") };
    assert_eq!((&rating["rules"], &rating["rating"]), (&"toguz".into(), &1600.0.into()));

    // In the middle of a game, whose settlement writes a rating just before the erasure.
    quick_match_of(Variant::Oware, &mut ana, &mut ben).await;
    sow_variant(&mut ana, &mut ben).await;
    let left = format!("SELECT COUNT(*) FROM ratings WHERE player = {}", ana.id());
    ana.ok(Request::DeleteAccount { password: password() }).await;
    assert_eq!((ben.rewards().await.rating, world.number(&left).await), (100, 0));
    assert_eq!(world.number("SELECT COUNT(*) FROM ratings").await, 2);
}

async fn a_search_is_refused_to_an_app_that_could_not_show_its_game(world: &mut World) {
    let mut hello = ClientFrame::hello(0);
    hello.features = from_str(r#"["rankings","variant:oware"]"#).unwrap();
    let mut ana = world.player(0, "Ana").await.saying(hello).await;
    let search = AddedRequest::SearchFor { rules: Variant::Oware };
    assert!(matches!(ana.refused(search.clone()).await, Refusal::Malformed { .. }));

    let mut ana = ana.ranking().await;
    ana.ok(search).await;
    let _ana = ana.playing(Variant::ALL).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM searches").await, 0);
}

async fn a_game_that_only_a_later_release_ranks_is_passed_over(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_rankings().await;
    let mut cleo = world.player(1, "Cleo").await.ranking().await;
    cleo.ok(AddedRequest::SearchFor { rules: Variant::Toguz }).await;
    world.execute("UPDATE searches SET board = 'bao'").await;
    world.rate("Ana", Variant::Toguz, 1700, 1).await;
    world.execute("UPDATE ratings SET rules = 'bao'").await;

    quick_match_of(Variant::Oware, &mut ana, &mut ben).await;
    assert_eq!(hand_a_win(&mut ana, &mut ben).await.rating, 100);
    let Reply::Export { document } = ana.ok(Request::Export).await else { panic!() };
    assert_eq!(from_str::<Value>(&document).unwrap()["ratings"][0]["rules"], "bao");
}
