use std::fmt;

use serde::Serialize;

/// A share of the games, from 0 to 1, and its 95% Wilson interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Share {
    share: f64,
    low: f64,
    high: f64,
}

impl Share {
    /// Ties that count half only lower the variance, so a score's interval errs on the wide side.
    pub fn new(points: f64, games: u32) -> Share {
        const Z: f64 = 1.959_964;
        let games = f64::from(games);
        let share = points / games;
        let scale = 1.0 + Z * Z / games;
        let centre = (share + Z * Z / (2.0 * games)) / scale;
        let reach = Z * ((share * (1.0 - share) + Z * Z / (4.0 * games)) / games).sqrt() / scale;
        Share {
            share,
            low: (centre - reach).clamp(0.0, share),
            high: (centre + reach).clamp(share, 1.0),
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, low, high] = [self.share, self.low, self.high].map(|share| share * 100.0);
        write!(f, "{share:5.1}%  ({low:.1} to {high:.1})")
    }
}
