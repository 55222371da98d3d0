use mancala_rules::{Position, Side};

/// One player's pits, a byte each, pit 1 lowest. A game has at most 127 seeds, so no sum of pits
/// carries into the next byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Row(pub u64);

/// The seeds in play, seen from one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Rows {
    pub own: Row,
    pub rival: Row,
}

const ONES: u64 = u64::from_le_bytes([1; 8]);

impl Row {
    pub fn new(pits: &[u8]) -> Row {
        let mut bytes = [0; 8];
        bytes[..pits.len()].copy_from_slice(pits);
        Row(u64::from_le_bytes(bytes))
    }

    /// The seeds in the pit at `index`, counted from 0.
    #[inline(always)]
    pub fn pit(self, index: usize) -> u8 {
        (self.0 >> (8 * index)) as u8
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Byte `i` holds the seeds in pits `0..=i`.
    #[inline(always)]
    pub fn running_sums(self) -> u64 {
        self.0.wrapping_mul(ONES)
    }

    #[inline(always)]
    pub fn seeds(self) -> u8 {
        (self.running_sums() >> 56) as u8
    }

    /// The indices of the pits that hold seeds, nearest the store first.
    #[inline(always)]
    pub fn legal(self) -> impl Iterator<Item = usize> {
        let mut filled = (self.0 + 0x7f * ONES) & (0x80 * ONES);
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }
}

impl Rows {
    pub fn new(position: &Position, seat: Side) -> Rows {
        Rows { own: Row::new(position.row(seat)), rival: Row::new(position.row(!seat)) }
    }

    #[inline(always)]
    pub fn seeds(self) -> u8 {
        Row(self.own.0 + self.rival.0).seeds()
    }

    /// The same rows from the other seat.
    #[inline(always)]
    pub fn turned(self) -> Rows {
        Rows { own: self.rival, rival: self.own }
    }
}
