//! Challenges that are unrated or have no clock, and the score of a run of rematches.

use crate::support::*;

on_both_databases!(
    an_unrated_game_of_rivals_counts_for_nothing_and_neither_does_its_rematch,
    an_older_app_is_never_offered_terms_that_it_cannot_show,
    a_challenge_with_no_clock_seats_both_at_one_invitation,
    a_challenge_with_no_clock_needs_room_and_counts_against_its_address,
    two_who_share_an_invitation_may_challenge_until_one_blocks_the_other,
    the_score_follows_the_players_through_rematches_and_ends_with_them,
);

fn sprint() -> Setup {
    Setup::of_board(Board::Sprint, Side::South)
}

async fn friends_with_seats(world: &World) -> [Client; 2] {
    let mut players = world.friends_with_variants().await;
    for player in &mut players {
        player.send_frame(ClientFrame::hello(0).playing(Variant::ALL).with(Feature::Seats)).await;
        player.answer().await.unwrap();
    }
    players
}

/// Waits until `other` can see the challenge, and has them accept it.
async fn agree(terms: Terms, one: &mut Client, other: &mut Client) -> ChallengeId {
    one.ok(AddedRequest::ChallengeTo { player: other.id(), terms }).await;
    let challenge = one.contacts.challenges[0].id;
    let is_it = |seen: &OpenChallenge| (seen.id, seen.terms) == (challenge, terms);
    other.until(|other| other.contacts.challenges.iter().any(is_it)).await;
    other.ok(Request::AcceptChallenge { challenge }).await;
    one.until(|one| one.contacts.challenges.is_empty()).await;
    challenge
}

async fn again(one: &mut Client, other: &mut Client) {
    let game = one.state().id;
    one.ok(Request::Rematch { game }).await;
    other.ok(Request::Rematch { game }).await;
    one.until(|one| one.state().id != game).await;
}

async fn an_unrated_game_of_rivals_counts_for_nothing_and_neither_does_its_rematch(
    world: &mut World,
) {
    let [mut ana, mut ben] = world.friends_with_variants().await;
    let terms = Terms::unrated(sprint(), Some(TimeControl::Blitz));
    let mut staked = terms;
    staked.stake = 10;
    let staked = AddedRequest::ChallengeTo { player: ben.id(), terms: staked };
    assert_eq!(ana.refused(staked).await, Refusal::StakeTooHigh { limit: 0 });

    let before = [&ana, &ben].map(|it| (it.account().profile.clone(), it.account().dolla));
    agree(terms, &mut ana, &mut ben).await;
    ana.until(|ana| ana.state.is_some()).await;
    for _ in 0..2 {
        let worth = ana.state().worth.unwrap();
        assert_eq!(ana.state().terms, terms);
        assert_eq!((worth.unrated, worth.win_reward), (Some(Unrated::Agreed), 0));
        play_variant_out(&mut ana, &mut ben).await;
        again(&mut ana, &mut ben).await;
    }
    assert_eq!([&ana, &ben].map(|it| (it.account().profile.clone(), it.account().dolla)), before);
}

async fn an_older_app_is_never_offered_terms_that_it_cannot_show(world: &mut World) {
    let [ana, mut old_ben] = world.friends().await;
    let mut ana = ana.playing(Variant::ALL).await;
    let terms = Terms::unrated(sprint(), Some(TimeControl::Blitz));
    let unrated = AddedRequest::ChallengeTo { player: old_ben.id(), terms };
    assert_eq!(ana.refused(unrated).await, Refusal::RivalUnavailable);
    assert_eq!(ana.extras.cause, Some(RefusalCause::RivalLacksGame));

    let mut ben = old_ben.again(world.at(1)).await.playing(Variant::ALL).await;
    old_ben.transcript = Some(String::new());
    let challenge = agree(terms, &mut ana, &mut ben).await;
    old_ben.until(|ben| ben.friends.friends[0].status == FriendStatus::Playing).await;
    assert!(!old_ben.transcript.unwrap().contains(&challenge.0.to_string()));
}

async fn a_challenge_with_no_clock_seats_both_at_one_invitation(world: &mut World) {
    let [mut ana, mut ben] = friends_with_seats(world).await;
    let challenge = agree(Terms::unrated(sprint(), None), &mut ana, &mut ben).await;
    ben.ok(Request::AcceptChallenge { challenge }).await;
    assert_eq!(Vec::from_iter(ana.contacts.accepted.iter().map(|it| it.id)), [challenge]);
    assert_eq!(ana.contacts.accepted, ben.contacts.accepted);
    assert_eq!((&ana.state, &ben.state), (&None, &None));

    let code = ana.contacts.accepted[0].code;
    let mut anas = world.device_of(0, "ana", &ana).await;
    let mut bens = world.device_of(1, "ben", &ben).await;
    assert_eq!([anas.introduction().0, bens.introduction().0], [[code]; 2]);
    assert_eq!((anas.at(code).setup, anas.at(code).first), (sprint(), !bens.at(code).first));
    assert_eq!(anas.rival_at(code).player.as_ref(), Some(ben.card()));
    sow_at(code, &mut anas, &mut bens).await;
    assert!(!world.device(0, "cy").await.join(code).await.seated);

    world.execute("UPDATE invitations SET made_at = made_at - 600000").await;
    assert_eq!(ben.again(world.at(0)).await.contacts.accepted, []);
}

async fn a_challenge_with_no_clock_needs_room_and_counts_against_its_address(world: &mut World) {
    let [mut ana, ben] = friends_with_seats(world).await;
    let hello = ClientFrame::hello(0).playing(Variant::ALL).with(Feature::Seats);
    let token = ben.token.unwrap();
    let mut ben = world.guest_from(1, "192.0.2.1").await.saying(hello).await;
    ben.ok(Request::Resume { token }).await;
    let terms = Terms::unrated(sprint(), None);
    agree(terms, &mut ana, &mut ben).await;
    assert_eq!(world.number("SELECT COUNT(source) FROM invitations").await, 1);

    let to = |player| AddedRequest::ChallengeTo { player, terms };
    ana.ok(to(ben.id())).await;
    let challenge = ana.contacts.challenges[0].id;
    let mut anas = world.device_of(0, "ana", &ana).await;
    for _ in 1..limits::INVITATIONS {
        anas.invite(wish(classic(), true)).await;
    }
    assert_eq!(
        ben.refused(Request::AcceptChallenge { challenge }).await,
        Refusal::RivalUnavailable
    );
    assert_eq!(ben.refused(to(ana.id())).await, Refusal::RivalUnavailable);
    assert_eq!(ana.cause(to(ben.id())).await, RefusalCause::TooManyInvitations);
}

async fn two_who_share_an_invitation_may_challenge_until_one_blocks_the_other(world: &mut World) {
    let [mut ana, mut ben] = friends_with_seats(world).await;
    let rated = Terms::new(sprint(), TimeControl::Blitz, 10);
    let to = |player| AddedRequest::ChallengeTo { player, terms: rated };
    agree(Terms::unrated(sprint(), None), &mut ana, &mut ben).await;
    ana.ok(Request::RemoveFriend { player: ben.id() }).await;
    let stranger = world.player(1, "Cleo").await;
    let (mut anas, child) = (world.device_of(0, "ana", &ana).await, world.aged(1, "Kit", 9).await);
    meet(&mut anas, &mut world.device_of(1, "kit", &child).await).await;
    assert_eq!(ana.refused(to(child.id())).await, Refusal::NotFriends);
    let mut watcher = world.device_of(1, "cleo", &stranger).await;
    watcher.join(ana.contacts.accepted[0].code).await;
    assert_eq!(ana.refused(to(stranger.id())).await, Refusal::NotFriends);

    agree(rated, &mut ana, &mut ben).await;
    assert_eq!((ben.state().unrated, ben.account().dolla), (None, 190));
    ben.ok(Request::Abort { game: ben.state().id }).await;
    ben.ok(Request::Block { player: ana.id() }).await;
    assert_eq!(ana.refused(to(ben.id())).await, Refusal::NotFriends);
    assert_eq!(ben.refused(to(ana.id())).await, Refusal::NotFriends);
}

async fn the_score_follows_the_players_through_rematches_and_ends_with_them(world: &mut World) {
    async fn lose(loser: &mut Client, winner: &mut Client) {
        sow_variant(loser, winner).await;
        loser.ok(Request::Resign { game: loser.state().id }).await;
        winner.until(|winner| winner.state().result.is_some()).await;
    }
    let score = |wins, losses| Score { wins, ties: 0, losses };
    let [mut ana, mut ben] = world.friends_with_variants().await;
    challenge_to(Rules::Kalah.into(), &mut ana, &mut ben).await;
    for wins in 1..=2 {
        lose(&mut ben, &mut ana).await;
        assert_eq!(ana.state().score, score(wins, 0));
        again(&mut ana, &mut ben).await;
        assert_eq!(ben.state().score, score(0, wins));
    }
    ben.ok(Request::Abort { game: ben.state().id }).await;
    again(&mut ben, &mut ana).await;
    lose(&mut ana, &mut ben).await;
    assert_eq!((ana.state().score, ben.state().score), (score(2, 1), score(1, 2)));

    challenge_to(Rules::Kalah.into(), &mut ana, &mut ben).await;
    assert_eq!(ana.state().score, Score::default());
}
