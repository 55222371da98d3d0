use std::{fmt::Debug, iter};

use mancala_rules::{Pit, Position, Side, Variant, VariantGame};

use super::network::Network;
use crate::packed::Rows;

/// A position of a race in which the players take turns, seen from the mover's seat.
///
/// It holds the difference of the stores and not the stores, since a majority is a lead of more
/// than the seeds in play.
pub trait Board: Copy + Eq + Debug {
    const VARIANT: Variant;
    const PITS: usize;
    /// The most seeds in play that the network knows.
    const SEEDS: u8;
    /// How many inputs the network has.
    const INPUTS: usize;

    /// The shipped network, which is read when it is first needed.
    fn network() -> &'static Network;

    /// `position` must have [`Board::PITS`] a side.
    fn new(position: &Position, seat: Side) -> Self;

    /// The mover's store minus the rival's.
    fn margin(&self) -> i32;

    /// The same pits, with other stores.
    #[cfg(feature = "tools")]
    fn with_margin(self, margin: i32) -> Self;

    /// The seeds in the mover's row and in the rival's.
    fn row_seeds(&self) -> [i32; 2];

    fn legal(&self) -> Pits;

    /// The position after the legal pit at `index`, seen from the other seat.
    fn play(&self, index: usize) -> Self;

    /// A hash of the whole board, the same on every processor.
    fn key(&self) -> u64;

    /// The network's inputs that are on. They say nothing of the stores.
    fn inputs(&self) -> impl AsRef<[u16]>;

    /// The rows, in a game that has an endgame table.
    fn endgame_rows(&self) -> Option<Rows> {
        None
    }

    fn pit(index: usize) -> Pit {
        Self::VARIANT.pit(index as i64 + 1).expect("the board has the pit")
    }

    fn fits(variant: Variant, position: &Position) -> bool {
        variant == Self::VARIANT
            && position.pits() == Self::PITS
            && position.seeds_in_play() <= Self::SEEDS
    }

    /// `None` if the game is over or does not [fit](Board::fits).
    fn at(variant: Variant, position: &Position) -> Option<Self> {
        let mover = position.turn().filter(|_| Self::fits(variant, position))?;
        Some(Self::new(position, mover))
    }

    /// The same for the position now in `game`.
    fn of(game: &VariantGame) -> Option<Self> {
        Self::at(game.variant(), game.position())
    }

    /// The positions of `game` that could come back, oldest first, without the one now.
    fn earlier(game: &VariantGame) -> Vec<Self> {
        let in_play = game.position().seeds_in_play();
        let positions = (0..game.moves().len()).map(|moves| game.position_after(moves));
        let recent = positions.filter(|position| position.seeds_in_play() == in_play);
        recent.filter_map(|position| Some(Self::new(position, position.turn()?))).collect()
    }

    #[inline(always)]
    fn seeds_in_play(&self) -> i32 {
        let [own, rival] = self.row_seeds();
        own + rival
    }

    /// The margin once each player has taken their own row.
    #[inline(always)]
    fn swept(&self) -> i32 {
        let [own, rival] = self.row_seeds();
        self.margin() + own - rival
    }

    /// The mover's final margin, if a majority or the want of a move has ended the game.
    #[inline(always)]
    fn ending(&self) -> Option<i32> {
        if self.margin().abs() > self.seeds_in_play() {
            return Some(self.margin());
        }
        self.legal().is_empty().then(|| self.swept())
    }
}

/// The most pits a side on any [`Board`].
pub const WIDEST: usize = 9;

/// A set of one row's pits, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pits(pub u32);

impl Pits {
    /// The bytes of `flags` whose highest bit is set.
    #[inline(always)]
    pub fn flagged(flags: u64) -> Pits {
        let lowest_bits = (flags >> 7) & u64::from_le_bytes([1; 8]);
        Pits((lowest_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    /// In rising order.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(index)
        })
    }
}

/// A hash of `words`.
#[inline(always)]
pub fn hash<const N: usize>(words: [u64; N]) -> u64 {
    let stir = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ (product >> 32)
    };
    words.into_iter().fold(1, stir).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// Numbers a pit's seeds from 0 to `kinds - 1`. Beyond that a pit counts as one of whole laps fewer,
/// which ends in the same place.
pub const fn pit_inputs(kinds: usize, lap: usize) -> [u8; 256] {
    let (mut inputs, mut seeds) = ([0; 256], 0);
    while seeds < inputs.len() {
        inputs[seeds] = if seeds < kinds { seeds as u8 } else { inputs[seeds - lap] };
        seeds += 1;
    }
    inputs
}
