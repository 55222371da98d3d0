use super::maker::Node;
use crate::{Room, system::SPARE_MEGABYTES};

/// The depth of an entry whose every line ran to the end of the game.
pub(super) const TO_THE_END: u8 = u8::MAX;

/// What an earlier visit learned about a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: u64,
    pub score: i32,
    pub depth: u8,
    /// The index of the best pit found.
    pub best: u8,
    /// The true score is `score` or more; with `at_most` too, it is exact.
    pub at_least: bool,
    pub at_most: bool,
}

/// The transposition table. Each search has its own, so that no move depends on an earlier one.
pub(super) struct TranspositionTable {
    entries: Vec<Entry>,
    shift: u32,
}

impl TranspositionTable {
    /// A table of 2^`bits` entries. One too large for the spare memory is cut to what is granted.
    pub fn new(mut bits: u32) -> TranspositionTable {
        let megabytes = (size_of::<Entry>() << bits) >> 20;
        if megabytes > SPARE_MEGABYTES / 2 {
            bits -= megabytes.ilog2() - Room::granted(megabytes, 1).megabytes.max(1).ilog2();
        }
        TranspositionTable { entries: vec![Entry::default(); 1 << bits], shift: 64 - bits }
    }

    /// Never zero, which marks an empty entry.
    #[inline]
    pub fn key(node: &impl Node) -> u64 {
        node.key().max(1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[(key >> self.shift) as usize]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub fn put(&mut self, entry: Entry) {
        self.entries[(entry.key >> self.shift) as usize] = entry;
    }
}
