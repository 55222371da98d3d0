//! Makes the moves of one token, in each notation.

use super::{Moves, opens_turn};
use crate::{
    Move, Side, Variant,
    record::{
        MAX_GAME_MOVES, RecordError, RecordFault, dialect::Marks, marks::Played, tokens::Token,
    },
};

impl Moves<'_> {
    pub(super) fn play(&mut self, digits: &str, token: &Token) -> Result<(), RecordError> {
        if self.game.variant() == Variant::Toguz {
            return self.play_toguz(digits, Marks::default(), token);
        }
        for (index, digit) in digits.bytes().enumerate() {
            if let Some(&Move { side, pit, position, .. }) = self.game.moves().last()
                && index > 0
                && position.turn() == Some(!side)
            {
                return Err(self.fault(RecordFault::TurnEnded { side, pit }, token));
            }
            self.sow(digit - b'0', token, |_| Ok(()))?;
        }
        Ok(())
    }

    /// Toguz Kumalak has no runs, so a second digit is the first one's check.
    pub(super) fn play_toguz(
        &mut self,
        digits: &str,
        marks: Marks,
        token: &Token,
    ) -> Result<(), RecordError> {
        // Were the two forms mixed, a move that was split would be played as two.
        if digits.len() > 2 || *self.digits.get_or_insert(digits.len()) != digits.len() {
            return Err(self.fault(RecordFault::ToguzDigits, token));
        }
        self.has_marks |= marks != Marks::default();
        let (digits, is_marked) = (digits.as_bytes(), self.has_marks);
        self.sow(digits[0] - b'0', token, |played| {
            digits.get(1).map_or(Ok(()), |landing| played.check_landing(landing - b'0'))?;
            played.check_marks(marks, is_marked)
        })
    }

    pub(super) fn play_letters(
        &mut self,
        letters: &str,
        gain: Option<u32>,
        token: &Token,
    ) -> Result<(), RecordError> {
        self.has_letters = true;
        for (index, letter) in letters.bytes().enumerate() {
            let row = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
            if self.game.position().turn() == Some(!row) {
                return Err(self.fault(RecordFault::WrongRow { side: !row }, token));
            }
            let gain = gain.filter(|_| index + 1 == letters.len());
            let check = |played: Played| gain.map_or(Ok(()), |gain| played.check_gain(gain));
            self.sow(letter.to_ascii_lowercase() - b'a' + 1, token, check)?;
        }
        Ok(())
    }

    /// Makes one move, which must then pass `check`.
    fn sow(
        &mut self,
        pit: u8,
        token: &Token,
        check: impl FnOnce(Played) -> Result<(), RecordFault>,
    ) -> Result<(), RecordError> {
        if self.made() == MAX_GAME_MOVES {
            return Err(self.fault(RecordFault::TooManyMoves, token));
        }
        let (before, sowing) = (*self.game.position(), Some(self.made() + 1));
        let made = (self.game.variant().pit(pit.into()))
            .map_err(|_| RecordFault::NoSuchPit { pit, pits: before.pits() })
            .and_then(|pit| Ok(self.game.play(pit)?))
            .and_then(|made| check(Played { before: &before, made: &made }).and(Ok(made)))
            .map_err(|fault| RecordError { sowing, ..fault.at(token.line, token.text) })?;
        self.turn += usize::from(opens_turn(&self.game, &made));
        Ok(())
    }
}
