//! What Master asks of her solver besides proofs.

use mancala_rules::{Pit, Position, Rules};

use super::{Limit, Solver, guide::UNIT, likeliest::likeliest, question::Question};
use crate::{Choice, packed::Packed};

/// The dearest guess of the guide's at which a proof is worth trying.
const WITHIN_REACH: i32 = 15 * UNIT;

/// Whether the mover can win, unless the stores already say.
fn can_win(position: &Position) -> Option<Question> {
    let mover = position.turn()?;
    let need = i32::from(position.total_seeds() / 2 + 1) - i32::from(position.store(mover));
    let question = Question::new(Packed::new(position, mover).rows, need);
    (1..=question.seeds).contains(&need).then_some(question)
}

impl Solver {
    /// Builds the endgame table up to `seeds` now, so that no later call waits for it.
    pub(crate) fn warm(&mut self, rules: Rules, pits: usize, seeds: u8, limit: &Limit) {
        self.tables(rules, pits).grow_endgame(seeds, limit);
    }

    /// Forgets the searches, so that the next one does not depend on them. The endgame table stays.
    pub(crate) fn forget(&mut self) {
        if let Some(tables) = &mut self.tables {
            tables.forget();
        }
    }

    /// Whether the guide thinks that half a second might prove who wins.
    pub(crate) fn seems_within_reach(&mut self, rules: Rules, position: &Position) -> bool {
        can_win(position).is_none_or(|question| {
            let guess = self.tables(rules, position.pits()).guide.quickest_estimate(&question);
            (if guess.odds > 0 { guess.proof } else { guess.refutation }) <= WITHIN_REACH
        })
    }

    /// The pit likeliest to win, as far as can be seen before `limit` interrupts. `None` if the
    /// stores already say whether the mover wins.
    pub(crate) fn likeliest(
        &mut self,
        rules: Rules,
        position: &Position,
        limit: &Limit,
    ) -> Option<Choice> {
        let question = can_win(position)?;
        let tables = self.tables(rules, position.pits());
        let (index, depth) = likeliest(tables.sower, &tables.guide, &question, limit);
        Some(Choice { pit: Pit::from_index(index), depth })
    }
}
