use std::path::{Path, PathBuf};

use crate::support::*;

on_both_databases!(
    a_backup_taken_during_a_game_restores_that_moment,
    a_database_of_the_first_release_opens_with_its_game_still_running,
    a_database_of_the_second_schema_opens_with_its_game_still_running,
    a_database_of_the_third_schema_opens_with_its_games_still_running,
    a_database_of_the_fourth_schema_opens_with_its_invitations,
    a_database_of_the_fifth_schema_opens_with_its_ratings,
    an_upgrade_gives_each_game_and_challenge_its_set_up,
    an_upgrade_doubts_what_is_off_where_a_player_has_several_devices,
);

/// Leaves a finished game, a running staked one, and something in most other tables.
async fn populate(world: &World) -> [Client; 2] {
    let [mut ana, mut ben] = world.game(20).await;
    play_out(&mut ana, &mut ben).await;
    rematch(&mut ana, &mut ben).await;
    sow(&mut ana, &mut ben, Some(pit(3))).await;
    world.command(&["promote", "Club night", "Fridays at 8"]);
    for request in [
        Request::ClaimDailyBonus,
        Request::Buy { look: Look::Amber, price: 120 },
        Request::Wear { slot: LookSlot::Pearls, look: Some(Look::Amber) },
        Request::SaveBosses { stars: [("crab".to_owned(), 2)].into() },
        Request::SetConsent { consent: Consent { analytics: true, advertising: false } },
        Request::Track { activity: Activity::ShopOpened },
        Request::Report { player: ben.id(), reason: ReportReason::Stalling, game: None },
    ] {
        ana.ok(request).await;
    }
    [ana, ben]
}

/// Restores into a new database as the operator's page says, and serves from that.
async fn restore(world: &mut World, backup: &Path) {
    load(world, backup).await;
    world.restart_with(&[]);
}

async fn load(world: &mut World, backup: &Path) {
    world.stop();
    if let Some(cluster) = &world.cluster {
        world.execute("CREATE DATABASE restored").await;
        world.url = cluster.url("restored");
        let mut psql = Cluster::program("psql");
        psql.args(["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", "--file"]);
        output(psql.arg(backup).arg(&world.url));
    } else {
        let restored = world.folder.path().join("restored.db");
        std::fs::copy(backup, &restored).unwrap();
        world.url = format!("sqlite://{}", restored.display());
    }
}

/// Checks what `populate` left, and finishes its game.
async fn play_on(world: &World, ana: &mut Client, ben: &mut Client) {
    let account = ana.account();
    assert_eq!((account.outfit.pearls, account.bosses["crab"]), (Some(Look::Amber), 2));
    assert!(account.consent.analytics && account.profile.experience > 0);
    assert_eq!(ana.friends.friends[0].player.name, "Ben");
    assert_eq!((&ben.game().pits[..], ben.is_to_move()), (&[pit(3)][..], true));
    let Reply::History { games } = ana.ok(Request::History { before: None }).await else {
        panic!()
    };
    let [game] = &games[..] else { panic!("{games:?}") };
    let result = game.result.as_ref().unwrap();
    assert_eq!(result.outcome, game.replay().unwrap().position().outcome(Side::South));
    assert_eq!(ana.card().rating, 1500 + result.rewards.rating);
    assert_eq!(ana.account().dolla as i32, 200 + result.rewards.dolla - 20 + 25 - 120);
    assert_eq!(world.command(&["reports"])["reports"][0]["reason"], "stalling");
    assert_eq!(world.command(&["promotions"])["promotions"][0]["title"], "Club night");
    assert_eq!(play_out(ana, ben).await[0].ending, GameEnding::Played);
}

async fn a_backup_taken_during_a_game_restores_that_moment(world: &mut World) {
    let [mut ana, mut ben] = populate(world).await;
    let backup = world.folder.path().join("backup");
    world.back_up(&backup);
    assert!(!world.run(&["backup", backup.to_str().unwrap()]).status.success());
    play_out(&mut ana, &mut ben).await;
    restore(world, &backup).await;
    play_on(world, &mut ana.again(world.at(0)).await, &mut ben.again(world.at(1)).await).await;
}

fn fixture(world: &World, version: i64) -> PathBuf {
    let kind = if world.cluster.is_some() { "sql" } else { "db" };
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/schema-{version}.{kind}"))
}

async fn open_fixture(world: &mut World, version: i64) {
    restore(world, &fixture(world, version)).await;
    assert_eq!(world.number("SELECT version FROM schema_version").await, 5);
    let mut ana = world.signed_in(0, "Ana").await.with_features().await;
    let Reply::Leaderboard { leaderboard } = ana.ok(Request::Leaderboard).await else { panic!() };
    assert!(leaderboard.top.len() == 2 && leaderboard.you.is_some());
    ana.ok(Request::History { before: None }).await;
    let started_at = "SELECT MIN(started_at) FROM games WHERE ended IS NOT NULL AND pits <> ''";
    assert!(ana.extras.games[0].ended_at >= Some(world.number(started_at).await));
    play_on(world, &mut ana, &mut world.signed_in(1, "Ben").await).await;
    assert_ne!(ana.result().await.rewards.rating, 0);
}

async fn a_database_of_the_first_release_opens_with_its_game_still_running(world: &mut World) {
    open_fixture(world, 1).await;
}

async fn a_database_of_the_second_schema_opens_with_its_game_still_running(world: &mut World) {
    open_fixture(world, 2).await;
}

async fn a_database_of_the_third_schema_opens_with_its_games_still_running(world: &mut World) {
    open_fixture(world, 3).await;
    let mut cy = world.signed_in(0, "Cyrus").await.playing(Variant::ALL).await;
    let mut dee = world.signed_in(1, "Dee").await.playing(Variant::ALL).await;
    assert_eq!((cy.state().terms, cy.state().pits.len()), (usual(Variant::Mangala), 1));
    play_variant_out(&mut cy, &mut dee).await;
    // It began before Mangala was ranked.
    assert_eq!(cy.rewards().await, Rewards::default());
}

async fn a_database_of_the_fourth_schema_opens_with_its_invitations(world: &mut World) {
    load(world, &fixture(world, 4)).await;
    world
        .execute("UPDATE invitations SET lapses_at = (SELECT wall FROM wall_clock) + 3600000")
        .await;
    world.restart_with(&[]);
    let cy = world.signed_in(0, "Cyrus").await;
    let (mut ana, mut ben) = (world.device_of(0, "new", &cy).await, world.device(1, "ben").await);
    let [code] = ana.introduction().0[..] else { panic!() };
    let seen = ana.at(code);
    assert_eq!((seen.game, seen.score.losses, &seen.pits[..]), (2, 1, &[1][..]));
    assert_eq!(seen.previous.as_ref().unwrap().result.ending, GameEnding::Resigned);
    act_before(&mut ben, &mut ana, code, InviteAction::AcceptTakeBack).await;
    play_out_at(code, &mut ana, &mut ben).await;
    play_on(world, &mut world.signed_in(0, "Ana").await, &mut world.signed_in(1, "Ben").await)
        .await;
}

async fn a_database_of_the_fifth_schema_opens_with_its_ratings(world: &mut World) {
    open_fixture(world, 5).await;
    let mut cy = world.signed_in(0, "Cyrus").await.ranking().await;
    let mut dee = world.signed_in(1, "Dee").await.ranking().await;
    assert_eq!(cy.rating_in(Variant::Toguz).rating, 1600);
    play_variant_out(&mut cy, &mut dee).await;
    assert!(cy.rating_in(Variant::Mangala).played);
}

async fn an_upgrade_gives_each_game_and_challenge_its_set_up(world: &mut World) {
    load(world, &fixture(world, 1)).await;
    for (id, board) in (1..).zip(Board::ALL) {
        let game = format!(
            "INSERT INTO games SELECT {id}, '{board}', clock, 0, 0, south, north, '1', 0, 0, 0, {id},
                ended FROM games WHERE ended IS NOT NULL AND LENGTH(pits) > 1"
        );
        world.execute(&game).await;
    }
    let challenge = r#"INSERT INTO challenges
        SELECT 5, owner, other, '{"board":"heavy","clock":"blitz","stake":7}', wall + 3600000
        FROM relations, wall_clock WHERE owner < other"#;
    world.execute(challenge).await;
    world.restart_with(&[]);

    let mut ana = world.signed_in(0, "Ana").await.playing(&[]).await;
    ana.ok(Request::History { before: None }).await;
    let setups = Vec::from_iter(ana.games.iter().rev().take(6).map(|game| game.terms.setup));
    assert_eq!(setups, Board::ALL.map(|board| Setup::of_board(board, Side::South)));
    let terms = GameTerms { board: Board::Heavy, clock: TimeControl::Blitz, stake: 7 };
    assert_eq!(ana.contacts.challenges[0].terms, terms.into());
}

async fn an_upgrade_doubts_what_is_off_where_a_player_has_several_devices(world: &mut World) {
    load(world, &fixture(world, 1)).await;
    let laptop = "INSERT INTO sessions SELECT 'laptop', id, 0 FROM players WHERE name = 'Ana';
        UPDATE sessions SET used_at = (SELECT wall FROM wall_clock)";
    world.execute(laptop).await;
    world.restart_with(&[]);
    // Ana has only advertising off. Ben has both off, and one device.
    for (name, stale, devices) in [("Ana", 2, 2), ("Ben", 0, 1)] {
        let count = format!(
            "SELECT COUNT(*) FROM sessions JOIN players ON id = player
             WHERE name = '{name}' AND stale_consents = {stale}"
        );
        assert_eq!(world.number(&count).await, devices, "{name}");
    }
}

#[tokio::test]
#[ignore = "run once for each new schema version, and add a test that opens what it writes"]
async fn write_the_fixtures_of_this_schema() {
    for postgres in [false, true] {
        let mut world = World::new(postgres);
        drop(populate(&world).await);
        let mut cy = world.player(0, "Cyrus").await.playing(Variant::ALL).await;
        let mut dee = world.player(1, "Dee").await.playing(Variant::ALL).await;
        befriend(&mut cy, &mut dee).await;
        challenge_to(Variant::Toguz, &mut cy, &mut dee).await;
        hand_a_win(&mut cy, &mut dee).await;
        challenge_to(Variant::Mangala, &mut cy, &mut dee).await;
        sow_variant(&mut cy, &mut dee).await;
        let (mut ana, mut ben) =
            (world.device_of(0, "ana", &cy).await, world.device(1, "ben").await);
        let code = meet(&mut ana, &mut ben).await;
        sow_at(code, &mut ana, &mut ben).await;
        for action in [InviteAction::Resign, InviteAction::Rematch] {
            act_before(&mut ben, &mut ana, code, action).await;
        }
        for action in
            [InviteAction::Rematch, InviteAction::Move { pit: 1 }, InviteAction::AskTakeBack]
        {
            ben.act(code, action).await;
        }
        drop((cy, dee, ana, ben));
        world.stop();
        let file = fixture(&world, world.number("SELECT version FROM schema_version").await);
        assert!(!file.exists(), "{file:?} is what a release wrote, and must not change");
        world.back_up(&file);
        if postgres {
            // Leaves out comments, and the commands that only the newest psql knows.
            let dump = std::fs::read_to_string(&file).unwrap();
            let needed = |line: &&str| {
                !line.is_empty() && !line.starts_with("--") && !line.contains("restrict ")
            };
            let lines: Vec<_> = dump.lines().filter(needed).collect();
            std::fs::write(file, lines.join("\n") + "\n").unwrap();
        }
    }
}
