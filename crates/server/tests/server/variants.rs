//! Games of any variant, between friends whose apps have it.

use mancala_rules::Position;

use crate::support::*;

on_both_databases!(
    every_variant_is_played_by_its_own_rules_and_only_the_ranked_count,
    a_rematch_keeps_the_variant_and_swaps_the_start,
    only_the_apps_starts_are_offered_and_only_the_ranked_are_staked,
    a_friend_whose_app_lacks_the_variant_cannot_be_seated,
    an_offer_of_a_rematch_ends_with_the_last_app_that_can_show_it,
);

async fn every_variant_is_played_by_its_own_rules_and_only_the_ranked_count(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_variants().await;
    for &variant in Variant::ALL {
        let before = (ana.account().profile.clone(), ana.account().dolla);
        challenge_to(variant, &mut ana, &mut ben).await;
        assert_eq!((ana.state().terms, ana.state().first), (usual(variant), !ben.state().first));
        let worth = ana.state().worth.unwrap();
        play_variant_out(&mut ana, &mut ben).await;
        let after = (ana.account().profile.clone(), ana.account().dolla);
        if variant == Rules::Rivals.into() || RANKED.contains(&variant) {
            assert_eq!((worth.unrated, worth.win_reward), (None, 10));
            assert!(after.0.experience > before.0.experience);
        } else {
            assert_eq!((worth.unrated, worth.win_reward), (Some(Unrated::Unranked), 0));
            assert_eq!(after, before, "{variant}");
            assert_eq!(ben.state().result.as_ref().unwrap().rewards, Rewards::default());
        }
    }
    ben.ok(Request::History { before: None }).await;
    let kept = ben.games.iter().rev().map(|game| game.replay().unwrap().variant());
    assert_eq!(Vec::from_iter(kept), Variant::ALL);
}

async fn a_rematch_keeps_the_variant_and_swaps_the_start(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_variants().await;
    challenge_to(Variant::Mangala, &mut ana, &mut ben).await;
    let GameState { id: game, first, .. } = *ben.state();
    sow_variant(&mut ana, &mut ben).await;
    ana.ok(Request::Resign { game }).await;
    ana.ok(Request::Rematch { game }).await;
    ben.until(|ben| ben.state().rival.wants_rematch).await;
    assert_eq!(ben.state().rematch_worth.unwrap().unrated, None);
    ben.ok(Request::Rematch { game }).await;
    assert_eq!((ben.state().terms, ben.state().first), (usual(Variant::Mangala), !first));

    world.restart_with(&[]);
    (ana, ben) = (ana.again(world.at(0)).await, ben.again(world.at(1)).await);
    play_variant_out(&mut ana, &mut ben).await;
}

async fn only_the_apps_starts_are_offered_and_only_the_ranked_are_staked(world: &mut World) {
    let [mut ana, ben] = world.friends_with_variants().await;
    let to = |setup, stake| {
        let terms = Terms::new(setup, TimeControl::Blitz, stake);
        AddedRequest::ChallengeTo { player: ben.id(), terms }
    };
    let staked = to(Setup::usual(Variant::Congkak, Side::South), 1);
    assert_eq!(ana.refused(staked).await, Refusal::StakeTooHigh { limit: 0 });
    let ahead = Variant::from(Rules::Rivals).parse("3,3,3,3/1,1,1,1 8 0 s").unwrap();
    let won_at_once = Variant::Avalanche.parse("4,5,4,2,3,5/3,5,4,5,5,3 0 0 s").unwrap();
    ana.ok(to(Setup::deal(1, Side::South), 0)).await;
    let classic = |rules, seeds| {
        Setup::new(rules, Position::start(&[seeds; 6], Side::South).unwrap()).unwrap()
    };
    for seeds in 3..=5 {
        ana.ok(to(classic(Rules::Kalah, seeds), 0)).await;
        ana.ok(to(classic(Rules::KalahEmpty, seeds), 0)).await;
    }
    for setup in [
        classic(Rules::Kalah, 2),
        classic(Rules::KalahEmpty, 6),
        Setup::new(Rules::Kalah, ahead).unwrap(),
        Setup::new(Rules::Rivals, ahead).unwrap(),
        Setup::new(Rules::Rivals, ahead).unwrap().with_board(Board::Sprint).unwrap(),
        Setup::of_board(Board::Sprint, Side::North),
        Setup::deal(1, Side::North),
        Setup::new(Variant::Avalanche, won_at_once).unwrap(),
    ] {
        let refusal = ana.refused(to(setup, 0)).await;
        assert!(matches!(&refusal, Refusal::Malformed { detail } if detail.contains("only as")));
    }
    ana.ok(to(Setup::of_board(Board::Sprint, Side::South), 20)).await;
}

async fn a_friend_whose_app_lacks_the_variant_cannot_be_seated(world: &mut World) {
    async fn assert_lacks(asker: &mut Client, request: impl Into<AnyRequest>) {
        assert_eq!(asker.refused(request).await, Refusal::RivalUnavailable);
        assert_eq!(asker.extras.cause, Some(RefusalCause::RivalLacksGame));
    }
    let [ana, old_ben] = world.friends().await;
    let mut ana = ana.playing(Variant::ALL).await;
    let to = |player| AddedRequest::ChallengeTo { player, terms: usual(Variant::Mangala) };
    assert_lacks(&mut ana, to(old_ben.id())).await;
    let mut ben = old_ben.again(world.at(1)).await.playing(&[Rules::Kalah.into()]).await;
    assert_lacks(&mut ana, to(ben.id())).await;
    assert!(matches!(ben.refused(to(ana.id())).await, Refusal::Malformed { .. }));

    // The app that made a challenge has gone by the time it is accepted.
    let mut ben = ben.playing(&[Variant::Mangala]).await;
    let challenge = offer_of(Variant::Mangala, &mut ben, &mut ana).await;
    drop(ben);
    world.until_connected(2).await;
    assert_lacks(&mut ana, Request::AcceptChallenge { challenge }).await;

    // The app that played has gone by the time of the rematch.
    let mut ben = old_ben.again(world.at(1)).await.playing(&[Variant::Mangala]).await;
    challenge_to(Variant::Mangala, &mut ana, &mut ben).await;
    assert_eq!(ana.state().rival.presence, Presence::Here);
    drop(ben);
    ana.until(|ana| ana.state().rival.presence == Presence::Away).await;
    let game = ana.state().id;
    ana.ok(Request::Abort { game }).await;
    assert_lacks(&mut ana, Request::Rematch { game }).await;
}

async fn an_offer_of_a_rematch_ends_with_the_last_app_that_can_show_it(world: &mut World) {
    let [ana, mut old_ben] = world.friends().await;
    let mut ana = ana.playing(Variant::ALL).await;
    let mut ben = old_ben.again(world.at(1)).await.playing(Variant::ALL).await;
    challenge_to(Variant::Mangala, &mut ana, &mut ben).await;
    let game = ana.state().id;
    ana.ok(Request::Abort { game }).await;
    let ended = (Offer::Rematch { game }, OfferEnding::Unavailable);

    ana.ok(Request::Rematch { game }).await;
    drop(ben);
    assert_eq!(ana.ending().await, ended);
    // So the offer did not just end when the older app was dropped for its silence.
    old_ben.ok(Request::Ping).await;

    let ben = old_ben.playing(Variant::ALL).await;
    ana.ok(Request::Rematch { game }).await;
    let mut old_ben = ben.with_features().await;
    assert_eq!(ana.ending().await, ended);
    old_ben.ok(Request::Ping).await;
}
