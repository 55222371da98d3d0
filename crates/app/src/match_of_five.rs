//! A match as Mangala is played: five games at 1, ½ or 0 points, with the opener alternating.

use mancala_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{contest::Contest, view::Pair};

const GAMES: usize = 5;

/// The games of a match before the one on the board. That one is scored as it stands, so undo
/// takes its points back, and no ending can be scored twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub(crate) struct Match {
    /// Who opened the first game.
    opener: Side,
    /// South's results, oldest first.
    earlier: Vec<Outcome>,
}

#[derive(Deserialize)]
struct Stored {
    opener: Side,
    earlier: Vec<Outcome>,
}

/// How a match stands, with the game on the board counted if it is over.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchScore {
    /// The number of the game on the board, from 1.
    game: usize,
    games: usize,
    /// Two for a win, and one for a tie.
    half_points: Pair<usize>,
    /// Who can no longer be caught. The games that are left are played all the same.
    winner: Option<Side>,
    /// Every game has been played. With no winner, the match is tied.
    over: bool,
}

impl Match {
    pub fn new(opener: Side) -> Match {
        Match { opener, earlier: Vec::new() }
    }

    /// Who opens the game that the match has come to.
    pub fn first(&self) -> Side {
        if self.earlier.len().is_multiple_of(2) { self.opener } else { !self.opener }
    }

    /// The match for another game after `last`: the next if its ending has been shown, and
    /// otherwise the same game again. `None` if there is no score to carry over.
    pub fn after(&self, last: &Contest) -> Option<Match> {
        let mut next = self.clone();
        next.earlier.extend(outcome(last).filter(|_| !last.has_unseen_ending()));
        (1..GAMES).contains(&next.earlier.len()).then_some(next)
    }

    /// Whether it has a score that replacing it would lose.
    pub fn is_in_progress(&self, present: &Contest) -> bool {
        (1..GAMES).contains(&self.results(present).count())
    }

    pub fn score(&self, present: &Contest) -> MatchScore {
        let half_points = |side| -> usize {
            let own = self.results(present).map(|it| if side == Side::South { it } else { -it });
            own.map(|it| usize::from(it >= Outcome::Tie) + usize::from(it == Outcome::Win)).sum()
        };
        let left = GAMES - self.results(present).count();
        let is_out_of_reach = |&side: &Side| half_points(side) > half_points(!side) + 2 * left;
        MatchScore {
            game: self.earlier.len() + 1,
            games: GAMES,
            half_points: Pair::from_fn(half_points),
            winner: Side::BOTH.into_iter().find(is_out_of_reach),
            over: left == 0,
        }
    }

    fn results(&self, present: &Contest) -> impl Iterator<Item = Outcome> {
        self.earlier.iter().copied().chain(outcome(present))
    }
}

fn outcome(contest: &Contest) -> Option<Outcome> {
    contest.game().position().outcome(Side::South)
}

impl TryFrom<Stored> for Match {
    type Error = String;

    fn try_from(Stored { opener, earlier }: Stored) -> Result<Match, String> {
        if earlier.len() < GAMES {
            Ok(Match { opener, earlier })
        } else {
            Err(format!("a match has {GAMES} games, not {}", earlier.len() + 1))
        }
    }
}
