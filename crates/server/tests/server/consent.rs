use crate::support::*;

on_both_databases!(
    activity_is_kept_only_with_consent_and_erased_without_it,
    promotions_are_given_only_with_consent_and_never_in_a_game,
    what_has_outlived_its_time_is_erased,
);

fn allow(analytics: bool, advertising: bool) -> Request {
    Request::SetConsent { consent: Consent { analytics, advertising } }
}

async fn activity_is_kept_only_with_consent_and_erased_without_it(world: &mut World) {
    let mut ana = world.player(0, "Ana").await;
    let track = Request::Track { activity: Activity::GameStarted { mode: ActivityMode::Boss } };
    let events = || world.command(&["activity"])["events"].clone();
    assert_eq!(ana.refused(track.clone()).await, Refusal::NoConsent);
    ana.ok(allow(false, true)).await;
    assert_eq!(ana.refused(track.clone()).await, Refusal::NoConsent);
    assert_eq!(events(), serde_json::json!([]));

    ana.ok(allow(true, false)).await;
    ana.ok(track).await;
    let event = serde_json::json!({ "kind": "gameStarted", "mode": "boss" });
    assert_eq!(events(), serde_json::json!([{ "event": event, "count": 1 }]));
    ana.ok(allow(false, false)).await;
    assert_eq!(events(), serde_json::json!([]));
}

async fn promotions_are_given_only_with_consent_and_never_in_a_game(world: &mut World) {
    let [mut ana, mut ben] = world.friends().await;
    world.command(&["promote", "Club night", "Fridays at 8, <b>all</b> welcome"]);
    assert_eq!(ana.refused(Request::Promotions).await, Refusal::NoConsent);
    ana.ok(allow(true, false)).await;
    assert_eq!(ana.refused(Request::Promotions).await, Refusal::NoConsent);

    ana.ok(allow(false, true)).await;
    let (title, text) = ("Club night".into(), "Fridays at 8, <b>all</b> welcome".into());
    let promotions = vec![Promotion { title, text }];
    assert_eq!(ana.ok(Request::Promotions).await, Reply::Promotions { promotions });
    world.command(&["withdraw", "Club night"]);
    assert_eq!(ana.ok(Request::Promotions).await, Reply::Promotions { promotions: vec![] });
    challenge(&mut ana, &mut ben, terms(0)).await;
    assert_eq!(ana.refused(Request::Promotions).await, Refusal::StillPlaying);
}

async fn what_has_outlived_its_time_is_erased(world: &mut World) {
    let [mut ana, ben] = world.friends().await;
    ana.ok(allow(true, false)).await;
    ana.ok(Request::Track { activity: Activity::ShopOpened }).await;
    ana.ok(Request::Report { player: ben.id(), reason: ReportReason::Name, game: None }).await;
    let age = |table, column, days: i64| {
        format!("UPDATE {table} SET {column} = {column} - {}", days * 86_400_000)
    };
    world
        .execute(&(age("sessions", "used_at", 181) + &format!(" WHERE player = {}", ben.id())))
        .await;
    world.execute(&age("activity", "made_at", 91)).await;
    world.execute(&age("reports", "made_at", 366)).await;
    ana.ok(Request::Track { activity: Activity::ReviewOpened }).await;
    world.restart_with(&[]);
    for (table, left) in [("sessions", 1), ("activity", 1), ("reports", 0)] {
        let count = format!("SELECT COUNT(*) FROM {table}");
        eventually(async || world.number(&count).await == left).await;
    }
    ana.again(world.at(0)).await;
}
