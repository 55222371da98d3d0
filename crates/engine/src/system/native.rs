//! An operating system: mapped memory and threads.

use std::{
    iter,
    ops::{Deref, DerefMut},
    panic::resume_unwind,
    thread,
};

use memmap2::MmapMut;

pub const HAS_THREADS: bool = true;

/// It costs nothing until it is touched, and returns to the system when dropped.
pub struct Memory(MmapMut);

impl Memory {
    pub fn capacity(&self) -> usize {
        self.0.len()
    }

    /// All of it is ready from the start.
    pub fn take_up(&mut self, _length: usize) {}
}

impl Deref for Memory {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Memory {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

/// `None` if the system does not grant so much.
pub fn zeroed(bytes: usize) -> Option<Memory> {
    let memory = claim(bytes)?;
    // Probes are scattered, so with small pages nearly each one would also miss the TLB.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Some(Memory(memory))
}

/// Holds so much address space, untouched, until the result is dropped.
pub fn claim(bytes: usize) -> Option<MmapMut> {
    MmapMut::map_anon(bytes).ok()
}

/// As [`Room::run`](super::Room::run).
pub fn run<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let own = work();
        let theirs = others.into_iter().map(|other| other.join());
        iter::once(own)
            .chain(theirs.map(|ended| ended.unwrap_or_else(|panic| resume_unwind(panic))))
            .collect()
    })
}
