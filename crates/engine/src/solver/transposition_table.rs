use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::ranking::RANK_BITS;
use crate::system::{self, Memory};

/// What is proved of a position: each player gets at least so many of the seeds in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub own: i32,
    pub rival: i32,
}

impl Bounds {
    /// What both say together.
    #[inline(always)]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { own: self.own.max(other.own), rival: self.rival.max(other.rival) }
    }
}

/// From the top: the whole rank, the logarithm to base eight of the work done (3 bits), and two
/// bounds (7 each). One word is written at once, so threads need no lock, and it holds the whole
/// rank, so no position can be taken for another. Zero is an empty entry. Checkpoints hold these.
type Entry = AtomicU64;
type Bucket = [Entry; 4];

const RANK_SHIFT: u32 = 64 - RANK_BITS;
const WORK_SHIFT: u32 = 14;
const WORK: u64 = 7 << WORK_SHIFT;
const FIRST_BUCKETS: usize = 1 << 14;

/// The transposition table, for costly proofs, which all threads share. It starts small, so that it
/// stays in the cache and a small position does not pay for clearing pages that it will never fill.
pub struct TranspositionTable {
    memory: Memory,
    buckets: usize,
}

/// The part of a [`TranspositionTable`] that is in use.
#[derive(Clone, Copy)]
pub struct Buckets<'a>(&'a [Bucket]);

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        let mut table = TranspositionTable { memory: system::reserve(bytes), buckets: 0 };
        table.take_up(FIRST_BUCKETS);
        table
    }

    fn most_buckets(&self) -> usize {
        self.memory.capacity() / size_of::<Bucket>()
    }

    /// The entries that fit once it has grown.
    #[cfg(feature = "tools")]
    pub fn most_entries(&self) -> u64 {
        4 * self.most_buckets() as u64
    }

    #[cfg(feature = "tools")]
    pub fn bytes_for(entries: u64) -> u64 {
        entries.div_ceil(4).saturating_mul(size_of::<Bucket>() as u64)
    }

    fn take_up(&mut self, buckets: usize) {
        self.buckets = buckets.min(self.most_buckets());
        self.memory.take_up(self.buckets * size_of::<Bucket>());
    }

    pub fn buckets(&self) -> Buckets<'_> {
        // SAFETY: the memory begins on a cache line, holds this many buckets and is never seen as
        // anything else; any bits are a valid entry.
        Buckets(unsafe { std::slice::from_raw_parts(self.memory.as_ptr().cast(), self.buckets) })
    }

    /// The entries that fit now, or `None` if the table can grow no more.
    pub fn entries_before_growth(&self) -> Option<u64> {
        (self.buckets < self.most_buckets()).then_some(4 * self.buckets as u64)
    }

    /// Takes more of the memory into use, and keeps the entries.
    pub fn grow(&mut self) {
        let old = self.buckets;
        self.take_up(4 * old);
        let buckets = self.buckets();
        // An entry only moves up, so from the top down none is moved twice.
        for bucket in buckets.0[..old].iter().rev() {
            let entries = bucket.each_ref().map(|entry| entry.load(Relaxed));
            bucket.iter().for_each(|entry| entry.store(0, Relaxed));
            for entry in entries.into_iter().filter(|&entry| entry != 0) {
                buckets.slot(entry >> RANK_SHIFT).store(entry, Relaxed);
            }
        }
    }

    /// The entries in use, as they are laid out.
    #[cfg(feature = "tools")]
    pub fn entries(&self) -> impl Iterator<Item = u64> {
        let entries = self.buckets().0.as_flattened().iter();
        entries.map(|entry| entry.load(Relaxed)).filter(|&entry| entry != 0)
    }

    /// Puts back one of the [entries](Self::entries) of a table of any size, unless its bucket is
    /// full of costlier ones.
    #[cfg(feature = "tools")]
    pub fn restore(&mut self, entry: u64) {
        let slot = self.buckets().slot(entry >> RANK_SHIFT);
        if slot.load(Relaxed) & WORK <= entry & WORK {
            slot.store(entry, Relaxed);
        }
    }

    /// Forgets every entry, and takes all the memory into use.
    #[cfg(feature = "tools")]
    pub fn clear(&mut self) {
        self.take_up(usize::MAX);
        self.buckets().0.iter().flatten().for_each(|entry| entry.store(0, Relaxed));
    }
}

/// `length` times `fraction` over 2^64, rounded down.
#[inline(always)]
fn part_of(length: usize, fraction: u64) -> usize {
    if usize::BITS > 32 {
        return ((u128::from(fraction) * length as u128) >> 64) as usize;
    }
    // The same in two halves. WebAssembly would call a function for a product of 128 bits.
    let [high, low] = [fraction >> 32, fraction & 0xffff_ffff].map(|half| half * length as u64);
    ((high + (low >> 32)) >> 32) as usize
}

impl<'a> Buckets<'a> {
    #[inline(always)]
    fn bucket(self, rank: u64) -> &'a Bucket {
        let mixed = rank.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = part_of(self.0.len(), mixed);
        // SAFETY: the index is a fraction below one of the length, which is never zero.
        unsafe { self.0.get_unchecked(index) }
    }

    #[inline(always)]
    pub fn address(self, rank: u64) -> *const u8 {
        std::ptr::from_ref(self.bucket(rank)).cast()
    }

    #[inline(always)]
    pub fn bounds(self, rank: u64) -> Bounds {
        let mut found = 0;
        for entry in self.bucket(rank) {
            let entry = entry.load(Relaxed);
            found = std::hint::select_unpredictable(entry >> RANK_SHIFT == rank, entry, found);
        }
        Bounds { own: (found & 127) as i32, rival: (found >> 7 & 127) as i32 }
    }

    /// The entry of `rank`, or else the one that was cheapest to prove.
    #[inline(always)]
    fn slot(self, rank: u64) -> &'a Entry {
        let bucket = self.bucket(rank);
        let mut least = u64::MAX;
        for (index, entry) in bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let worth =
                std::hint::select_unpredictable(entry >> RANK_SHIFT == rank, 0, (entry & WORK) + 4);
            // Equals go by the rank, so that none of them stays for ever.
            least = least.min(worth | ((index as u64 ^ rank) % 4));
        }
        &bucket[((least ^ rank) % 4) as usize]
    }

    /// Adds `bounds`, which took `nodes` to prove, to what is known of `rank`.
    #[inline(always)]
    pub fn record(self, rank: u64, bounds: Bounds, nodes: u64) {
        let slot = self.slot(rank);
        let old = slot.load(Relaxed);
        let old = std::hint::select_unpredictable(old >> RANK_SHIFT == rank, old, 0);
        let work = u64::from((nodes | 1).ilog2() / 3).min(7) << WORK_SHIFT;
        let own = (bounds.own as u64).max(old & 127);
        let rival = (bounds.rival as u64).max(old >> 7 & 127);
        slot.store(rank << RANK_SHIFT | work.max(old & WORK) | rival << 7 | own, Relaxed);
    }
}
