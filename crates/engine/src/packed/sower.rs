use std::{hint::select_unpredictable, sync::OnceLock};

use mancala_rules::MAX_PITS;

use super::{Row, Rows, Solvable};

/// The pits of both rows are numbered together: the mover's from zero, and the rival's from here.
const RIVAL: usize = MAX_PITS;
const BOTH_ROWS: usize = 2 * MAX_PITS;

/// What sowing some number of seeds from some pit adds to the board.
#[derive(Clone, Copy, Default)]
struct Spread {
    /// These wrap, since they also take the lifted seeds away.
    own: u64,
    rival: u64,
    /// The byte of the own row where the last seed falls, or zero if it falls elsewhere.
    landing: u64,
    /// That byte with one seed in it. Never zero.
    lone: u64,
    /// Where the last pit sown and the one across from it begin in their rows, in bits.
    landing_shift: u8,
    across_shift: u8,
    /// The number of the last pit sown.
    last: u8,
    stored: u8,
    ends_in_store: bool,
    ends_in_rival_row: bool,
}

/// Indexed by seeds, then by pit.
type Spreads = [[Spread; BOTH_ROWS]; 128];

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
    pub rules: Solvable,
    pub pits: usize,
    /// The fewest seeds across that make a capture.
    least_prey: u8,
    spreads: &'static Spreads,
}

impl Sower {
    pub fn new(rules: impl Into<Solvable>, pits: usize) -> Sower {
        static SPREADS: [OnceLock<Box<Spreads>>; MAX_PITS] = [const { OnceLock::new() }; MAX_PITS];
        let spreads = SPREADS[pits - 1].get_or_init(|| spreads(pits));
        let rules: Solvable = rules.into();
        Sower { rules, pits, least_prey: u8::from(!rules.captures_empty()), spreads }
    }

    /// Sows the own pit at `index`, which must hold seeds.
    #[inline(always)]
    pub fn sow(&self, rows: Rows, index: usize) -> Sown {
        let lifted = self.lifted(rows.own.pit(index));
        match self.rules {
            Solvable::Kalah(_) => self.sow_and_capture(rows, self.spread(lifted, index)),
            Solvable::Mangala => {
                let spread = self.spread(lifted, index);
                take_even_pit(self.sow_and_capture(rows, spread), spread)
            }
            Solvable::Avalanche => self.sow_with_relays(rows, index),
        }
    }

    /// The seeds that a move takes from a pit that holds so many.
    #[inline(always)]
    pub fn lifted(&self, held: u8) -> u8 {
        if self.rules == Solvable::Mangala { held - u8::from(held > 1) } else { held }
    }

    /// What the owner of the own row gets of `rows` when an empty row ends the game.
    #[inline(always)]
    pub fn swept(&self, rows: Rows) -> u8 {
        if self.rules == Solvable::Mangala { rows.rival.seeds() } else { rows.own.seeds() }
    }

    #[inline(always)]
    fn spread(&self, seeds: u8, from: usize) -> &'static Spread {
        &self.spreads[usize::from(seeds & 127)][from % BOTH_ROWS]
    }

    #[inline(always)]
    fn sow_and_capture(&self, rows: Rows, spread: &Spread) -> Sown {
        let Rows { own: Row(mut own), rival: Row(mut rival) } = spread.onto(rows);
        let across = (rival >> spread.across_shift) as u8;
        // Without a branch, since captures are too irregular to predict.
        let is_lone = own & spread.landing == spread.lone;
        let captures = is_lone & (across >= self.least_prey);
        let captured = select_unpredictable(captures, across + 1, 0);
        (own, rival) = select_unpredictable(
            captures,
            (own ^ spread.lone, rival ^ u64::from(across) << spread.across_shift),
            (own, rival),
        );
        Sown {
            rows: Rows { own: Row(own), rival: Row(rival) },
            banked: spread.stored + captured,
            captured,
            ends_in_store: spread.ends_in_store,
        }
    }

    #[inline(never)]
    fn sow_with_relays(&self, mut rows: Rows, index: usize) -> Sown {
        let (mut spread, mut banked) = (self.spread(rows.own.pit(index), index), 0);
        loop {
            rows = spread.onto(rows);
            banked += spread.stored;
            let row = if spread.ends_in_rival_row { rows.rival } else { rows.own };
            let held = (row.0 >> spread.landing_shift) as u8;
            if spread.ends_in_store || held == 1 {
                return Sown { rows, banked, captured: 0, ends_in_store: spread.ends_in_store };
            }
            spread = self.spread(held, spread.last.into());
        }
    }
}

impl Spread {
    #[inline(always)]
    fn onto(&self, Rows { own, rival }: Rows) -> Rows {
        Rows {
            own: Row(own.0.wrapping_add(self.own)),
            rival: Row(rival.0.wrapping_add(self.rival)),
        }
    }

    fn add(&mut self, pit: usize, seeds: i64) {
        let row = if pit < RIVAL { &mut self.own } else { &mut self.rival };
        *row = row.wrapping_add_signed(seeds << (8 * (pit % RIVAL)));
    }
}

/// Mangala's capture in the rival's row.
#[inline(always)]
fn take_even_pit(mut sown: Sown, spread: &Spread) -> Sown {
    let held = (sown.rows.rival.0 >> spread.landing_shift) as u8;
    let taken = held * u8::from(spread.ends_in_rival_row & held.is_multiple_of(2));
    sown.rows.rival.0 -= u64::from(taken) << spread.landing_shift;
    Sown { banked: sown.banked + taken, captured: sown.captured + taken, ..sown }
}

fn spreads(pits: usize) -> Box<Spreads> {
    // The mover's pits, the store and the rival's pits.
    let lap: Vec<Option<usize>> =
        (0..pits).map(Some).chain([None]).chain((RIVAL..RIVAL + pits).map(Some)).collect();
    let mut table = Box::new([[Spread::default(); BOTH_ROWS]; 128]);
    for (place, &from) in lap.iter().enumerate() {
        let Some(from) = from else { continue };
        let mut spread = Spread { lone: 1, ..Spread::default() };
        for seeds in 1..table.len() {
            let to = lap[(place + seeds) % lap.len()];
            spread.add(from, -1);
            spread.ends_in_store = to.is_none();
            spread.ends_in_rival_row = to >= Some(RIVAL);
            spread.landing = to.filter(|&to| to < RIVAL).map_or(0, |to| 0xff << (8 * to));
            if let Some(to) = to {
                spread.add(to, 1);
                spread.last = to as u8;
                spread.landing_shift = 8 * (to % RIVAL) as u8;
                spread.lone = 1 << spread.landing_shift;
                spread.across_shift = 8 * (pits - 1 - to % RIVAL) as u8;
            } else {
                spread.stored += 1;
            }
            table[seeds][from] = spread;
        }
    }
    table
}
