//! Tells the game from its first moves, where no tag names it: `76` is one move of Toguz Kumalak
//! and two of Kalah.

use super::{
    closing::Closing,
    dialect::Dialect,
    moves::Moves,
    tokens::{Kind, Token, Tokens},
};
use crate::{Rules, Setup, Side, Variant, VariantGame};

/// How many moves are looked at.
const ENOUGH: usize = 8;

/// What the first moves of a game look like.
pub(super) struct Opening<'a> {
    tokens: Tokens<'a>,
    /// With their turn numbers.
    moves: Vec<Token<'a>>,
}

impl<'a> Opening<'a> {
    pub fn new(tokens: &Tokens<'a>) -> Opening<'a> {
        Opening { tokens: tokens.clone(), moves: first_moves(tokens.clone()) }
    }

    fn written(&self) -> impl Iterator<Item = &Token<'a>> {
        self.moves.iter().filter(|token| !matches!(token.kind, Kind::Number { .. }))
    }

    pub fn is_empty(&self) -> bool {
        self.written().next().is_none()
    }

    pub fn has_letters(&self) -> bool {
        let first = self.written().nth(self.has_bare_numbers().into());
        first.is_some_and(|token| matches!(token.kind, Kind::Letters { .. }))
    }

    /// Whether turn numbers have no full stop, as in a table: `1  76  98`.
    pub fn has_bare_numbers(&self) -> bool {
        match &self.moves[..] {
            [Token { kind: Kind::Run(digits), .. }, next, ..] if digits == "1" => {
                is_pair(next) || matches!(next.kind, Kind::Letters { .. })
            }
            _ => false,
        }
    }

    /// Whether these are moves of Toguz Kumalak, with or without a slip, rather than of Classic.
    /// `is_expected` decides if they could as well be either.
    pub fn is_toguz(&self, is_expected: bool) -> bool {
        let bare = self.has_bare_numbers();
        if !self.written().nth(bare.into()).is_some_and(is_pair) {
            return false;
        }
        let as_kalah = first_moves(self.tokens.clone().in_dialect(Dialect::Pits));
        let kalah = reach(&as_kalah, Rules::Kalah.into(), false);
        let toguz = reach(&self.moves, Variant::Toguz, bare);
        let written: Vec<&Token> = self.written().collect();
        let is_marked = written.iter().enumerate().any(|(index, token)| {
            // `36 (25)` may be a variation, unless it is the right store.
            matches!(token.kind, Kind::Marked { .. })
                && (index < toguz || !token.text.contains(char::is_whitespace))
        });
        if bare {
            return is_marked || toguz > kalah.max(2);
        }
        let is_likely = is_expected || written.iter().any(|it| it.text.contains(['7', '8', '9']));
        let is_no_kalah = written.len() >= 4 && kalah < if is_expected { written.len() } else { 2 };
        let all_pairs = written.iter().all(|token| is_pair(token));
        toguz > kalah
            || (all_pairs && (is_marked || (is_likely && (toguz == kalah || is_no_kalah))))
    }
}

fn is_pair(token: &Token) -> bool {
    matches!(&token.kind, Kind::Run(digits) | Kind::Marked { digits, .. } if digits.len() == 2)
}

fn first_moves(mut tokens: Tokens<'_>) -> Vec<Token<'_>> {
    let (mut moves, mut written) = (Vec::new(), 0);
    while written < ENOUGH
        && moves.len() < 3 * ENOUGH
        && !matches!(tokens.closing(), Some((Closing::Result { .. }, _)))
        && (written == 0 || tokens.lines_before() < 2 || !tokens.rest().starts_with("1."))
        && let Some(Ok(token)) = tokens.next()
    {
        match token.kind {
            Kind::Comment(_) | Kind::Variation => continue,
            Kind::Tag { .. } | Kind::Label { .. } | Kind::Position => break,
            Kind::Number { .. } => {}
            Kind::Run(_) | Kind::Marked { .. } | Kind::Letters { .. } => written += 1,
        }
        moves.push(token);
    }
    moves
}

/// How many of `tokens`, turn numbers apart, can be played from the usual start of `variant`.
fn reach(tokens: &[Token], variant: Variant, bare_numbers: bool) -> usize {
    let game = VariantGame::new(Setup::usual(variant, Side::South));
    let mut moves = Moves::new(game, false, bare_numbers);
    let played = tokens.iter().take_while(|&token| moves.add(token.clone()).is_ok());
    played.filter(|token| !matches!(token.kind, Kind::Number { .. })).count()
}
