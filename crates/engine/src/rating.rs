//! A player's rating, on the scale of Pepper's strengths.

use mancala_rules::Outcome;

use crate::Strength;

/// The natural logarithm of the odds that one strength has against the one below: about 62%.
const ODDS_A_STEP: f64 = 0.5;
/// What is left of a game's weight after each later one, so that the rating follows a learner.
const FADING: f64 = 0.95;
/// Before any game, a player is thought to be about here, give or take this much.
const FIRST_GUESS: f64 = 7.0;
const FIRST_DOUBT: f64 = 12.0;
/// The most that her strength moves from one game to the next.
const LONGEST_STRIDE: i32 = 3;

/// The strength at which a player would score half of the points.
///
/// ```
/// use mancala_engine::{Level, Rating, Strength};
/// use mancala_rules::Outcome;
///
/// let gentle = Strength::from(Level::Gentle);
/// let rating = Rating::of(&[(gentle, Outcome::Win)]).expect("a game has been played");
/// assert!(rating.next_strength() > gentle);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    value: f64,
    last: Strength,
}

impl Rating {
    /// Games further back than this have all but faded, and are not looked at.
    pub const GAMES: usize = 60;

    /// The rating after these games, the oldest first, or `None` if there are none. It is the mean
    /// of all that the player's strength could be, each weighed by how likely it makes the results.
    pub fn of(games: &[(Strength, Outcome)]) -> Option<Rating> {
        let &(last, _) = games.last()?;
        let (mut sum, mut total) = (0.0, 0.0);
        for guess in (0..=2 * (Strength::MAX.number() + 2)).map(|half| f64::from(half) / 2.0) {
            let recent = games.iter().rev().take(Rating::GAMES).zip(0..);
            let fit: f64 =
                recent.map(|(&game, age)| FADING.powi(age) * log_chance(guess, game)).sum();
            let weight = (fit - ((guess - FIRST_GUESS) / FIRST_DOUBT).powi(2) / 2.0).exp();
            (sum, total) = (sum + weight * guess, total + weight);
        }
        Some(Rating { value: sum / total, last })
    }

    /// In tenths of a strength.
    pub fn tenths(self) -> u16 {
        (self.value * 10.0).round() as u16
    }

    /// The strength for an even next game, as near as a stride from the last allows.
    pub fn next_strength(self) -> Strength {
        let last = i32::from(self.last.number());
        Strength::nearest(
            (self.value.round() as i32).clamp(last - LONGEST_STRIDE, last + LONGEST_STRIDE),
        )
    }
}

/// The logarithm of the chance of this result, for a player as strong as `guess`.
fn log_chance(guess: f64, (rival, outcome): (Strength, Outcome)) -> f64 {
    let odds = ODDS_A_STEP * (guess - f64::from(rival.number()));
    let (win, loss) = (-(-odds).exp().ln_1p(), -odds.exp().ln_1p());
    match outcome {
        Outcome::Win => win,
        Outcome::Tie => (win + loss) / 2.0,
        Outcome::Loss => loss,
    }
}
