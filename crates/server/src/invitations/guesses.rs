//! Slows the guessing of codes. Only wrong ones count, and only against where they came from, so
//! a guesser holds up nobody at another address, and nobody who already has a place.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::Mutex,
    time::{Duration, Instant},
};

use mancala_protocol::Refusal;

use crate::{
    hub::locked,
    rates::{network, subscriber},
    time::seconds,
};

/// So many wrong codes at once, and then one more at each interval.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Rate(u32, Duration);

const AN_ADDRESS: Rate = Rate(20, Duration::from_secs(5 * 60));
/// An IPv6 /48 may be one person's or a whole town's.
const A_NETWORK: Rate = Rate(200, Duration::from_secs(30));

/// When each source's allowance will be whole again. `governor` cannot give a try back.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<(IpAddr, Rate), Instant>>);

#[derive(Clone, Copy)]
pub struct Guesser<'a> {
    guesses: &'a Guesses,
    address: IpAddr,
}

/// A try that counts as wrong unless it is given back.
pub struct Guess<'a>(Guesser<'a>);

impl Guesses {
    pub fn by(&self, address: IpAddr) -> Guesser<'_> {
        Guesser { guesses: self, address }
    }

    pub fn forget_the_quiet(&self) {
        let mut all = locked(&self.0);
        all.retain(|_, whole_at| *whole_at > Instant::now());
        all.shrink_to_fit();
    }
}

impl<'a> Guesser<'a> {
    pub fn guess(self) -> Result<Guess<'a>, Refusal> {
        let (mut all, now) = (locked(&self.guesses.0), Instant::now());
        let wait = self.sources().filter_map(|source @ (_, Rate(burst, interval))| {
            all.get(&source)?.checked_duration_since(now + interval * (burst - 1))
        });
        if let Some(wait) = wait.max().filter(|wait| !wait.is_zero()) {
            return Err(Refusal::TooFast { seconds: seconds(wait.as_millis() as i64).max(1) });
        }
        for source @ (_, Rate(_, interval)) in self.sources() {
            let whole_at = all.entry(source).or_insert(now);
            *whole_at = now.max(*whole_at) + interval;
        }
        Ok(Guess(self))
    }

    fn sources(self) -> impl Iterator<Item = (IpAddr, Rate)> {
        let sources = [(subscriber(self.address), AN_ADDRESS), (network(self.address), A_NETWORK)];
        sources.into_iter().filter(|(address, _)| !address.is_loopback())
    }
}

impl Guess<'_> {
    pub fn was_right(self) {
        let mut all = locked(&self.0.guesses.0);
        for source @ (_, Rate(_, interval)) in self.0.sources() {
            all.entry(source).and_modify(|whole_at| *whole_at -= interval);
        }
    }
}
