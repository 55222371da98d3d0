use futures_util::future::join_all;

use crate::support::*;

on_both_databases!(
    the_winner_takes_the_pot_and_the_reward,
    a_stake_that_either_cannot_pay_takes_nothing_from_the_other,
    a_look_is_paid_for_once_and_can_then_be_worn,
    racing_claims_get_one_bonus_a_day,
    racing_purchases_and_stakes_cannot_spend_the_same_dolla,
    crossing_challenges_and_resignations_settle_once,
    the_audit_names_a_balance_or_pot_that_was_tampered_with,
);

async fn the_winner_takes_the_pot_and_the_reward(world: &mut World) {
    let [mut ana, mut ben] = world.game(50).await;
    assert_eq!(world.command(&["audit"])["staked"], 100);
    for _ in 0..6 {
        sow(&mut ana, &mut ben, None).await;
    }
    ana.ok(Request::Resign { game: ana.game().id }).await;
    assert_eq!((ana.result().await.rewards.dolla, ana.account().dolla), (-50, 150));
    assert_eq!((ben.result().await.rewards.dolla, ben.account().dolla), (60, 260));
}

async fn a_stake_that_either_cannot_pay_takes_nothing_from_the_other(world: &mut World) {
    let [mut ana, mut ben] = world.friends().await;
    let (hers, his) = (ana.id(), ben.id());
    let stake = |player, stake| Request::Challenge { player, terms: terms(stake) };
    assert_eq!(ana.refused(stake(his, u32::MAX)).await, Refusal::StakeTooHigh { limit: 1000 });
    assert_eq!(ana.refused(stake(his, 201)).await, Refusal::NotEnoughDolla);
    let challenge = offer(&mut ana, &mut ben, terms(200)).await;
    ana.ok(Request::Buy { look: Look::Fox, price: 60 }).await;
    assert_eq!(ben.refused(Request::AcceptChallenge { challenge }).await, Refusal::RivalLacksDolla);
    assert_eq!(ben.refused(stake(hers, 141)).await, Refusal::RivalLacksDolla);
    assert_eq!((ben.account().dolla, &ben.game), (200, &None));
}

async fn a_look_is_paid_for_once_and_can_then_be_worn(world: &mut World) {
    let [mut ana, mut ben] = world.friends().await;
    let buy = |look, price| Request::Buy { look, price };
    let wear = |slot, look| Request::Wear { slot, look };
    assert_eq!(ana.refused(wear(LookSlot::Portrait, Some(Look::Owl))).await, Refusal::NotOwned);
    assert_eq!(ana.refused(buy(Look::Owl, 1)).await, Refusal::PriceChanged { price: 60 });
    assert_eq!(ana.refused(buy(Look::Midnight, 500)).await, Refusal::NotEnoughDolla);
    for _ in 0..2 {
        ana.ok(buy(Look::Owl, 60)).await;
        assert_eq!((ana.account().dolla, &ana.account().looks[..]), (140, &[Look::Owl][..]));
    }
    assert_eq!(ana.refused(wear(LookSlot::Board, Some(Look::Owl))).await, Refusal::NotOwned);
    ana.ok(wear(LookSlot::Portrait, Some(Look::Owl))).await;
    ben.until(|ben| ben.friends.friends[0].player.portrait == Some(Look::Owl)).await;
    assert_eq!(world.signed_in(1, "Ana").await.account().outfit.portrait, Some(Look::Owl));
    ana.ok(wear(LookSlot::Portrait, None)).await;
    assert_eq!(ana.account().outfit, Outfit::default());
}

async fn racing_claims_get_one_bonus_a_day(world: &mut World) {
    let mut ana = world.player(0, "Ana").await;
    assert_eq!(ana.account().bonus_in_seconds, 0);
    let mut devices = join_all((0..6).map(|node| ana.again(world.at(node)))).await;
    let answers = join_all(devices.iter_mut().map(|one| one.ask(Request::ClaimDailyBonus))).await;
    let refusals: Vec<_> = answers.into_iter().filter_map(Result::err).collect();
    assert_eq!(refusals, [const { Refusal::AlreadyClaimed }; 5]);
    ana.until(|ana| ana.account().dolla == 225).await;
    assert!((1..=86_400).contains(&ana.account().bonus_in_seconds));

    let today = world.number("SELECT wall / 86400000 FROM wall_clock").await;
    let back = |text| format!("{text} = REPLACE({text}, '{today}', '{}')", today - 1);
    world.execute(&format!("UPDATE players SET {}", back("progress"))).await;
    world.execute(&format!("UPDATE transfers SET {}", back("cause"))).await;
    ana.ok(Request::ClaimDailyBonus).await;
    assert_eq!(ana.account().dolla, 250);
}

async fn racing_purchases_and_stakes_cannot_spend_the_same_dolla(world: &mut World) {
    for round in 2..6 {
        let mut ana = world.player(0, &format!("Ana {round}")).await;
        let (mut requests, mut rivals) = (Vec::new(), Vec::new());
        for name in ["Ben", "Cleo"] {
            let mut rival = world.player(1, &format!("{name} {round}")).await;
            befriend(&mut ana, &mut rival).await;
            let challenge = offer(&mut rival, &mut ana, terms(120)).await;
            requests.push(Request::AcceptChallenge { challenge });
            rivals.push(rival);
        }
        requests.extend([Look::Amber, Look::Rose].map(|look| Request::Buy { look, price: 120 }));
        requests.rotate_left(round % 4);
        let mut devices = join_all((0..4).map(|node| ana.again(world.at(node)))).await;
        let answers = join_all(devices.iter_mut().zip(requests).map(|(one, it)| one.ask(it))).await;
        assert_eq!(answers.iter().filter(|answer| answer.is_ok()).count(), 1, "{answers:?}");
        let ana = ana.again(world.at(0)).await;
        assert_eq!(ana.account().dolla, 80);
        assert_eq!(ana.account().looks.len() + usize::from(ana.is_playing()), 1);
    }
}

async fn crossing_challenges_and_resignations_settle_once(world: &mut World) {
    let [mut ana, mut ben] = world.friends().await;
    let accept = |challenge| Request::AcceptChallenge { challenge };
    let hers = offer(&mut ana, &mut ben, terms(30)).await;
    let his = offer(&mut ben, &mut ana, terms(30)).await;
    let answers = tokio::join!(ana.ask(accept(his)), ben.ask(accept(hers)));
    assert!(answers.0.is_ok() != answers.1.is_ok(), "{answers:?}");
    tokio::join!(ana.until(Client::is_playing), ben.until(Client::is_playing));
    sow(&mut ana, &mut ben, None).await;

    let resign = Request::Resign { game: ana.game().id };
    let answers = tokio::join!(ana.ask(resign.clone()), ben.ask(resign));
    assert_eq!(answers.0.clone().and(answers.1.clone()), Err(Refusal::GameOver));
    tokio::join!(ana.result(), ben.result());
    let expected = if answers.0.is_ok() { (170, 230) } else { (230, 170) };
    assert_eq!((ana.account().dolla, ben.account().dolla), expected);
}

async fn the_audit_names_a_balance_or_pot_that_was_tampered_with(world: &mut World) {
    let [ana, _ben] = world.game(10).await;
    for (table, column, id, fault) in [
        ("players", "dolla", ana.id().0, "holds 191, but the transfers come to 190"),
        ("games", "pot", ana.game().id.0, "has a pot of 21"),
    ] {
        let add =
            |amount| format!("UPDATE {table} SET {column} = {column} + {amount} WHERE id = {id}");
        world.execute(&add(1)).await;
        let ran = world.run(&["audit"]);
        let text = String::from_utf8_lossy(&ran.stdout);
        assert!(!ran.status.success() && text.contains(&format!("{id} {fault}")), "{text}");
        world.execute(&add(-1)).await;
    }
}
