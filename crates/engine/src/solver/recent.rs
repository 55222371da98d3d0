use super::transposition_table::Bounds;
use crate::packed::Rows;

const SLOT_BITS: u32 = 12;
const SLOTS: usize = 1 << SLOT_BITS;
/// Both bounds share the bits that a slot's number saves. A larger bound is cut down to fit.
const BOUND_BITS: u32 = 6;
const LARGEST: i32 = (1 << BOUND_BITS) - 1;

/// What one thread has proved of late. Most lines that run together do so within a few thousand
/// nodes, so this table finds them, and is small enough to stay in the processor's cache.
pub struct Recent(Box<[Entry; SLOTS]>);

/// The mover's row and the whole [`hash`] fix the rival's row, so no position can be taken for
/// another. The mover's row is never empty, except in an unused entry.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Entry {
    own: u64,
    /// The hash without the slot's number, and below it the two bounds.
    rest: u64,
}

/// Mixes `rows` into the high bits. Both factors are odd, so neither product loses anything.
#[inline(always)]
pub fn hash(rows: Rows) -> u64 {
    let own = rows.own.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    own.wrapping_add(rows.rival.0.wrapping_mul(0xd6e8_feb8_6659_fd93))
}

#[inline(always)]
fn slot(rows: Rows) -> usize {
    (hash(rows) >> (64 - SLOT_BITS)) as usize
}

impl Default for Recent {
    fn default() -> Recent {
        Recent(vec![Entry::default(); SLOTS].try_into().ok().expect("the length is right"))
    }
}

impl Recent {
    #[inline(always)]
    pub fn bounds(&self, rows: Rows) -> Option<Bounds> {
        let Entry { own, rest } = self.0[slot(rows)];
        let differs = (own ^ rows.own.0) | (rest ^ hash(rows) << SLOT_BITS) >> SLOT_BITS;
        let [own, rival] = [rest, rest >> BOUND_BITS].map(|bits| bits as i32 & LARGEST);
        (differs == 0).then_some(Bounds { own, rival })
    }

    /// Adds `bounds` to what is known of `rows`, in place of whatever else had the slot.
    #[inline(always)]
    pub fn record(&mut self, rows: Rows, bounds: Bounds) {
        let Bounds { own, rival } = bounds.and(self.bounds(rows).unwrap_or_default());
        let both = (rival.min(LARGEST) << BOUND_BITS | own.min(LARGEST)) as u64;
        self.0[slot(rows)] = Entry { own: rows.own.0, rest: hash(rows) << SLOT_BITS | both };
    }
}
