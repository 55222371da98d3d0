use futures_util::future::join_all;
use serde_json::Value;

use crate::support::*;

on_both_databases!(
    sign_up_names_what_is_wrong_and_then_succeeds,
    of_racing_sign_ups_one_gets_the_name,
    no_secret_is_stored_or_logged,
    signing_out_ends_one_session_or_all,
    a_new_password_signs_out_the_other_devices,
    a_recovery_code_works_once_however_it_is_typed,
    repeated_wrong_passwords_must_wait_but_disturb_nobody,
    boss_progress_merges_across_devices,
    an_export_holds_the_account_and_no_secret,
    a_deleted_account_resigns_and_leaves_nothing_behind,
);

fn sign_up(name: &str, password: &str, age: u8) -> Request {
    Request::SignUp { name: Some(name.into()), password: Secret::new(password), age }
}

fn sign_in(name: &str, password: &str) -> Request {
    Request::SignIn { name: name.into(), password: Secret::new(password) }
}

async fn resuming(world: &World, client: &Client) -> Answer {
    world.guest(0).await.ask(Request::Resume { token: client.token.clone().unwrap() }).await
}

async fn sign_up_names_what_is_wrong_and_then_succeeds(world: &mut World) {
    let ana = world.player(0, " Ana Lee ").await;
    assert_eq!((ana.card().name.as_str(), ana.card().rating), ("Ana Lee", 1500));
    assert_eq!((ana.account().dolla, ana.account().consent), (200, Consent::default()));

    let mut guest = world.guest(1).await;
    for (request, refusal) in [
        (sign_up("ANA_1EE", PASSWORD, 30), Refusal::NameTaken),
        (sign_up("Al", PASSWORD, 30), Refusal::NameLength),
        (sign_up("<i>Ben</i>", PASSWORD, 30), Refusal::NameCharacters),
        (sign_up("Ben", "short", 30), Refusal::PasswordLength),
        (sign_up("Benjamin", "benjamin", 30), Refusal::PasswordGuessable),
        (sign_up("Ben", PASSWORD, 0), Refusal::InvalidAge),
        (sign_in("Ana Lee", "not her password"), Refusal::WrongCredentials),
        (sign_in("Nobody", PASSWORD), Refusal::WrongCredentials),
        (sign_in("' OR 1=1 --\0", PASSWORD), Refusal::WrongCredentials),
        (Request::Resume { token: Token::new("made up") }, Refusal::SessionEnded),
        (Request::Leaderboard, Refusal::SignInFirst),
    ] {
        assert_eq!(guest.refused(request).await, refusal);
    }
    guest.ok(sign_in("ana lee", PASSWORD)).await;
    assert_eq!(guest.id(), ana.id());
}

async fn of_racing_sign_ups_one_gets_the_name(world: &mut World) {
    let mut guests = join_all((0..4).map(|node| world.guest(node))).await;
    let answers = join_all(guests.iter_mut().map(|guest| guest.ask(sign_up("Ana", PASSWORD, 30))));
    let refusals: Vec<_> = answers.await.into_iter().filter_map(Result::err).collect();
    assert_eq!(refusals, [const { Refusal::NameTaken }; 3]);
}

async fn no_secret_is_stored_or_logged(world: &mut World) {
    world.restart_with(&["--log", "trace"]);
    let ana = world.player(0, "Ana").await;
    ana.again(world.at(1)).await.ok(Request::Ping).await;
    let stored = world.contents() + &world.nodes.iter().map(Node::log).collect::<String>();
    assert!(stored.contains("$argon2id$") && stored.contains("signed up"));
    let code = ana.recovery_code.as_ref().unwrap().expose();
    for secret in [PASSWORD, ana.token.as_ref().unwrap().expose(), code, &code.replace('-', "")] {
        assert!(!stored.contains(secret), "{secret}");
    }
}

async fn signing_out_ends_one_session_or_all(world: &mut World) {
    let mut phone = world.player(0, "Ana").await;
    let mut laptop = world.signed_in(1, "Ana").await;
    let mut tablet = world.signed_in(0, "Ana").await;
    phone.ok(Request::SignOut { everywhere: false }).await;
    assert_eq!(phone.refused(Request::Leaderboard).await, Refusal::SignInFirst);
    assert_eq!(resuming(world, &phone).await, Err(Refusal::SessionEnded));
    laptop.ok(Request::Leaderboard).await;

    tablet.ok(Request::SignOut { everywhere: true }).await;
    assert_eq!(laptop.closing().await, Refusal::SessionEnded);
    assert_eq!(resuming(world, &tablet).await, Err(Refusal::SessionEnded));
    tablet.ok(sign_in("Ana", PASSWORD)).await;
}

async fn a_new_password_signs_out_the_other_devices(world: &mut World) {
    let mut phone = world.player(0, "Ana").await;
    let mut laptop = world.signed_in(1, "Ana").await;
    let change = |old: &str| Request::ChangePassword {
        password: Secret::new(old),
        new_password: Secret::new("crème brûlée"),
    };
    assert_eq!(phone.refused(change("a wrong one")).await, Refusal::WrongCredentials);
    phone.ok(change(PASSWORD)).await;
    assert_eq!(laptop.closing().await, Refusal::SessionEnded);
    assert!(resuming(world, &phone).await.is_ok());
    let mut guest = world.guest(1).await;
    assert_eq!(guest.refused(sign_in("Ana", PASSWORD)).await, Refusal::WrongCredentials);
    guest.ok(sign_in("Ana", "cre\u{300}me bru\u{302}le\u{301}e")).await;
}

async fn a_recovery_code_works_once_however_it_is_typed(world: &mut World) {
    let mut ana = world.player(0, "Ana").await;
    let recover = |code: &str| Request::Recover {
        name: "Ana".into(),
        recovery_code: Secret::new(code),
        new_password: Secret::new("a new password"),
    };
    let lost = ana.recovery_code.clone().unwrap();
    let replaced = ana.ok(Request::NewRecoveryCode { password: password() }).await;
    let Reply::RecoveryCode { recovery_code } = replaced else { panic!("{replaced:?}") };
    let mut guest = world.guest(1).await;
    assert_eq!(guest.refused(recover(lost.expose())).await, Refusal::WrongCredentials);

    let copied = recovery_code.expose().to_lowercase().replace('-', " ").replace('0', "O");
    guest.ok(recover(&copied)).await;
    assert_eq!(ana.closing().await, Refusal::SessionEnded);
    let mut next = world.guest(0).await;
    assert_eq!(next.refused(recover(&copied)).await, Refusal::WrongCredentials);
    next.ok(recover(guest.recovery_code.unwrap().expose())).await;
    world.guest(1).await.ok(sign_in("Ana", "a new password")).await;
}

async fn repeated_wrong_passwords_must_wait_but_disturb_nobody(world: &mut World) {
    let [mut ana, _ben] = world.friends().await;
    let mut guessers = join_all((0..12).map(|node| world.guest(node))).await;
    let guesses = guessers.iter_mut().map(|guesser| guesser.refused(sign_in("Ana", "a wrong one")));
    let (tried, waiting): (Vec<_>, Vec<_>) =
        join_all(guesses).await.into_iter().partition(|one| *one == Refusal::WrongCredentials);
    assert_eq!(tried.len(), 5);
    assert!(waiting.iter().all(|one| matches!(one, Refusal::TooManyAttempts { seconds: 1..=30 })));
    let right = guessers[0].refused(sign_in("Ana", PASSWORD)).await;
    assert!(matches!(right, Refusal::TooManyAttempts { .. }));
    ana.ok(Request::Leaderboard).await;
    assert!(resuming(world, &ana).await.is_ok());
    world.signed_in(0, "Ben").await;

    world.execute("UPDATE players SET locked_until = 0").await;
    guessers[0].refused(sign_in("Ana", "a wrong one")).await;
    let longer = guessers[0].refused(sign_in("Ana", "a wrong one")).await;
    assert!(matches!(longer, Refusal::TooManyAttempts { seconds: 31..=60 }), "{longer:?}");
    let recovery_code = ana.recovery_code.unwrap();
    let recover = Request::Recover { name: "Ana".into(), recovery_code, new_password: password() };
    guessers[0].ok(recover).await;
    world.signed_in(1, "Ana").await;
}

async fn boss_progress_merges_across_devices(world: &mut World) {
    let save = |stars: &[(&str, u8)]| Request::SaveBosses {
        stars: stars.iter().map(|&(boss, stars)| (boss.to_owned(), stars)).collect(),
    };
    let mut phone = world.player(0, "Ana").await;
    phone.ok(save(&[("crab", 3), ("heron", 1)])).await;
    let mut laptop = world.signed_in(1, "Ana").await;
    laptop.ok(save(&[("crab", 1), ("heron", 2), ("otter", 1)])).await;
    let best = [("crab", 3), ("heron", 2), ("otter", 1)].map(|(boss, n)| (boss.to_owned(), n));
    phone.until(|phone| phone.account().bosses == best.clone().into()).await;

    let many = (0..limits::BOSSES).map(|number| (format!("boss-{number}"), 1)).collect();
    for wrong in [save(&[("crab", 4)]), save(&[("<b>", 1)]), Request::SaveBosses { stars: many }] {
        assert!(matches!(phone.refused(wrong).await, Refusal::Malformed { .. }));
    }
    assert_eq!(phone.again(world.at(0)).await.account().bosses, best.into());
}

async fn an_export_holds_the_account_and_no_secret(world: &mut World) {
    let [mut ana, mut ben] = world.game(20).await;
    play_out(&mut ana, &mut ben).await;
    ana.ok(Request::SetConsent { consent: Consent { analytics: true, advertising: false } }).await;
    ana.ok(Request::Track { activity: Activity::ShopOpened }).await;
    ana.ok(Request::Report { player: ben.id(), reason: ReportReason::Name, game: None }).await;
    let Reply::Export { document } = ana.ok(Request::Export).await else { panic!() };
    assert!(
        !document.contains("argon2") && !document.contains(ana.token.as_ref().unwrap().expose())
    );

    let export: Value = serde_json::from_str(&document).unwrap();
    assert_eq!(export["account"]["profile"]["player"]["name"], "Ana");
    assert_eq!(export["friends"]["friends"][0]["player"]["name"], "Ben");
    assert_eq!(export["games"][0]["pits"], serde_json::json!(ana.game().pits));
    assert_eq!(export["activity"][0]["event"]["kind"], "shopOpened");
    assert_eq!(export["reports"][0]["reason"], "name");
    let transfers = export["transfers"].as_array().unwrap();
    let total: i64 = transfers.iter().map(|transfer| transfer["dolla"].as_i64().unwrap()).sum();
    assert_eq!(total, i64::from(ana.account().dolla));
}

async fn a_deleted_account_resigns_and_leaves_nothing_behind(world: &mut World) {
    let [mut ana, mut ben] = world.game(50).await;
    sow(&mut ana, &mut ben, None).await;
    let mut laptop = world.signed_in(1, "Ana").await;
    ana.ok(Request::SetConsent { consent: Consent { analytics: true, advertising: true } }).await;
    ana.ok(Request::Track { activity: Activity::PuzzleSolved }).await;
    ben.ok(Request::Report { player: ana.id(), reason: ReportReason::Name, game: None }).await;
    let wrong = Request::DeleteAccount { password: Secret::new("a wrong one") };
    assert_eq!(ana.refused(wrong).await, Refusal::WrongCredentials);
    assert!(ana.is_playing());

    ana.ok(Request::DeleteAccount { password: password() }).await;
    assert_eq!(laptop.closing().await, Refusal::SessionEnded);
    ben.until(|ben| ben.game().rival.player.is_none() && ben.friends.friends.is_empty()).await;
    assert_eq!((ben.result().await.outcome, ben.account().dolla), (Some(Outcome::Win), 250));
    let game = ben.game().id;
    assert_eq!(ben.refused(Request::Rematch { game }).await, Refusal::RivalUnavailable);
    for (table, left) in
        [("players", 1), ("sessions", 1), ("relations", 0), ("reports", 0), ("activity", 0)]
    {
        assert_eq!(world.number(&format!("SELECT COUNT(*) FROM {table}")).await, left, "{table}");
    }
    assert_eq!(ana.refused(sign_in("Ana", PASSWORD)).await, Refusal::WrongCredentials);
    assert_ne!(world.player(0, "Ana").await.id(), ana.id());
}
