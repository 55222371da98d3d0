//! What OGN and Toguz notation say of a move besides its pit: checked when read, and written.

use super::{RecordFault, dialect::Marks};
use crate::{Motion, Move, Pit, Place, Position, Side, Variant};

/// A move with the position that it was made in.
pub(super) struct Played<'a> {
    pub before: &'a Position,
    pub made: &'a Move,
}

impl Played<'_> {
    /// The last seed of Oware or Toguz Kumalak never falls in a store.
    fn landing(&self) -> Pit {
        match self.made.landing {
            Place::Pit(_, pit) => pit,
            Place::Store(_) => self.made.pit,
        }
    }

    fn store(&self) -> u8 {
        self.made.position.store(self.made.side)
    }

    fn gain(&self) -> u8 {
        self.store() - self.before.store(self.made.side)
    }

    fn claims(&self) -> bool {
        let row = !self.made.side;
        self.before.claimed(row) != self.made.position.claimed(row)
    }

    /// The mover's store in Toguz Kumalak, without the seeds that the game's end sweeps into it.
    fn store_before_sweep(&self) -> u8 {
        let Move { side, pit, captured, end, .. } = *self.made;
        if end.is_none() {
            return self.store();
        }
        let (_, motions) = Variant::Toguz.play_motions(self.before, pit).expect("it was played");
        let fallen = motions
            .into_iter()
            .filter(|motion| matches!(*motion, Motion::DropThrough { side: to, .. } if to == side));
        self.before.store(side) + captured + fallen.count() as u8
    }

    /// Aualé counts the mover's own row in the gain of a last move, and a person may not. Some
    /// programs count it even when a majority leaves it on the board.
    pub fn check_gain(&self, gain: u32) -> Result<(), RecordFault> {
        let Move { side, captured, end, position, .. } = *self.made;
        let with_row = self.gain() + end.map_or(0, |_| position.row_seeds(side));
        let agrees = [captured, with_row].map(u32::from).contains(&gain);
        if agrees { Ok(()) } else { Err(RecordFault::Gain { seeds: captured }) }
    }

    pub fn check_landing(&self, digit: u8) -> Result<(), RecordFault> {
        let (pit, landing) = (self.made.pit.number(), self.landing().number());
        if digit == landing { Ok(()) } else { Err(RecordFault::Landing { pit, landing }) }
    }

    /// `is_marked` says that this record has had marks, so that a tuzdyk must have its own.
    pub fn check_marks(&self, marks: Marks, is_marked: bool) -> Result<(), RecordFault> {
        let seeds = self.store_before_sweep();
        let is_store = |store| [seeds, self.store()].map(u32::from).contains(&store);
        if marks.claims && !self.claims() {
            Err(RecordFault::NoTuzdyk)
        } else if is_marked && !marks.claims && self.claims() {
            Err(RecordFault::UnmarkedTuzdyk)
        } else if !marks.store.is_none_or(is_store) {
            Err(RecordFault::Store { seeds })
        } else {
            Ok(())
        }
    }

    /// As `c+5`.
    pub fn as_ogn(&self) -> String {
        let first = if self.made.side == Side::South { b'A' } else { b'a' };
        let letter = char::from(first + self.made.pit.index() as u8);
        match self.gain() {
            0 => letter.into(),
            gain => format!("{letter}+{gain}"),
        }
    }

    /// As `76(10)` or `68X`.
    pub fn as_toguz(&self) -> String {
        let digits = format!("{}{}", self.made.pit, self.landing());
        if self.claims() {
            digits + "X"
        } else if self.made.captured > 0 {
            format!("{digits}({})", self.store_before_sweep())
        } else {
            digits
        }
    }
}
