use mancala_rules::{Position, Side};

/// SplitMix64. A saved seed must replay the same game after any upgrade, which the `rand`
/// crate's sampling does not promise.
pub(crate) struct Dice(u64);

impl Dice {
    /// Dice for one move. The position is mixed in, so that one seed serves a whole game, and
    /// from the mover's seat, so that mirrored positions play mirrored.
    pub(crate) fn new(seed: u64, position: &Position) -> Dice {
        let mover = position.turn().unwrap_or(Side::South);
        let mut dice = Dice(seed);
        for side in [mover, !mover] {
            for &seeds in position.row(side).iter().chain(&[position.store(side)]) {
                dice.0 = dice.roll() ^ u64::from(seeds);
            }
        }
        dice
    }

    /// Dice for work that is not a move.
    #[cfg(any(feature = "tools", test))]
    pub(crate) fn seeded(seed: u64) -> Dice {
        Dice(seed)
    }

    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 to `bound - 1`; 0 if `bound` is 0.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        (((self.roll() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// True in `percent` rolls of a hundred.
    pub(crate) fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Any one of `choices`, uniformly.
    pub(crate) fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let choices: Vec<T> = choices.into_iter().collect();
        let index = self.below(choices.len() as u32);
        choices.into_iter().nth(index as usize)
    }
}
