//! Randomness from the operating system.

use mancala_protocol::InviteCode;

fn number() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

/// Positive and below 2⁵³.
pub fn id() -> i64 {
    (number() >> 11).max(1) as i64
}

/// For a small `limit`, whose bias in 64 bits is then too slight to matter.
pub fn below(limit: usize) -> usize {
    (number() % limit as u64) as usize
}

/// Its bias in 64 bits is too slight to matter.
pub fn code() -> InviteCode {
    InviteCode::from_number(number())
}

/// Five random bits a character.
pub fn text(characters: usize) -> String {
    let mut bytes = vec![0; characters];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    spell(&bytes)
}

/// Five bits of each byte, in an alphabet without I, L, O and U.
pub fn spell(bytes: &[u8]) -> String {
    const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}
