//! How many invitations there may be, and how fast codes may be tried.

use mancala_protocol::{AddedRequest::*, InviteAction::Resign};

use crate::support::*;

on_both_databases!(
    a_guesser_is_slowed_and_holds_up_nobody_elsewhere_or_already_seated,
    a_device_and_an_address_each_have_only_so_many_invitations,
    the_audit_names_an_invitation_that_was_tampered_with,
);

fn wrong(code: InviteCode, number: u64) -> AddedRequest {
    Join { code: InviteCode::from_number(code.number() + 1 + number) }
}

fn is_too_fast(refusal: Refusal) -> bool {
    matches!(refusal, Refusal::TooFast { seconds: 1..=300 })
}

async fn a_guesser_is_slowed_and_holds_up_nobody_elsewhere_or_already_seated(world: &mut World) {
    let mut ana = world.device_at(0, "ana", "192.0.2.1").await;
    let code = ana.invite(wish(classic(), true)).await;
    let mut guesser = world.device_at(0, "guesser", "192.0.2.1").await;
    // Not counted, or the last of these wrong ones would be one too many.
    guesser.join(ana.invite(wish(classic(), true)).await).await;
    for number in 0..20 {
        assert_eq!(guesser.cause(wrong(code, number)).await, RefusalCause::WrongCode);
    }
    let mut guesser = world.device_at(0, "another key", "192.0.2.1").await;
    assert!(is_too_fast(guesser.refused(wrong(code, 20)).await));
    assert!(is_too_fast(guesser.refused(Join { code }).await));
    let at = ana.at(code).moment();
    for code in [code, InviteCode::from_number(code.number() + 1)] {
        assert_eq!(guesser.cause(Act { code, at, action: Resign }).await, RefusalCause::NotSeated);
        guesser.ok(Quit { code }).await;
    }
    assert_eq!(ana.join(code).await.north, None);
    assert!(world.device_at(0, "ben", "192.0.2.2").await.join(code).await.seated);
    assert!(world.nodes[0].get("/metrics").1.contains("mancala_wrong_codes_total 20\n"));
}

/// On one database, since guesses are counted in memory.
#[tokio::test]
async fn a_guesser_gains_little_by_moving_about_in_an_ipv6_network() {
    let world = World::new(false);
    let code = world.device(0, "ana").await.invite(wish(classic(), true)).await;
    let mut tried = 0;
    for subnet in 0..12 {
        let mut guesser = world.device_at(0, "six", &format!("2001:db8:1:{subnet}::1")).await;
        while !is_too_fast(guesser.refused(wrong(code, tried)).await) {
            tried += 1;
        }
    }
    assert!((200..220).contains(&tried), "a /48 made {tried} guesses");
    world.device_at(0, "cy", "2001:db8:2::1").await.join(code).await;
}

/// Adds `count` rows like that of `code`, with the digest `source` and no game.
async fn copy(world: &World, code: InviteCode, source: &str, count: i64) {
    let first = world.number("SELECT COUNT(*) FROM invitations").await;
    let copies = format!(
        "WITH RECURSIVE many(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM many WHERE n < {count})
         INSERT INTO invitations (code, series, mover, made_at, lapses_at, source)
         SELECT {first} + n, '', mover, made_at, lapses_at, {source} FROM invitations, many
         WHERE code = {}",
        code.number()
    );
    world.execute(&copies).await;
}

async fn a_device_and_an_address_each_have_only_so_many_invitations(world: &mut World) {
    let mut ana = world.device_at(0, "ana", "192.0.2.1").await;
    let mut code = ana.invite(wish(classic(), true)).await;
    for _ in 1..limits::INVITATIONS {
        code = ana.invite(wish(classic(), true)).await;
    }
    let mut ben = world.device_at(0, "ben", "192.0.2.1").await;
    let bens = ben.invite(wish(classic(), true)).await;
    for request in [wish(classic(), true), Join { code: bens }] {
        assert_eq!(ana.cause(request).await, RefusalCause::TooManyInvitations);
    }
    ana.ok(Quit { code }).await;
    assert!(ana.join(bens).await.seated);

    copy(world, bens, "source", 449).await;
    ben.invite(wish(classic(), true)).await;
    assert_eq!(ben.cause(wish(classic(), true)).await, RefusalCause::NoRoomForInvitations);
    let mut refusals = Vec::new();
    for _ in 0..12 {
        refusals.push(ben.refused(wish(classic(), true)).await);
    }
    assert!(refusals.into_iter().any(is_too_fast));

    let mut cy = world.device_at(1, "cy", "192.0.2.2").await;
    cy.invite(wish(classic(), true)).await;
    world.execute("DELETE FROM invitations WHERE series = ''").await;
}

/// Not on SQLite, which unoptimised takes too long over so many rows.
#[tokio::test]
async fn a_crowded_server_keeps_room_for_newcomers_and_a_full_one_plays_on() {
    let world = World::new(true);
    let (code, mut ana, mut ben) = world.invited().await;
    let mut hoarder = world.device_at(0, "hoarder", "192.0.2.1").await;
    for _ in 0..5 {
        hoarder.invite(wish(classic(), true)).await;
    }
    copy(&world, code, "NULL", 80_000 - 7).await;
    hoarder.invite(wish(classic(), true)).await;
    assert_eq!(hoarder.cause(wish(classic(), true)).await, RefusalCause::NoRoomForInvitations);
    let mut newcomer = world.device_at(1, "newcomer", "192.0.2.2").await;
    for _ in 0..5 {
        newcomer.invite(wish(classic(), true)).await;
    }
    assert_eq!(newcomer.cause(wish(classic(), true)).await, RefusalCause::NoRoomForInvitations);

    copy(&world, code, "NULL", 20_000 - 6).await;
    ana.invite(wish(classic(), true)).await;
    assert_eq!(ben.cause(wish(classic(), true)).await, RefusalCause::NoRoomForInvitations);
    sow_at(code, &mut ana, &mut ben).await;
}

async fn the_audit_names_an_invitation_that_was_tampered_with(world: &mut World) {
    let (code, mut ana, mut ben) = world.invited().await;
    sow_at(code, &mut ana, &mut ben).await;
    let replace =
        |from, to| format!("UPDATE invitations SET series = REPLACE(series, '{from}', '{to}')");
    world.execute(&replace("[1]", "[9]")).await;
    let ran = world.run(&["audit"]);
    let said = String::from_utf8(ran.stdout).unwrap();
    assert!(!ran.status.success() && said.contains(&format!("invitation {code} ")), "{said}");
    world.execute(&replace("[9]", "[1]")).await;
}
