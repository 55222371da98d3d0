use std::hint::select_unpredictable;

use crate::packed::{Rows, Sower};

/// Can the mover get `need` of the `seeds` in play? The stores matter only through `need`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question {
    pub rows: Rows,
    pub seeds: i32,
    /// From one to `seeds`.
    pub need: i32,
}

/// Where a move takes a [`Question`].
pub enum Sequel {
    /// The mover gets this share; or at least this, if it meets the need.
    Share(i32),
    /// The need is met if the answer to `question` is `again`: yes when the same player moves
    /// again, and no when it is the rival who asks.
    Open { question: Question, again: bool },
}

impl Question {
    pub fn new(rows: Rows, need: i32) -> Question {
        Question { rows, seeds: rows.seeds().into(), need }
    }

    #[inline(always)]
    pub fn after(&self, sower: &Sower, pit: usize) -> Sequel {
        let sown = sower.sow(self.rows, pit);
        let banked = i32::from(sown.banked);
        if banked >= self.need {
            return Sequel::Share(banked);
        }
        let mut again = sown.ends_in_store;
        if sown.rows.own.is_empty() | sown.rows.rival.is_empty() {
            if !sower.rules.is_race() {
                return Sequel::Share(banked + i32::from(sower.swept(sown.rows)));
            }
            again = sown.rows.rival.is_empty();
        }
        let question = Question {
            rows: select_unpredictable(again, sown.rows, sown.rows.turned()),
            seeds: self.seeds - banked,
            need: select_unpredictable(again, self.need - banked, self.seeds - self.need + 1),
        };
        Sequel::Open { question, again }
    }
}
