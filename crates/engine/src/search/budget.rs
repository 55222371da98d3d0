use std::{ops::RangeInclusive, time::Duration};

use web_time::Instant;

use crate::Stop;

/// Deeper than any budget reaches, except in endings with almost no choices.
const DEEPEST: u32 = 100;
/// The positions between two looks at the clock and the stop flag.
const POLL: u64 = 1024;

/// How much a search may do. It always finishes the first sowing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Budget {
    /// This many sowings ahead.
    Depth(u32),
    /// About this many positions expanded: the same search on every machine.
    Work(u64),
    /// About this long.
    Time(Duration),
    /// About this long, and until at least this many positions are expanded.
    TimeAndWork(Duration, u64),
}

impl Budget {
    /// The size of table that suits this budget, as a power of two.
    pub(super) fn table_bits(self) -> u32 {
        let bits = match self {
            Budget::Depth(depth) => depth.saturating_add(3),
            Budget::Work(positions) => positions.max(1).ilog2(),
            Budget::Time(time) | Budget::TimeAndWork(time, _) => {
                time.as_micros().max(1).ilog2() + 2
            }
        };
        bits.clamp(4, 21)
    }
}

/// Counts a search's work against its budget.
pub(crate) struct Meter<'a> {
    budget: Budget,
    stop: &'a Stop,
    began: Instant,
    positions: u64,
    spent: bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, stop: &'a Stop) -> Meter<'a> {
        Meter { budget, stop, began: Instant::now(), positions: 0, spent: false }
    }

    pub fn depths(&self) -> RangeInclusive<u32> {
        1..=self.depth_limit().unwrap_or(DEEPEST).clamp(1, DEEPEST)
    }

    pub fn depth_limit(&self) -> Option<u32> {
        match self.budget {
            Budget::Depth(depth) => Some(depth),
            _ => None,
        }
    }

    /// The work done so far.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    #[inline]
    pub fn count(&mut self) {
        self.positions += 1;
        if self.positions.is_multiple_of(POLL) {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        self.spent = self.is_stopped()
            || match self.budget {
                Budget::Depth(_) => false,
                Budget::Work(positions) => self.positions >= positions,
                Budget::Time(time) => self.began.elapsed() >= time,
                Budget::TimeAndWork(time, positions) => {
                    self.positions >= positions && self.began.elapsed() >= time
                }
            };
    }

    /// Once true, the scores of unfinished positions mean nothing.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_stopped()
    }

    /// Grants the whole budget again.
    pub fn restart(&mut self) {
        *self = Meter::new(self.budget, self.stop);
    }

    /// Leaves at least a quarter of a budget of work. A time limit stands.
    pub fn top_up(&mut self) {
        if let Budget::Work(positions) = self.budget {
            self.positions = self.positions.min(positions - positions / 4);
            self.spent = false;
        }
    }
}
