use mancala_rules::{MAX_HANDICAP, Setup, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// So many of North's seeds begin in South's store, or of South's in North's if it is negative. The
/// seeds in all, and so the number that wins, stay as they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(try_from = "i64")]
pub struct Handicap(i8);

impl Handicap {
    pub(crate) fn is_none(&self) -> bool {
        self.0 == 0
    }

    /// `setup` must be a game's start. The seeds are taken one to a pit, from pit 1 on.
    pub(crate) fn given_in(self, setup: Setup) -> Setup {
        let (variant, start) = (setup.variant(), setup.start());
        let taker = if self.0 > 0 { Side::South } else { Side::North };
        let mut rows = Side::BOTH.map(|side| start.row(side).to_vec());
        let mut stores = Side::BOTH.map(|side| start.store(side));
        let (row, mut left) = (&mut rows[(!taker).index()], self.0.unsigned_abs());
        for pit in (0..row.len()).cycle().take(row.len() * usize::from(left)) {
            if left > 0 && row[pit] > 0 {
                (row[pit], left) = (row[pit] - 1, left - 1);
                stores[taker.index()] += 1;
            }
        }
        let start = variant.position([&rows[0], &rows[1]], stores, start.turn()).ok();
        let given = start.and_then(|start| setup.with_start(start).ok());
        given.expect("every row begins with more seeds than a handicap takes")
    }
}

impl TryFrom<i64> for Handicap {
    type Error = String;

    fn try_from(seeds: i64) -> Result<Handicap, String> {
        match seeds.unsigned_abs() <= MAX_HANDICAP.into() {
            true => Ok(Handicap(seeds as i8)),
            false => {
                Err(format!("a handicap is at most {MAX_HANDICAP} seeds either way, not {seeds}"))
            }
        }
    }
}
