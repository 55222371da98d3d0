use crate::{Position, Rules};

/// Counts the sequences of exactly `depth` sowings from `position`, to compare move makers.
pub fn perft(rules: Rules, position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_pits().count() as u64,
        _ => rules.sowings(position).map(|next| perft(rules, &next.position, depth - 1)).sum(),
    }
}
