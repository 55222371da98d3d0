//! Pairs of players who play on, game after game, at the pace they are given.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{
    sync::{Semaphore, watch},
    task::JoinSet,
    time::{Instant, sleep_until},
};

use crate::{seed, support::*};

/// How many pairs connect at once, and how many move at once when flat out.
const AT_ONCE: usize = 64;

#[derive(Clone, Copy)]
pub enum Pace {
    Idle,
    /// Each pair moves on a timetable, and a move's time counts from when it was due, so a
    /// server that stalls cannot hide it by being sent fewer moves.
    Steady {
        from: Instant,
    },
    FlatOut,
    Done,
}

#[derive(Default)]
pub struct Tally {
    pub acknowledged: Vec<Duration>,
    pub seen: Vec<Duration>,
    pub games_ended: usize,
}

pub struct Crowd {
    pace: watch::Sender<Pace>,
    turns: Semaphore,
    tally: Mutex<Tally>,
    pairs: usize,
    between_moves: Duration,
}

impl Crowd {
    /// Each task gives the number of sowings that its games should hold.
    pub async fn connect(
        world: &World,
        pairs: usize,
        between_moves: Duration,
    ) -> (Arc<Crowd>, JoinSet<usize>) {
        let (pace, turns) = (watch::Sender::new(Pace::Idle), Semaphore::new(AT_ONCE));
        let crowd = Arc::new(Crowd { pace, turns, tally: Mutex::default(), pairs, between_moves });
        let (mut tasks, seated) = (JoinSet::new(), Arc::new(Semaphore::new(0)));
        for pair in 1..=pairs {
            let (crowd, seated) = (crowd.clone(), seated.clone());
            let node = world.at(0);
            tasks.spawn(async move {
                let turn = crowd.turns.acquire().await;
                let players = [resume(node, 2 * pair - 1).await, resume(node, 2 * pair).await];
                drop(turn);
                seated.add_permits(1);
                crowd.play(pair, players).await
            });
        }
        tokio::select! {
            _ = seated.acquire_many(pairs as u32) => {}
            failed = tasks.join_next() => panic!("a pair could not connect: {failed:?}"),
        }
        (crowd, tasks)
    }

    pub fn set(&self, pace: Pace) {
        self.pace.send_replace(pace);
    }

    pub fn take_tally(&self) -> Tally {
        std::mem::take(&mut self.tally.lock().unwrap())
    }

    async fn play(&self, pair: usize, [mut one, mut other]: [Client; 2]) -> usize {
        let (mut paces, mut state) = (self.pace.subscribe(), pair as u64);
        let mut sowings = one.game().pits.len();
        let mut offset = self.between_moves.mul_f64(pair as f64 / self.pairs as f64);
        loop {
            let pace = *paces.borrow_and_update();
            let turn = async {
                match pace {
                    Pace::Steady { from } => {
                        sleep_until(from + offset).await;
                        (from + offset, None)
                    }
                    Pace::FlatOut => (Instant::now(), self.turns.acquire().await.ok()),
                    Pace::Idle | Pace::Done => std::future::pending().await,
                }
            };
            if matches!(pace, Pace::Done) {
                return sowings;
            }
            // Reading on answers the server's pings.
            let (due, _turn) = tokio::select! {
                turn = turn => turn,
                _ = paces.changed() => continue,
                () = read_on(&mut one) => unreachable!(),
                () = read_on(&mut other) => unreachable!(),
            };
            offset += self.between_moves;

            let (mover, rival) =
                if one.is_to_move() { (&mut one, &mut other) } else { (&mut other, &mut one) };
            mover.ok(mover.sowing(seed::choose(&mover.position(), &mut state))).await;
            self.tally.lock().unwrap().acknowledged.push(due.elapsed());
            sowings += 1;
            rival.until(|rival| rival.game().pits == mover.game().pits).await;
            self.tally.lock().unwrap().seen.push(due.elapsed());
            if !mover.is_playing() {
                rematch(mover, rival).await;
                self.tally.lock().unwrap().games_ended += 1;
            }
        }
    }
}

async fn resume(address: SocketAddr, player: usize) -> Client {
    let mut client = Client::greet(address).await;
    client.ok(Request::Resume { token: seed::token(player) }).await;
    client
}

async fn read_on(client: &mut Client) {
    while client.receive().await.is_some() {}
    panic!("the server closed a connection");
}
