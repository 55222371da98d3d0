//! Who sits, who watches, and how an invitation ends.

use futures_util::future::join_all;
use mancala_protocol::{AddedRequest::*, InviteAction::*};
use mancala_rules::Position;

use crate::support::*;

on_both_databases!(
    the_first_to_come_keeps_the_seat_and_a_latecomer_watches,
    of_many_who_race_for_a_seat_one_gets_it_and_the_last_finds_it_full,
    a_host_watches_two_friends_and_never_takes_a_seat,
    a_code_that_is_wrong_lapsed_or_withdrawn_says_which,
    an_invitation_is_to_any_game_of_the_app_and_only_for_an_app_that_has_it,
);

async fn the_first_to_come_keeps_the_seat_and_a_latecomer_watches(world: &mut World) {
    let mut ana = world.device(0, "ana").await;
    let asked = wish(classic(), true);
    let code = ana.invite(asked.clone()).await;
    assert_eq!(world.device(1, "ana").await.invite(asked).await, code);
    assert_eq!(ana.act(code, Move { pit: 1 }).await.north, None);
    let other = ana.invite(wish(classic(), true)).await;

    let mut ben = world.device(1, "ben").await;
    let seen = ben.join(code).await.clone();
    assert_eq!((seen.seated, seen.made_here, seen.first), (true, false, Side::North));
    assert!(seen.pits == [1] && ben.has_the_move_at(code));
    assert_ne!(seen.south.unwrap().alias, seen.north.unwrap().alias);
    ana.sees_rival(code, |ben| ben.presence == Presence::Here).await;
    drop(ben);
    ana.sees_rival(code, |ben| ben.presence == Presence::Away).await;

    let mut cy = world.device(1, "cy").await;
    let seen = cy.join(code).await.clone();
    assert_eq!((seen.seated, seen.made_here, &seen.south), (false, false, &ana.at(code).south));
    assert_eq!(cy.cause(cy.action(code, Move { pit: 1 })).await, RefusalCause::NotSeated);

    let mut ben = world.device(0, "ben").await;
    assert_eq!(ben.introduction(), (vec![code], false));
    assert!(ben.at(code).seated && ben.join(code).await.seated);
    ana.sees_rival(code, |ben| ben.presence == Presence::Here).await;
    ben.act(code, Move { pit: 2 }).await;
    cy.sees(code, |it| it.pits == [1, 2]).await;
    cy.ok(Quit { code }).await;
    assert_eq!(cy.news_of(code), Some(Err(InviteEnding::Left)));
    assert_eq!(world.device(1, "ana").await.introduction().0, [code.min(other), code.max(other)]);
    assert!(!world.contents().contains(key_of("ana").expose()));
    assert_eq!(world.number("SELECT COUNT(*) FROM players").await, 0);
}

async fn of_many_who_race_for_a_seat_one_gets_it_and_the_last_finds_it_full(world: &mut World) {
    let mut ana = world.device(0, "ana").await;
    let code = ana.invite(wish(classic(), true)).await;
    let mut crowd = Vec::new();
    for number in 0..limits::WATCHERS + 2 {
        crowd.push(world.device(number, &format!("racer {number}")).await);
    }
    join_all(crowd.iter_mut().map(|it| it.ask(Join { code }))).await;
    let seated = |it: &Client| it.news_of(code).map(|news| news.unwrap().seated);
    crowd.sort_by_key(seated);
    let [last, watchers @ .., ben] = &mut crowd[..] else { unreachable!() };
    assert_eq!((seated(last), last.extras.cause), (None, Some(RefusalCause::FullCode)));
    assert!(watchers.iter().all(|it| seated(it) == Some(false)) && seated(ben) == Some(true));

    drop(crowd.remove(1));
    eventually(async || crowd[0].ask(Join { code }).await.is_ok()).await;
}

async fn a_host_watches_two_friends_and_never_takes_a_seat(world: &mut World) {
    let mut host = world.device(0, "desk").await;
    let code = host.invite(wish(classic(), false)).await;
    let seen = host.join(code).await;
    assert_eq!((seen.seated, seen.made_here, &seen.south), (false, true, &None));
    let (mut ana, mut ben) = (world.device(1, "ana").await, world.device(0, "ben").await);
    assert_eq!(ana.join(code).await.first, Side::South);
    assert_eq!(ben.join(code).await.first, Side::North);
    sow_at(code, &mut ana, &mut ben).await;
    host.sees(code, |it| it.pits == [1]).await;
    assert_eq!(host.cause(host.action(code, Resign)).await, RefusalCause::NotSeated);
    assert_eq!(world.device(1, "desk").await.introduction().0, [code]);

    host.ok(Quit { code }).await;
    assert_eq!(host.news_of(code), Some(Err(InviteEnding::Left)));
    sow_at(code, &mut ana, &mut ben).await;
}

async fn a_code_that_is_wrong_lapsed_or_withdrawn_says_which(world: &mut World) {
    let (playing, mut ana, mut ben) = world.invited().await;
    let finished = meet(&mut ana, &mut ben).await;
    ana.act(finished, Resign).await;
    let unopened = ana.invite(wish(classic(), true)).await;
    for (code, days) in [(unopened, 7), (finished, 14), (playing, 30)] {
        assert_eq!(ana.at(code).lapses_at - ana.at(code).changed_at, days * 86_400_000);
    }
    let soon = "UPDATE invitations SET lapses_at = (SELECT wall FROM wall_clock) + 1000000";
    world.execute(soon).await;
    sow_at(playing, &mut ana, &mut ben).await;
    world.execute("UPDATE invitations SET lapses_at = lapses_at - 1000000").await;
    ana.sees_end(unopened, InviteEnding::Lapsed).await;
    ben.sees_end(finished, InviteEnding::Lapsed).await;
    sow_at(playing, &mut ana, &mut ben).await;

    let withdrawn = ana.invite(wish(classic(), true)).await;
    ana.ok(Quit { code: withdrawn }).await;
    ana.ok(Quit { code: withdrawn }).await;
    assert_eq!(ana.news_of(withdrawn), Some(Err(InviteEnding::Withdrawn)));
    for (code, cause) in [
        (InviteCode::from_number(playing.number() + 1), RefusalCause::WrongCode),
        (unopened, RefusalCause::LapsedCode),
        (withdrawn, RefusalCause::WithdrawnCode),
    ] {
        assert_eq!(ben.cause(Join { code }).await, cause);
    }
    assert_eq!(world.command(&["audit"])["invitations"], 1);
}

async fn an_invitation_is_to_any_game_of_the_app_and_only_for_an_app_that_has_it(
    world: &mut World,
) {
    let (mut ana, mut ben) = (world.device(0, "ana").await, world.device(1, "ben").await);
    let kalah = |rules, seeds| {
        Setup::new(rules, Position::start(&[seeds; 6], Side::South).unwrap()).unwrap()
    };
    let mut setups = Vec::from_iter(Variant::ALL.iter().map(|&it| Setup::usual(it, Side::South)));
    setups.extend(Board::ALL.map(|board| Setup::of_board(board, Side::South)));
    for rules in [Rules::Kalah, Rules::KalahEmpty] {
        setups.extend([3, 5].map(|seeds| kalah(rules, seeds)));
    }
    let mut codes = Vec::new();
    for setup in setups {
        let code = ana.invite(wish(setup, true)).await;
        assert_eq!(ben.join(code).await.setup, setup);
        sow_at(code, &mut ana, &mut ben).await;
        codes.push((setup.variant(), code));
    }
    for setup in [kalah(Rules::Kalah, 1), Setup::usual(Rules::Kalah, Side::North)] {
        assert!(matches!(ana.refused(wish(setup, true)).await, Refusal::Malformed { .. }));
    }

    let hello = ClientFrame::hello_for_invitations(0, &[]);
    let mut older = world.guest(0).await.saying(hello).await;
    older.ok(Introduce { key: key_of("ben"), token: None }).await;
    for (variant, code) in codes {
        let is_known = variant == Rules::Rivals.into();
        assert_eq!(older.introduction().0.contains(&code), is_known);
        assert_eq!(older.news_of(code).is_some(), is_known);
    }
    let code = ana.invite(wish(classic(), true)).await;
    assert_eq!(older.cause(Join { code }).await, RefusalCause::AppLacksGame);
    assert!(world.device(0, "cy").await.join(code).await.seated);
}
