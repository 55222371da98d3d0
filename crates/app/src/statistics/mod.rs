mod merge;

use mancala_engine::Strength;
use mancala_rules::{Board, Outcome, Rules, Setup, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{contest::Contest, pepper_level::PepperLevel};

/// The player's results against Pepper: a tally for each game, board and strength that has been played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Statistics(Vec<Tally>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// Classic is one game, `kalah`, whatever its seeds and its capture rule.
    variant: Variant,
    board: Option<Board>,
    #[serde(flatten)]
    level: PepperLevel,
    played: u32,
    won: u32,
    tied: u32,
    lost: u32,
    /// Wins since the last tie or loss.
    streak: u32,
    best_streak: u32,
    /// The widest win, or 0 before the first.
    best_margin: u32,
    /// Wins without undo or hint.
    unaided_wins: u32,
}

impl Statistics {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn get(&self, setup: &Setup, strength: Strength) -> Option<&Tally> {
        self.0.iter().find(|tally| tally.key() == Tally::new(setup, strength).key())
    }

    /// Counts the ending that South stands at.
    pub(crate) fn count(&mut self, contest: &Contest, strength: Strength) {
        let (margin, aided) = (contest.game().position().margin(Side::South), contest.aided);
        let tally = self.entry(Tally::new(contest.game().setup(), strength));
        let raise = |count: &mut u32| *count = count.saturating_add(1);
        raise(&mut tally.played);
        match Outcome::from_margin(margin) {
            Outcome::Win => {
                raise(&mut tally.won);
                raise(&mut tally.streak);
                tally.best_streak = tally.best_streak.max(tally.streak);
                tally.best_margin = tally.best_margin.max(margin.unsigned_abs());
                if !aided {
                    raise(&mut tally.unaided_wins);
                }
            }
            Outcome::Tie => {
                raise(&mut tally.tied);
                tally.streak = 0;
            }
            Outcome::Loss => {
                raise(&mut tally.lost);
                tally.streak = 0;
            }
        }
    }

    fn entry(&mut self, blank: Tally) -> &mut Tally {
        let found = self.0.iter().position(|tally| tally.key() == blank.key());
        let index = found.unwrap_or_else(|| {
            self.0.push(blank);
            self.0.len() - 1
        });
        &mut self.0[index]
    }
}

impl Tally {
    fn new(setup: &Setup, strength: Strength) -> Tally {
        Tally {
            variant: counted_as(setup.variant()),
            board: setup.board(),
            level: strength.into(),
            played: 0,
            won: 0,
            tied: 0,
            lost: 0,
            streak: 0,
            best_streak: 0,
            best_margin: 0,
            unaided_wins: 0,
        }
    }

    fn key(&self) -> (Variant, Option<Board>, PepperLevel) {
        (self.variant, self.board, self.level)
    }
}

/// Classic is one game, whatever its capture rule.
pub(crate) fn counted_as(variant: Variant) -> Variant {
    if variant == Rules::KalahEmpty.into() { Rules::Kalah.into() } else { variant }
}
