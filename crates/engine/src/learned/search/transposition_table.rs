use crate::system::{self, Memory};

/// What a search found of a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i16,
    pub depth: u16,
    /// The index of the best pit.
    pub best: u8,
    /// The true score is no less.
    pub at_least: bool,
    /// The true score is no more.
    pub at_most: bool,
}

/// The newest entry takes the slot. It outlives a search, so each move starts from the last.
pub struct TranspositionTable(Memory);

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        let mut memory = system::reserve(bytes);
        memory.take_up(memory.capacity());
        TranspositionTable(memory)
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        (((key >> 32) * (self.0.len() / 8) as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        system::prefetch(self.0.as_ptr().wrapping_add(8 * self.slot(key)));
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = u64::from_le_bytes(self.0.as_chunks().0[self.slot(key)]);
        (word >> 38 == check(key) && word & 3 != 0).then_some(Entry {
            score: (word >> 22) as i16,
            depth: (word >> 6) as u16,
            best: (word >> 2) as u8 & 15,
            at_least: word & 1 != 0,
            at_most: word & 2 != 0,
        })
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let word = check(key) << 38
            | u64::from(entry.score as u16) << 22
            | u64::from(entry.depth) << 6
            | u64::from(entry.best) << 2
            | u64::from(entry.at_most) << 1
            | u64::from(entry.at_least);
        let slot = self.slot(key);
        self.0.as_chunks_mut().0[slot] = word.to_le_bytes();
    }
}

/// The 26 bits of a key that an entry keeps. They are not those that choose its slot.
#[inline(always)]
fn check(key: u64) -> u64 {
    u64::from(key as u32 >> 6)
}
