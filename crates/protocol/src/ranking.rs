//! Quick match and ratings for the games beyond Rivals.

use mancala_rules::{Board, Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::{MatchSearch, Tier};

/// A player's rating in one game beyond Rivals. It has nothing to do with their others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameRating {
    /// Which game.
    pub rules: Variant,
    /// Glicko-2, from 1500.
    pub rating: i32,
    /// Too few recent games for the rating to be sure.
    pub provisional: bool,
    /// The rating's name.
    pub tier: Tier,
    /// Whether the player has finished a rated game of it.
    pub played: bool,
}

impl GameRating {
    /// A provisional `rating` in a game that has not been played.
    pub const fn new(rules: Variant, rating: i32) -> GameRating {
        GameRating { rules, rating, provisional: true, tier: Tier::of(rating), played: false }
    }
}

/// A quick match being looked for, in any game. The rival is always another account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameSearch {
    /// The game asked for.
    pub rules: Variant,
    /// The board asked for, in Rivals.
    pub board: Option<Board>,
    /// How long it has lasted.
    pub waited_seconds: u32,
    /// How far a rival's rating in that game may now differ; `None` once anyone will do.
    pub range: Option<u32>,
    /// After a few seconds, nobody else is looking for the same: say so. The search goes on.
    pub nobody_there: bool,
    /// Other boards of Rivals on which someone is waiting.
    pub other_boards: Vec<Board>,
    /// Other games beyond Rivals in which someone is waiting.
    pub other_games: Vec<Variant>,
}

impl GameSearch {
    /// A search that has just begun.
    pub const fn new(rules: Variant, board: Option<Board>) -> GameSearch {
        GameSearch {
            rules,
            board,
            waited_seconds: 0,
            range: None,
            nobody_there: false,
            other_boards: Vec::new(),
            other_games: Vec::new(),
        }
    }

    /// In version 1's form, if it is for Rivals.
    pub(crate) fn released(self) -> Option<MatchSearch> {
        let GameSearch { rules, board, waited_seconds, range, nobody_there, other_boards, .. } =
            self;
        let board = board.filter(|_| rules == Rules::Rivals.into())?;
        Some(MatchSearch { board, waited_seconds, range, nobody_there, other_boards })
    }
}

impl From<MatchSearch> for GameSearch {
    fn from(search: MatchSearch) -> GameSearch {
        let MatchSearch { board, waited_seconds, range, nobody_there, other_boards } = search;
        let new = GameSearch::new(Rules::Rivals.into(), Some(board));
        GameSearch { waited_seconds, range, nobody_there, other_boards, ..new }
    }
}
