//! What `/metrics` shows. Nothing here names a player.

use std::time::Duration;

use mancala_protocol::Refusal;
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

type ByCode = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    registry: Registry,
    pub connections: Gauge,
    pub players: Gauge,
    pub guests: Gauge,
    pub wrong_codes: Counter,
    pub requests: Counter,
    pub unknown_requests: Counter,
    moves: Histogram,
    refusals: ByCode,
    closings: ByCode,
}

impl Metrics {
    pub fn new() -> Metrics {
        let mut metrics = Metrics {
            registry: Registry::with_prefix("mancala"),
            connections: Gauge::default(),
            players: Gauge::default(),
            guests: Gauge::default(),
            wrong_codes: Counter::default(),
            requests: Counter::default(),
            unknown_requests: Counter::default(),
            moves: Histogram::new(exponential_buckets(0.001, 2.0, 13)),
            refusals: Family::default(),
            closings: Family::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("connections", "Open WebSockets", metrics.connections.clone());
        registry.register("players", "Signed-in players", metrics.players.clone());
        registry.register("guests", "Connections for invitations", metrics.guests.clone());
        registry.register("wrong_codes", "Codes of no invitation", metrics.wrong_codes.clone());
        registry.register("requests", "Requests received", metrics.requests.clone());
        let unknown = metrics.unknown_requests.clone();
        registry.register("unknown_requests", "Requests of a type that this server lacks", unknown);
        registry.register("move_seconds", "Time to store a move", metrics.moves.clone());
        registry.register("refusals", "Requests refused", metrics.refusals.clone());
        registry.register("closings", "Connections closed by this end", metrics.closings.clone());
        metrics
    }

    pub fn moved(&self, took: Duration) {
        self.moves.observe(took.as_secs_f64());
    }

    pub fn refused(&self, refusal: &Refusal) {
        self.refusals.get_or_create(&[("code", code(refusal))]).inc();
    }

    pub fn closed(&self, reason: &Refusal) {
        self.closings.get_or_create(&[("code", code(reason))]).inc();
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string can be written to");
        text
    }
}

/// The code alone: a refusal's detail may quote what the client sent.
pub fn code(refusal: &Refusal) -> String {
    serde_json::json!(refusal)["code"].as_str().unwrap_or_default().to_owned()
}
