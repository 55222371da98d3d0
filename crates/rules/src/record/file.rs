//! A whole text: its games, and its limits.

use super::{
    MAX_MOVES, MAX_RECORD_BYTES, MAX_RECORD_FILE_BYTES, MAX_RECORD_GAMES, RecordError, RecordFault,
    VariantRecord,
    dialect::Dialect,
    encoding::{decode, unify_lines},
    read::game,
    tokens::Tokens,
};
use crate::Variant;

/// The games that a reader takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// Those of the format's version 1.
    Kalah,
    Any,
}

impl Scope {
    pub(super) fn holds(self, variant: Variant) -> bool {
        super::version(variant) <= self.version()
    }

    /// The newest `Version` that is read.
    pub(super) fn version(self) -> u32 {
        if self == Scope::Kalah { 1 } else { 2 }
    }

    pub(super) fn dialect(self) -> Dialect {
        if self == Scope::Kalah { Dialect::Pits } else { Dialect::Any }
    }

    pub fn read(self, bytes: &[u8]) -> Result<VariantRecord, RecordError> {
        within(bytes.len(), MAX_RECORD_BYTES, RecordFault::TooLarge)?;
        self.only_game(&decode(bytes))
    }

    pub fn parse(self, text: &str) -> Result<VariantRecord, RecordError> {
        within(text.len(), MAX_RECORD_BYTES, RecordFault::TooLarge)?;
        self.only_game(text)
    }

    fn only_game(self, text: &str) -> Result<VariantRecord, RecordError> {
        let text = unify_lines(text);
        let mut tokens = Tokens::new(&text, self.dialect());
        let (record, _) = game(&mut tokens, self, None)?;
        let is_last = tokens.peek().is_none();
        if is_last { Ok(record) } else { Err(tokens.fault(RecordFault::AfterMoves)) }
    }
}

pub(super) fn read_all(bytes: &[u8]) -> Result<Vec<VariantRecord>, RecordError> {
    within(bytes.len(), MAX_RECORD_FILE_BYTES, RecordFault::FileTooLarge)?;
    let text = unify_lines(&decode(bytes));
    let mut tokens = Tokens::new(&text, Dialect::Any);
    let (mut records, mut had_tags, mut moves) = (Vec::new(), false, 0);
    loop {
        let beginning = tokens.clone();
        let read = game(&mut tokens, Scope::Any, records.last().map(|last| (last, had_tags)));
        if beginning.rest().len() - tokens.rest().len() > MAX_RECORD_BYTES {
            return Err(beginning.fault(RecordFault::TooLarge));
        }
        let (record, has_tags) = read?;
        (had_tags, moves) = (had_tags || has_tags, moves + record.game.moves().len());
        if moves > MAX_MOVES {
            return Err(beginning.fault(RecordFault::TooManyMoves));
        }
        records.push(record);
        if tokens.peek().is_none() {
            return Ok(records);
        } else if records.len() == MAX_RECORD_GAMES {
            return Err(tokens.fault(RecordFault::TooManyGames));
        }
    }
}

fn within(length: usize, limit: usize, fault: RecordFault) -> Result<(), RecordError> {
    if length > limit { Err(fault.into()) } else { Ok(()) }
}
