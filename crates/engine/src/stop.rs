use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Asks a search on another thread to give up. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Flag>);

#[derive(Debug, Default)]
struct Flag {
    raised: AtomicBool,
    ask: Option<fn() -> bool>,
}

impl Stop {
    /// A flag that also rises once `ask` says so, for where no other thread can raise it. A search
    /// asks some thousands of times a second.
    pub fn asking(ask: fn() -> bool) -> Stop {
        Stop(Arc::new(Flag { raised: AtomicBool::new(false), ask: Some(ask) }))
    }

    /// Raises the flag, for good.
    pub fn stop(&self) {
        self.0.raised.store(true, Ordering::Relaxed);
    }

    /// Whether the flag has been raised.
    pub fn is_stopped(&self) -> bool {
        let is_raised = || self.0.raised.load(Ordering::Relaxed);
        if self.0.ask.is_some_and(|ask| !is_raised() && ask()) {
            self.stop();
        }
        is_raised()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU32;

    use super::*;

    #[test]
    fn a_flag_that_asks_stays_raised_after_one_yes() {
        static ASKED: AtomicU32 = AtomicU32::new(0);
        let stop = Stop::asking(|| ASKED.fetch_add(1, Ordering::Relaxed) == 1);
        assert_eq!([(); 3].map(|()| stop.is_stopped()), [false, true, true]);
    }
}
