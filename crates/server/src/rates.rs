//! How fast a connection, and an address, may ask.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    time::Duration,
};

use governor::{
    DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter,
    clock::{Clock, DefaultClock},
};
use mancala_protocol::{AddedRequest, AnyRequest, Refusal, Request};

use crate::{invitations::Guesses, time::seconds};

/// `burst` at once, and one more every `millis`.
fn quota(burst: u32, millis: u64) -> Quota {
    let quota = Quota::with_period(Duration::from_millis(millis)).zip(NonZeroU32::new(burst));
    quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("neither number is zero")
}

fn too_fast(until: NotUntil<<DefaultClock as Clock>::Instant>) -> Refusal {
    let wait = until.wait_time_from(DefaultClock::default().now());
    Refusal::TooFast { seconds: seconds(wait.as_millis() as i64).max(1) }
}

pub struct ConnectionRates {
    frames: DefaultDirectRateLimiter,
    requests: DefaultDirectRateLimiter,
    reactions: DefaultDirectRateLimiter,
    /// What costs the server more than a move, or another player some attention.
    costly: DefaultDirectRateLimiter,
    exports: DefaultDirectRateLimiter,
}

impl ConnectionRates {
    pub fn new() -> ConnectionRates {
        ConnectionRates {
            frames: RateLimiter::direct(quota(400, 25)),
            requests: RateLimiter::direct(quota(200, 50)),
            reactions: RateLimiter::direct(quota(3, 3000)),
            costly: RateLimiter::direct(quota(40, 2000)),
            exports: RateLimiter::direct(quota(3, 60_000)),
        }
    }

    /// Counts pings and broken messages too. A client that passes this limit is closed.
    pub fn frame(&self) -> Result<(), Refusal> {
        self.frames.check().map_err(too_fast)
    }

    pub fn request(&self, request: &AnyRequest) -> Result<(), Refusal> {
        self.requests.check().map_err(too_fast)?;
        let request = match request {
            AnyRequest::Base(request) => request,
            AnyRequest::Added(
                AddedRequest::Rivals { .. }
                | AddedRequest::ChallengeTo { .. }
                | AddedRequest::LeaderboardOf { .. }
                | AddedRequest::Introduce { .. },
            ) => {
                return self.costly.check().map_err(too_fast);
            }
            _ => return Ok(()),
        };
        let limiter = match request {
            Request::React { .. } => &self.reactions,
            Request::Export => &self.exports,
            Request::Leaderboard
            | Request::History { .. }
            | Request::FindPlayer { .. }
            | Request::AddFriend { .. }
            | Request::Challenge { .. }
            | Request::Report { .. }
            | Request::Wear { .. }
            | Request::Track { .. } => &self.costly,
            _ if takes_a_password(request) => &self.costly,
            _ => return Ok(()),
        };
        limiter.check().map_err(too_fast)
    }
}

/// Generous, since a whole school may share one address. Loopback has no limit.
pub struct AddressRates {
    connections: DefaultKeyedRateLimiter<IpAddr>,
    passwords: DefaultKeyedRateLimiter<IpAddr>,
    sign_ups: DefaultKeyedRateLimiter<IpAddr>,
    invitations: DefaultKeyedRateLimiter<IpAddr>,
    pub codes: Guesses,
}

impl AddressRates {
    pub fn new() -> AddressRates {
        AddressRates {
            connections: RateLimiter::keyed(quota(120, 500)),
            passwords: RateLimiter::keyed(quota(60, 2000)),
            sign_ups: RateLimiter::keyed(quota(40, 60_000)),
            invitations: RateLimiter::keyed(quota(60, 30_000)),
            codes: Guesses::default(),
        }
    }

    pub fn connection(&self, address: IpAddr) -> Result<(), Refusal> {
        check(&self.connections, address)
    }

    pub fn invitation(&self, address: IpAddr) -> Result<(), Refusal> {
        check(&self.invitations, address)
    }

    pub fn request(&self, address: IpAddr, request: &Request) -> Result<(), Refusal> {
        if takes_a_password(request) {
            check(&self.passwords, address)?;
        }
        if matches!(request, Request::SignUp { .. }) {
            check(&self.sign_ups, address)?;
        }
        Ok(())
    }

    pub fn forget_the_quiet(&self) {
        self.codes.forget_the_quiet();
        for limiter in [&self.connections, &self.passwords, &self.sign_ups, &self.invitations] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn check(limiter: &DefaultKeyedRateLimiter<IpAddr>, address: IpAddr) -> Result<(), Refusal> {
    match subscriber(address) {
        address if address.is_loopback() => Ok(()),
        address => limiter.check_key(&address).map_err(too_fast),
    }
}

/// The part of an address that its user cannot change at will.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        // One subscriber has a whole /64.
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
        }
        address => address,
    }
}

/// The most that one person is likely to have: for IPv6, a /48.
pub fn network(address: IpAddr) -> IpAddr {
    match subscriber(address) {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() >> 80 << 80).into()
        }
        address => address,
    }
}

fn takes_a_password(request: &Request) -> bool {
    matches!(
        request,
        Request::SignUp { .. }
            | Request::SignIn { .. }
            | Request::Recover { .. }
            | Request::ChangePassword { .. }
            | Request::NewRecoveryCode { .. }
            | Request::DeleteAccount { .. }
    )
}
