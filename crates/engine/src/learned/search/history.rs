use crate::learned::board::Board;

const SLOTS: usize = 4096;

/// The keys of the positions that led to this one, which end the game if they come back.
pub struct History {
    keys: Vec<u64>,
    /// How many keys fall in each slot. There may be hundreds, and most look-ups need no more.
    counts: Box<[u16; SLOTS]>,
}

impl History {
    pub fn new(earlier: &[impl Board]) -> History {
        let mut history = History { keys: Vec::new(), counts: Box::new([0; SLOTS]) };
        earlier.iter().for_each(|board| history.push(board.key()));
        history
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.counts[slot(key)] += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.counts[slot(key)] -= 1;
        }
    }

    /// Whether the position after the last has stood before with the same player to move.
    #[inline(always)]
    pub fn holds(&self, key: u64) -> bool {
        self.counts[slot(key)] > 0 && self.keys.iter().rev().skip(1).step_by(2).any(|&it| it == key)
    }
}

#[inline(always)]
fn slot(key: u64) -> usize {
    (key >> (64 - SLOTS.ilog2())) as usize
}
