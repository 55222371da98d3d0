//! Seats that belong to accounts, and who may see an account's name.

use mancala_protocol::{AddedRequest::*, InviteAction::*};
use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(
    a_seat_follows_its_account_to_other_devices_and_stays_with_its_own,
    a_name_goes_only_to_a_rival_of_13_or_over_whom_nobody_has_blocked,
    one_person_who_holds_both_seats_plays_each_from_its_own_device,
    an_export_has_the_invitations_and_a_deletion_leaves_them,
    a_guest_can_do_nothing_of_an_accounts_and_an_older_app_hears_nothing,
);

fn seats(client: &Client) -> Option<(&[InviteCode], &[InviteCode])> {
    client.added.iter().rev().find_map(|event| match event {
        AddedEvent::Seats { codes, turns } => Some((&codes[..], &turns[..])),
        _ => None,
    })
}

async fn a_seat_follows_its_account_to_other_devices_and_stays_with_its_own(world: &mut World) {
    let (code, mut phone, mut ben) = world.invited().await;
    let hello = ClientFrame::hello(0).with(Feature::Seats);
    let mut account = world.player(1, "Ana").await.saying(hello).await;
    assert_eq!(seats(&account), Some((&[][..], &[][..])));
    let elsewhere = world.signed_in(0, "Ana").await;
    let mut laptop = world.device_of(1, "laptop", &elsewhere).await;
    assert_eq!(laptop.introduction(), (vec![], true));

    phone.ok(Introduce { key: key_of("ana"), token: account.token.clone() }).await;
    account.until(|it| seats(it) == Some((&[code], &[code]))).await;
    laptop.sees(code, |it| it.seated).await;
    sow_at(code, &mut laptop, &mut ben).await;
    phone.sees(code, |it| it.pits == [1]).await;
    account.until(|it| seats(it) == Some((&[code], &[]))).await;

    let token = account.token.clone();
    account.ok(Request::SignOut { everywhere: true }).await;
    for (mut device, name, codes) in [(phone, "ana", vec![code]), (laptop, "laptop", vec![])] {
        assert_eq!(device.closing().await, Refusal::Restarting);
        let device = world.guest(0).await.introduced(name, token.clone()).await;
        assert_eq!(device.introduction(), (codes, false));
    }
}

async fn a_name_goes_only_to_a_rival_of_13_or_over_whom_nobody_has_blocked(world: &mut World) {
    let (mut ana, ben) = (world.player(0, "Anastasia").await, world.player(1, "Benedict").await);
    let child = world.aged(0, "Kit", 9).await;
    let mut anas = world.device_of(0, "ana", &ana).await;
    let mut bens = world.device_of(1, "ben", &ben).await;
    let code = meet(&mut anas, &mut bens).await;
    assert_eq!(anas.rival_at(code).player.as_ref(), Some(ben.card()));
    assert_eq!(bens.rival_at(code).player.as_ref(), Some(ana.card()));

    // A guest, a child, and a child who has signed in on the device that holds Ben's seat.
    for mut other in [
        world.device(1, "guest").await,
        world.device_of(1, "kit", &child).await,
        world.device_of(1, "ben", &child).await,
    ] {
        other.transcript = Some(String::new());
        other.join(code).await;
        let own = meet(&mut anas, &mut other).await;
        assert_eq!(anas.rival_at(own).player, None);
        let heard = other.transcript.unwrap();
        assert!(heard.contains("alias") && !heard.contains("Anastasia") && !heard.contains("Bene"));
    }
    let mut adult = world.device_of(0, "cy", &world.player(0, "Cyrus").await).await;
    let watched = adult.join(code).await.clone();
    assert_eq!([watched.south, watched.north].map(|seat| seat.unwrap().player), [None, None]);

    ana.ok(Request::Block { player: ben.id() }).await;
    for device in [&mut anas, &mut bens] {
        device.sees_rival(code, |rival| rival.player.is_none()).await;
    }
    ana.ok(Request::Unblock { player: ben.id() }).await;
    anas.sees_rival(code, |rival| rival.player.is_some()).await;
    world.command(&["rename", "Benedict", "Benno"]);
    anas.sees_rival(code, |it| it.player.as_ref().is_some_and(|it| it.name == "Benno")).await;
    world.command(&["suspend", "Benno"]);
    anas.sees_rival(code, |rival| rival.player.is_none()).await;
    assert_eq!(bens.closing().await, Refusal::Restarting);
    let bens = world.device_of(1, "ben", &ben).await;
    assert!(!bens.introduction().1 && bens.rival_at(code).player.is_none());
}

async fn one_person_who_holds_both_seats_plays_each_from_its_own_device(world: &mut World) {
    let (code, ..) = world.invited().await;
    let account = world.player(0, "Ana").await;
    let mut phone = world.device_of(0, "ana", &account).await;
    let mut tablet = world.device_of(1, "ben", &account).await;
    assert_eq!((phone.at(code).first, tablet.at(code).first), (Side::South, Side::North));
    assert_eq!(phone.rival_at(code).player, None);
    for _ in 0..2 {
        sow_at(code, &mut phone, &mut tablet).await;
    }

    let own = phone.invite(wish(classic(), true)).await;
    assert_eq!(tablet.join(own).await.north, None, "her own link leaves the seat free");
    let hosted = phone.invite(wish(classic(), false)).await;
    assert!(tablet.join(hosted).await.seated, "a host's other device can play");
}

async fn an_export_has_the_invitations_and_a_deletion_leaves_them(world: &mut World) {
    let mut account = world.player(0, "Ana").await;
    let (mut ana, mut ben) =
        (world.device_of(0, "ana", &account).await, world.device(1, "ben").await);
    let code = meet(&mut ana, &mut ben).await;
    sow_at(code, &mut ana, &mut ben).await;
    let Reply::Export { document } = account.ok(Request::Export).await else { panic!() };
    let export: Value = serde_json::from_str(&document).unwrap();
    let entry = &export["invitations"][0];
    assert_eq!((&entry["code"], &entry["pits"]), (&json!(code), &json!([1])));
    assert_eq!(entry["startedAt"], ana.at(code).started_at / 1000);

    let unopened = ana.invite(wish(classic(), true)).await;
    account.ok(Request::DeleteAccount { password: password() }).await;
    ben.sees_rival(code, |ana| ana.presence == Presence::Left).await;
    assert_eq!(ben.at(code).result.unwrap().outcome, Some(Outcome::Win));
    assert_eq!(ben.cause(Join { code: unopened }).await, RefusalCause::WithdrawnCode);
    assert_eq!(world.device(0, "ana").await.introduction().0, []);
    assert_eq!(world.number("SELECT COUNT(*) FROM places").await, 1);
}

async fn a_guest_can_do_nothing_of_an_accounts_and_an_older_app_hears_nothing(world: &mut World) {
    let [mut account, mut friend] = world.friends().await;
    let (mut ana, mut ben) =
        (world.device_of(0, "ana", &account).await, world.device(1, "ben").await);
    let is_malformed = |refusal| matches!(refusal, Refusal::Malformed { .. });
    for request in [
        Request::Search { board: Board::Kalaha },
        Request::FindPlayer { name: "Ben".into() },
        Request::React { game: GameId(1), reaction: Reaction::Hello },
        Request::ClaimDailyBonus,
        Request::Resume { token: account.token.clone().unwrap() },
    ] {
        assert!(is_malformed(ana.refused(request).await));
    }
    let introduce = Introduce { key: key_of("ana"), token: None };
    assert!(is_malformed(account.refused(introduce.clone()).await));
    assert!(is_malformed(world.guest(0).await.refused(introduce).await));
    assert!(is_malformed(ben.refused(Introduce { key: Secret::new("short"), token: None }).await));

    // This client fails at any word beyond version 1.
    let before = account.account().profile.clone();
    let code = meet(&mut ana, &mut ben).await;
    sow_at(code, &mut ana, &mut ben).await;
    act_before(&mut ana, &mut ben, code, Resign).await;
    account.ok(Request::Ping).await;
    let again = account.again(world.at(1)).await;
    assert_eq!((&again.account().profile, again.account().dolla), (&before, 200));
    assert_eq!(again.game, None);
    drop((account, again));
    world.until_connected(1).await;
    friend.until(|it| it.friends.friends[0].status == FriendStatus::Offline).await;
    ana.ok(Request::Ping).await;
}
