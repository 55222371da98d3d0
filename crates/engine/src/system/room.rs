//! The memory and the threads that the system grants.

use std::iter;

use super::platform;

/// Left free beside the tables, for stacks and the heap. A refusal of either ends the process.
pub const SPARE_MEGABYTES: usize = 8;
/// The address space of one more thread. glibc maps 128 MB to make each thread a heap of its own.
const THREAD_MEGABYTES: usize = SPARE_MEGABYTES + if cfg!(target_env = "gnu") { 128 } else { 0 };

/// As much of a wish for memory and threads as the system can grant at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// For tables, in units of 2^20 bytes. It may be zero.
    pub megabytes: usize,
    /// The calling thread and the others that there is memory for. WebAssembly has no others.
    pub threads: usize,
}

impl Room {
    /// Serves the tables first and the threads from what is left. Nothing stays reserved.
    pub fn granted(megabytes: usize, threads: usize) -> Room {
        let claim = |megabytes: usize| platform::claim(megabytes.checked_mul(1 << 20)?);
        let tables = iter::successors(Some(megabytes), |&size| Some(size - size.div_ceil(4)))
            .take_while(|&size| size > 0)
            .find_map(|size| Some((size, claim(size.saturating_add(SPARE_MEGABYTES))?)));
        let threads = if platform::HAS_THREADS { threads } else { 1 };
        let others: Vec<_> = (1..threads).map_while(|_| claim(THREAD_MEGABYTES)).collect();
        Room { megabytes: tables.map_or(0, |(size, _)| size), threads: 1 + others.len() }
    }

    /// Runs `work` at once on each of the threads that will start, the caller's among them, and
    /// returns what each run gave. So `work` must be able to finish the job alone.
    pub fn run<T: Send>(self, work: impl Fn() -> T + Sync) -> Vec<T> {
        platform::run(self.threads, work)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modest_wish_is_granted_whole_and_an_impossible_one_in_part() {
        let room = Room::granted(16, 3);
        assert_eq!(room, Room { megabytes: 16, threads: 3 });
        let threads = room.run(|| std::thread::current().id());
        assert_eq!(threads.into_iter().collect::<std::collections::HashSet<_>>().len(), 3);
        assert!((16..usize::MAX >> 20).contains(&Room::granted(usize::MAX, 1).megabytes));
    }
}
