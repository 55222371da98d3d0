use mancala_rules::Outcome;

/// One seed, in the units of a score.
pub(crate) const SEED: i32 = 64;
/// Added for a store that holds the majority. No estimate comes near half of it.
pub(super) const DECIDED: i32 = 1024 * SEED;
/// Beyond every score.
pub(super) const UNBOUNDED: i32 = 4 * DECIDED;

/// How good a position is for one player; the greater the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(super) i32);

impl Score {
    /// An expected lead, in [`SEED`]s, from another search.
    pub fn estimated(lead: i32) -> Score {
        Score(lead)
    }

    /// A win or a loss that the search saw to be forced. It never reports a tie.
    pub fn outcome(self) -> Option<Outcome> {
        (self.0.abs() > DECIDED / 2).then(|| Outcome::from_margin(self.0))
    }

    /// The expected lead, in [`SEED`]s.
    pub fn lead(self) -> i32 {
        self.0 - self.outcome().map_or(0, |_| DECIDED * self.0.signum())
    }
}

/// The score of a finished game.
#[inline(always)]
pub(super) fn of_ending(margin: i32) -> i32 {
    margin * SEED + margin.signum() * DECIDED
}

/// What the own store and the rival's are worth, where `half` is half of all seeds. A game may go
/// on past a majority, and so does the score, so that Pepper keeps playing for the margin.
#[inline(always)]
pub(super) fn of_stores([own, rival]: [u8; 2], half: u8) -> i32 {
    DECIDED * (i32::from(own > half) - i32::from(rival > half))
        + SEED * (i32::from(own) - i32::from(rival))
}
