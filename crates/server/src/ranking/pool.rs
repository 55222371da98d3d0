use mancala_protocol::Terms;
use mancala_rules::{Board, Rules, Setup, Side, Variant};

use super::{RANKED, require_ranked};
use crate::error::Result;

/// What can be played for a rating. Each has its own queue, and its own advantage for the starter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pool {
    /// All of its boards share one rating.
    Rivals(Board),
    Game(Variant),
}

impl Pool {
    pub fn all() -> impl Iterator<Item = Pool> {
        Board::ALL.map(Pool::Rivals).into_iter().chain(RANKED.map(Pool::Game))
    }

    /// Refuses Rivals, which needs a board, and a game that is not ranked.
    pub fn game(variant: Variant) -> Result<Pool> {
        require_ranked(variant).map(|()| Pool::Game(variant))
    }

    /// Only these terms have a rating, stakes and rewards: a ranked game with a clock, unless its
    /// players want none.
    pub fn of(terms: &Terms) -> Option<Pool> {
        let variant = terms.setup.variant();
        let game = RANKED.contains(&variant).then_some(Pool::Game(variant));
        let pool = terms.setup.board().map(Pool::Rivals).or(game);
        pool.filter(|_| terms.clock.is_some() && !terms.unrated)
    }

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Pool::Rivals(board) => board.name(),
            Pool::Game(variant) => variant.name(),
        }
    }

    /// `None` for a game that only a later release ranks. That needs no new schema, so its nodes
    /// can run beside this one.
    pub fn named(name: &str) -> Option<Pool> {
        Pool::all().find(|pool| pool.name() == name)
    }

    pub fn variant(self) -> Variant {
        match self {
            Pool::Rivals(_) => Rules::Rivals.into(),
            Pool::Game(variant) => variant,
        }
    }

    pub fn board(self) -> Option<Board> {
        if let Pool::Rivals(board) = self { Some(board) } else { None }
    }

    pub fn setup(self) -> Setup {
        match self {
            Pool::Rivals(board) => Setup::of_board(board, Side::South),
            Pool::Game(variant) => Setup::usual(variant, Side::South),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_board_has_the_name_of_a_game() {
        Pool::all().for_each(|pool| assert_eq!(Pool::named(pool.name()), Some(pool)));
    }
}
