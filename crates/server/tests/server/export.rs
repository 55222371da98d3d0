use futures_util::StreamExt;
use serde_json::Value;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

on_both_databases!(
    an_export_holds_the_account_and_no_secret,
    a_long_export_is_whole_and_shows_life_all_along_in_little_memory,
);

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

/// The most memory that the process has held since the last call, in kB, where the system says.
fn peak_memory(node: &Node) -> Option<u64> {
    let process = format!("/proc/{}", node.child.id());
    let status = std::fs::read_to_string(format!("{process}/status")).ok()?;
    std::fs::write(format!("{process}/clear_refs"), "5").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.trim().strip_suffix(" kB")?.parse().ok()
}

async fn a_long_export_is_whole_and_shows_life_all_along_in_little_memory(world: &mut World) {
    const GAMES: usize = 10_000;
    let (mut ana, mut ben) = (world.player(0, "林明").await, world.player(1, "O'Neil").await);
    quick_match(&mut ana, &mut ben, Board::Kalaha).await;
    resign_after(2, &mut ana, &mut ben).await;
    // Many share a time, so that pages end among them.
    let (me, many) =
        (ana.id(), "WITH RECURSIVE many(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM many");
    let copies = format!(
        "{many} WHERE n < {GAMES} - 1)
         INSERT INTO games SELECT n, clock, stake, pot, south, north, pits, south_millis,
            north_millis, deadline, n / 7, ended, unrated, rules, start, board, 0, 0, 0
            FROM games, many;
         {many} WHERE n < 600)
         INSERT INTO transfers SELECT '{me} win ' || n, 0, {me}, 1, n / 7 FROM many;
         UPDATE players SET dolla = dolla + 600 WHERE id = {me};
         {many} WHERE n < 900)
         INSERT INTO activity SELECT {me}, '{{\"kind\":\"shopOpened\"}}', wall - n / 3 FROM many, wall_clock"
    );
    world.execute(&copies).await;
    // A new process, which has hashed no password.
    world.restart_with(&[]);
    ana = ana.again(world.at(0)).await;
    let before = peak_memory(&world.nodes[0]);

    ana.send(Request::Export).await;
    let mut pings = 0;
    let document = loop {
        match ana.socket.next().await.unwrap().unwrap() {
            Message::Ping(_) => pings += 1,
            message => {
                let message = serde_json::from_str(message.to_text().unwrap()).unwrap();
                if let ServerMessage::Reply { reply: Reply::Export { document }, .. } = message {
                    break document;
                }
            }
        }
    };
    assert!(pings >= document.len() / 16_384 && pings > 400, "{pings}");
    match before.zip(peak_memory(&world.nodes[0])) {
        Some((before, after)) => assert!(after < before + 16_000, "from {before} to {after} kB"),
        None => eprintln!("skipped the check of memory: this system does not show it"),
    }
    // More answers to pings than the frames that a client may send at once.
    ana.ok(Request::Ping).await;

    let export: Value = serde_json::from_str(&document).unwrap();
    let list = |name: &str| export[name].as_array().unwrap();
    let ids: Vec<_> = list("games").iter().map(|game| game["id"].as_i64().unwrap()).collect();
    assert!(ids.into_iter().eq([ana.game().id.0].into_iter().chain((1..GAMES as i64).rev())));
    assert!(list("games").iter().all(|game| game["you"]["player"]["name"] == "林明"));
    assert_eq!((list("transfers").len(), list("activity").len()), (601, 900));
}
