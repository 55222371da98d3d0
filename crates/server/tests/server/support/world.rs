//! A database, its nodes, and the steps that many tests share.

use std::{net::SocketAddr, path::Path, process::Output, time::Duration};

use mancala_protocol::*;
use mancala_rules::{Board, Outcome, Pit, Position, Rules, Side};
use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use super::{Client, Cluster, Node, PASSWORD, PATIENCE, output, password, server};

/// SQLite has one node, and PostgreSQL two: rivals are on different nodes wherever they can be.
pub struct World {
    pub nodes: Vec<Node>,
    pub url: String,
    pub cluster: Option<Cluster>,
    pub folder: TempDir,
    /// Errors in the log fail a test, unless it says that it causes some.
    pub expects_errors: bool,
}

impl World {
    pub fn new(postgres: bool) -> World {
        let mut world = World::without_nodes(postgres.then(|| Cluster::new(false)));
        world.restart_with(&[]);
        world
    }

    pub fn without_nodes(cluster: Option<Cluster>) -> World {
        sqlx::any::install_default_drivers();
        let folder = TempDir::new().unwrap();
        let url = match &cluster {
            Some(cluster) => cluster.url("postgres"),
            None => format!("sqlite://{}/live.db", folder.path().display()),
        };
        World { nodes: Vec::new(), url, cluster, folder, expects_errors: false }
    }

    /// Starts the nodes at the same moment, so on a new database they race to migrate it.
    pub fn restart_with(&mut self, options: &[&str]) {
        self.stop();
        let count = if self.cluster.is_some() { 2 } else { 1 };
        self.nodes = std::thread::scope(|scope| {
            let starting: Vec<_> =
                (0..count).map(|_| scope.spawn(|| Node::start(&self.url, options))).collect();
            starting.into_iter().map(|node| node.join().unwrap()).collect()
        });
    }

    pub fn stop(&mut self) {
        self.nodes.drain(..).for_each(|mut node| assert!(node.stop().success()));
    }

    /// Kills the first node and starts another in its place.
    pub fn replace_node(&mut self) {
        self.nodes[0].kill();
        self.nodes[0] = Node::start(&self.url, &[]);
    }

    pub fn at(&self, index: usize) -> SocketAddr {
        self.nodes[index % self.nodes.len()].address
    }

    pub async fn guest(&self, node: usize) -> Client {
        Client::greet(self.at(node)).await
    }

    /// A guest whom a proxy says to come from `address`.
    pub async fn guest_from(&self, node: usize, address: &str) -> Client {
        let mut client = Client::open(self.at(node), Some(address)).await;
        client.ok(Request::Hello { version: VERSION }).await;
        client
    }

    /// Waits until the server has noticed that all but `count` signed-in connections have gone.
    pub async fn until_connected(&self, count: i64) {
        eventually(async || self.number("SELECT COUNT(*) FROM connections").await == count).await;
    }

    pub async fn aged(&self, node: usize, name: &str, age: u8) -> Client {
        let mut client = self.guest(node).await;
        client.ok(Request::SignUp { name: Some(name.into()), password: password(), age }).await;
        client
    }

    pub async fn player(&self, node: usize, name: &str) -> Client {
        self.aged(node, name, 30).await
    }

    pub async fn signed_in(&self, node: usize, name: &str) -> Client {
        let mut client = self.guest(node).await;
        client.ok(Request::SignIn { name: name.into(), password: password() }).await;
        client
    }

    pub async fn friends(&self) -> [Client; 2] {
        let (mut ana, mut ben) = (self.player(0, "Ana").await, self.player(1, "Ben").await);
        befriend(&mut ana, &mut ben).await;
        [ana, ben]
    }

    /// Two friends at the start of a game: the starter on the first node, the other on the second.
    pub async fn game(&self, stake: u32) -> [Client; 2] {
        let [mut ana, mut ben] = self.friends().await;
        challenge(&mut ana, &mut ben, terms(stake)).await;
        if ana.is_to_move() {
            return [ana, ben];
        }
        let game = ana.game().id;
        ana.ok(Request::Abort { game }).await;
        ben.result().await;
        rematch(&mut ana, &mut ben).await;
        [ana, ben]
    }

    /// As `friends`, with every feature but variants.
    pub async fn friends_with_features(&self) -> [Client; 2] {
        let [ana, ben] = self.friends().await;
        [ana.with_features().await, ben.with_features().await]
    }

    pub async fn link(&self) -> AnyConnection {
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.link().await).await.unwrap();
    }

    pub async fn number(&self, sql: &str) -> i64 {
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut self.link().await).await.unwrap()
    }

    /// Leaves the mover of every running game `millis` on the clock.
    pub async fn leave_time(&self, millis: i64) {
        let deadline = format!("(SELECT play FROM play_clock) + {millis}");
        self.execute(&format!("UPDATE games SET deadline = {deadline} WHERE ended IS NULL")).await;
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        server().args(["--database", &self.url]).args(arguments).output().unwrap()
    }

    /// Runs an operator's command that must succeed.
    pub fn command(&self, arguments: &[&str]) -> Value {
        let ran = self.run(&[arguments, &["--json"]].concat());
        assert!(ran.status.success(), "{arguments:?}: {ran:?}");
        serde_json::from_slice(&ran.stdout).unwrap()
    }

    /// Backs up as the operator's page says, while the nodes run.
    pub fn back_up(&self, file: &Path) {
        if self.cluster.is_some() {
            let mut dump = Cluster::program("pg_dump");
            output(dump.args(["--no-owner", &self.url, "--file"]).arg(file));
        } else {
            self.command(&["backup", file.to_str().unwrap()]);
        }
    }

    /// Everything in the database, as text.
    pub fn contents(&self) -> String {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("backup");
        self.back_up(&file);
        String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned()
    }

    /// What must hold after every test.
    pub fn check(self) {
        let audit = self.command(&["audit"]);
        let total = |part: &str| audit[part].as_i64().unwrap();
        assert_eq!(total("issued"), total("held") + total("staked"));
        for log in self.nodes.iter().map(Node::log) {
            assert!(!log.contains(PASSWORD) && !log.contains("panicked"));
            assert!(self.expects_errors || !log.contains("\"ERROR\""));
            assert!(self.expects_errors || !log.contains("upkeep failed"));
            assert!(self.expects_errors || !log.contains("a batch of moves failed"));
        }
    }
}

pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !holds().await {
            sleep(Duration::from_millis(50)).await;
        }
    };
    timeout(PATIENCE, polling).await.expect("waited in vain");
}

pub fn pit(number: i64) -> Pit {
    Pit::try_from(number).unwrap()
}

pub fn terms(stake: u32) -> GameTerms {
    GameTerms { board: Board::Kalaha, clock: TimeControl::Standard, stake }
}

pub async fn befriend(one: &mut Client, other: &mut Client) {
    one.ok(Request::AddFriend { player: other.id() }).await;
    other.ok(Request::AddFriend { player: one.id() }).await;
}

/// Waits until `other` can see the challenge.
pub async fn offer(one: &mut Client, other: &mut Client, terms: GameTerms) -> ChallengeId {
    one.ok(Request::Challenge { player: other.id(), terms }).await;
    let id = one.friends.challenges.iter().find(|challenge| !challenge.incoming).unwrap().id;
    other.until(|other| other.friends.challenges.iter().any(|seen| seen.id == id)).await;
    id
}

pub async fn challenge(one: &mut Client, other: &mut Client, terms: GameTerms) {
    let challenge = offer(one, other, terms).await;
    other.ok(Request::AcceptChallenge { challenge }).await;
    join(one, other).await;
}

pub async fn rematch(one: &mut Client, other: &mut Client) {
    let game = one.game().id;
    one.ok(Request::Rematch { game }).await;
    other.ok(Request::Rematch { game }).await;
    join(one, other).await;
}

async fn join(one: &mut Client, started: &Client) {
    one.until(|one| one.game.as_ref().is_some_and(|game| game.id == started.game().id)).await;
}

pub async fn quick_match(one: &mut Client, other: &mut Client, board: Board) {
    one.ok(Request::Search { board }).await;
    other.ok(Request::Search { board }).await;
    for player in [one, other] {
        player.until(|player| player.is_playing() && player.search.is_none()).await;
    }
}

/// Has the mover sow `pit`, or the leftmost, and waits until the other has seen it.
pub async fn sow(one: &mut Client, other: &mut Client, pit: Option<Pit>) {
    let (mover, watcher) = if one.is_to_move() { (one, other) } else { (other, one) };
    mover.ok(pit.map_or_else(|| mover.next_move(), |pit| mover.sowing(pit))).await;
    watcher.until(|watcher| watcher.game().pits == mover.game().pits).await;
}

pub async fn play_out(one: &mut Client, other: &mut Client) -> [GameResult; 2] {
    while one.is_playing() {
        sow(one, other, None).await;
    }
    [one.result().await, other.result().await]
}

/// Has `loser` resign after so many `sowings`.
pub async fn resign_after(sowings: usize, winner: &mut Client, loser: &mut Client) -> GameResult {
    for _ in 0..sowings {
        sow(winner, loser, None).await;
    }
    loser.ok(Request::Resign { game: loser.game().id }).await;
    winner.result().await
}

/// Plays to the end, along the first line that gives `one` the `outcome`.
pub async fn play_to(outcome: Outcome, one: &mut Client, other: &mut Client) -> GameResult {
    fn reach(outcome: Outcome, position: Position, line: &mut Vec<Pit>) -> bool {
        let half = position.total_seeds() / 2;
        position.outcome(Side::South) == Some(outcome)
            || position.store(Side::North) <= half
                && Rules::Rivals.sowings(&position).any(|sowing| {
                    line.push(sowing.pit);
                    reach(outcome, sowing.position, line) || line.pop().is_none()
                })
    }
    let mut line = Vec::new();
    assert!(reach(outcome, one.position(), &mut line));
    for pit in line {
        sow(one, other, Some(pit)).await;
    }
    other.result().await;
    one.result().await
}
