//! WebAssembly: the heap and one thread.

use std::ops::{Deref, DerefMut};

#[cfg(target_family = "wasm")]
pub const HAS_THREADS: bool = false;
const CACHE_LINE: usize = 64;

/// Once dropped it serves the next table, but returns to the system only when the worker ends.
pub struct Memory {
    bytes: Vec<u8>,
    /// Where the first cache line begins.
    start: usize,
    capacity: usize,
}

impl Memory {
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Makes the first `length` bytes ready. Those beyond are not touched, and so cost nothing.
    pub fn take_up(&mut self, length: usize) {
        assert!(length <= self.capacity, "the bytes would move off their cache line");
        self.bytes.resize(self.bytes.len().max(self.start + length), 0);
    }
}

/// `None` if the heap cannot grow so far.
pub fn zeroed(length: usize) -> Option<Memory> {
    let mut bytes = claim(length.checked_add(CACHE_LINE)?)?;
    let start = bytes.as_ptr().addr().wrapping_neg() % CACHE_LINE;
    bytes.resize(start, 0);
    Some(Memory { bytes, start, capacity: length })
}

/// Holds so much address space, untouched, until the result is dropped.
pub fn claim(length: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).ok()?;
    // The compiler may otherwise drop an allocation that nobody reads, and call it granted.
    Some(std::hint::black_box(bytes))
}

/// As [`Room::run`](super::Room::run).
pub fn run<T>(_threads: usize, work: impl Fn() -> T) -> Vec<T> {
    vec![work()]
}

impl Deref for Memory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[self.start..]
    }
}

impl DerefMut for Memory {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heap_gives_aligned_zeroes_or_nothing() {
        for length in [4096, 5001, 1 << 20] {
            let mut memory = zeroed(length).unwrap();
            memory.take_up(1);
            memory[0] = 7;
            memory.take_up(memory.capacity());
            assert_eq!(std::mem::take(&mut memory[0]), 7);
            assert_eq!(memory.as_ptr().addr() % CACHE_LINE, 0);
            assert_eq!(*memory, vec![0; length]);
        }
        assert!(zeroed(usize::MAX / 2).is_none());
    }

    #[test]
    fn work_runs_once_however_many_threads_are_asked_for() {
        assert_eq!(run(4, || ()).len(), 1);
    }
}
