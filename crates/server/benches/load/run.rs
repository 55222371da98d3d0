//! The phases of a run, and its figures against the targets.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, interval, sleep, timeout};

use crate::{
    bare,
    crowd::{Crowd, Pace},
    guests, seed,
    support::*,
};

const PLAYERS: usize = 5000;
const MOVES_A_SECOND: f64 = 1000.0;
const SETTLING: Duration = Duration::from_secs(3);
const STEADY: Duration = Duration::from_secs(20);
const PEAK: Duration = Duration::from_secs(8);

const ACKNOWLEDGED_WITHIN: Duration = Duration::from_millis(100);
const MEGABYTES: f64 = 300.0;
const SHARE_OF_BARE: f64 = 0.5;

/// Whether every target was met.
pub fn all() -> bool {
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(files > PLAYERS as u64 + 100, "raise the hard limit on open files, now {files}");
    let set_ups = [("sqlite", false), ("postgres", true)];
    let named: Vec<_> = std::env::args().skip(1).filter(|one| !one.starts_with('-')).collect();
    for name in &named {
        assert!(set_ups.iter().any(|set_up| set_up.0 == name), "there is no set-up {name:?}");
    }
    let mut met = true;
    for (name, postgres) in set_ups {
        if named.is_empty() || named.iter().any(|one| one == name) {
            println!("{name}");
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            met &= runtime.unwrap().block_on(measure(postgres));
        }
    }
    met
}

async fn measure(postgres: bool) -> bool {
    let mut world = World::without_nodes(postgres.then(|| Cluster::new(true)));
    world.nodes.push(Node::start(&world.url, &[]));
    let games = seed::seed(&world, PLAYERS / 2).await;
    let between_moves = Duration::from_secs_f64(games.len() as f64 / MOVES_A_SECOND);
    let began = Instant::now();
    let (crowd, pairs) = Crowd::connect(&world, games.len(), between_moves).await;
    println!("  {PLAYERS} players connected in {:.1} s", began.elapsed().as_secs_f64());

    crowd.set(Pace::Steady { from: Instant::now() });
    sleep(SETTLING).await;
    let (steady, ..) = tokio::join!(
        observe(&crowd, STEADY),
        timeout(STEADY, newcomers(&world)),
        invitations(&world)
    );
    crowd.set(Pace::FlatOut);
    sleep(Duration::from_secs(1)).await;
    let peak = observe(&crowd, PEAK).await;
    crowd.set(Pace::Done);
    let stored: usize = pairs.join_all().await.into_iter().sum();
    let megabytes = peak_megabytes(&world.nodes[0]);
    let sowings = world.number("SELECT CAST(SUM(LENGTH(pits)) AS BIGINT) FROM games").await;
    assert_eq!(sowings as usize, stored, "every acknowledged move is stored, once");
    world.nodes.clear();
    world.command(&["audit"]);
    let bare = bare::moves_a_second(&world, &games, PEAK).await;

    let rate = steady.acknowledged.len() as f64 / STEADY.as_secs_f64();
    let peak_rate = peak.acknowledged.len() as f64 / PEAK.as_secs_f64();
    let [median, slow, slowest] =
        [0.5, 0.99, 1.0].map(|share| quantile(&steady.acknowledged, share));
    let seen = quantile(&steady.seen, 0.99);
    let lines = [
        (
            format!("steady: {rate:.0} moves a second, {} games ended", steady.games_ended),
            rate >= 0.99 * MOVES_A_SECOND,
        ),
        (
            format!(
                "acknowledged: median {median:.1?}, 99% {slow:.1?}, slowest {slowest:.1?}; \
                 99% seen by the rival in {seen:.1?}"
            ),
            slow <= ACKNOWLEDGED_WITHIN,
        ),
        (format!("memory: at most {megabytes:.0} MB"), megabytes < MEGABYTES),
        (
            format!(
                "peak: {peak_rate:.0} moves a second, {:.2} of the bare database's {bare:.0}",
                peak_rate / bare
            ),
            peak_rate >= SHARE_OF_BARE * bare,
        ),
    ];
    for (line, met) in &lines {
        println!("  {line}{}", if *met { "" } else { "  TARGET MISSED" });
    }
    lines.iter().all(|(_, met)| *met)
}

async fn observe(crowd: &Arc<Crowd>, time: Duration) -> crate::crowd::Tally {
    crowd.take_tally();
    sleep(time).await;
    crowd.take_tally()
}

async fn invitations(world: &World) {
    if std::env::args().any(|argument| argument == "--invitations") {
        let seen = guests::play(world, STEADY).await;
        let (pairs, moves, slow) = (guests::PAIRS, seen.len(), quantile(&seen, 0.99));
        println!("  {pairs} pairs of guests: {moves} moves, 99% seen by the rival in {slow:.1?}");
    }
}

/// Hashing a password is the costliest thing that a server does, in time and in memory.
async fn newcomers(world: &World) {
    let mut each_second = interval(Duration::from_secs(1));
    loop {
        each_second.tick().await;
        let sign_up = Request::SignUp { name: None, password: password(), age: 30 };
        world.guest(0).await.ok(sign_up).await;
    }
}

fn quantile(times: &[Duration], share: f64) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[((sorted.len() - 1) as f64 * share).ceil() as usize]
}

fn peak_megabytes(node: &Node) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", node.child.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}
