use std::sync::{
    Arc,
    atomic::{AtomicI32, AtomicU64, Ordering::Relaxed},
};

use web_time::Instant;

use crate::Stop;

/// When one call of a [solver](super::VariantSolver) gives up. The default never does.
#[derive(Clone, Debug, Default)]
pub struct Limit {
    /// Gives up once this is raised.
    pub stop: Stop,
    /// Gives up after about so many nodes. On one thread, the same calls in the same order give
    /// up at the same point on every machine.
    pub nodes: Option<u64>,
    /// Gives up at this time. The type is the standard library's, except in a browser.
    pub deadline: Option<Instant>,
}

impl Limit {
    /// A limit of so many nodes that also heeds `stop`.
    pub fn nodes(nodes: u64, stop: &Stop) -> Limit {
        Limit { stop: stop.clone(), nodes: Some(nodes), deadline: None }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.stop.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// A view of a solver at work, for another thread to read.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counters>);

#[derive(Debug, Default)]
struct Counters {
    nodes: AtomicU64,
    least: AtomicI32,
    most: AtomicI32,
}

impl Progress {
    /// The positions whose moves have been generated since the solver was made.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// The least and the most that the mover's margin can still be, in the position in hand.
    pub fn margins(&self) -> (i32, i32) {
        (self.0.least.load(Relaxed), self.0.most.load(Relaxed))
    }

    /// Returns the new total.
    pub(super) fn add_nodes(&self, nodes: u64) -> u64 {
        self.0.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    pub(super) fn set_margins(&self, (least, most): (i32, i32)) {
        self.0.least.store(least, Relaxed);
        self.0.most.store(most, Relaxed);
    }
}
