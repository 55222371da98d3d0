use std::sync::OnceLock;

use mancala_rules::{MAX_PITS, Rules};

use super::{Row, Rows};

/// What sowing some number of seeds from some pit adds to the board.
#[derive(Clone, Copy, Default)]
struct Spread {
    /// Wraps, since it also takes the lifted seeds away.
    own: u64,
    rival: u64,
    /// The byte of the own row where the last seed falls, or zero if it falls elsewhere.
    landing: u64,
    /// Where that byte and the one across from it begin, in bits.
    landing_shift: u8,
    across_shift: u8,
    stored: u8,
    ends_in_store: bool,
}

/// Indexed by seeds, then by pit, which keeps the common sowings together in the cache.
type Spreads = [[Spread; MAX_PITS]; 128];

/// A sowing and its capture, before any ending rule is applied. Still from the mover's seat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sown {
    pub rows: Rows,
    /// The seeds that reached the mover's store, captured ones included.
    pub banked: u8,
    pub captured: u8,
    pub ends_in_store: bool,
}

/// Sows under one rule set on one size of board.
#[derive(Clone, Copy)]
pub(crate) struct Sower {
    pub rules: Rules,
    pub pits: usize,
    spreads: &'static Spreads,
}

impl Sower {
    pub fn new(rules: Rules, pits: usize) -> Sower {
        static SPREADS: [OnceLock<Box<Spreads>>; MAX_PITS] = [const { OnceLock::new() }; MAX_PITS];
        Sower { rules, pits, spreads: SPREADS[pits - 1].get_or_init(|| spreads(pits)) }
    }

    /// Sows the own pit at `index`, which must hold seeds.
    #[inline(always)]
    pub fn sow(&self, rows: Rows, index: usize) -> Sown {
        let spread = &self.spreads[usize::from(rows.own.pit(index) & 127)][index % MAX_PITS];
        let mut own = rows.own.0.wrapping_add(spread.own);
        let mut rival = rows.rival.0 + spread.rival;
        let across = (rival >> spread.across_shift) as u8;
        let captures = (own & spread.landing == 1 << spread.landing_shift)
            & ((across != 0) | self.rules.captures_empty());
        // Without a branch, since captures are too irregular to predict.
        let mask = u64::from(captures).wrapping_neg();
        own &= !(spread.landing & mask);
        rival &= !((0xff << spread.across_shift) & mask);
        let captured = (across + 1) & mask as u8;
        Sown {
            rows: Rows { own: Row(own), rival: Row(rival) },
            banked: spread.stored + captured,
            captured,
            ends_in_store: spread.ends_in_store,
        }
    }
}

fn spreads(pits: usize) -> Box<Spreads> {
    let mut table = Box::new([[Spread::default(); MAX_PITS]; 128]);
    for from in 0..pits {
        let mut spread = Spread::default();
        for seeds in 1..table.len() {
            let place = (from + seeds) % (2 * pits + 1);
            spread.own = spread.own.wrapping_sub(1 << (8 * from));
            spread.landing = 0;
            spread.ends_in_store = place == pits;
            if place < pits {
                spread.landing_shift = 8 * place as u8;
                spread.across_shift = 8 * (pits - 1 - place) as u8;
                spread.landing = 0xff << spread.landing_shift;
                spread.own = spread.own.wrapping_add(1 << spread.landing_shift);
            } else if place == pits {
                spread.stored += 1;
            } else {
                spread.rival += 1 << (8 * (place - pits - 1));
            }
            table[seeds][from] = spread;
        }
    }
    table
}
