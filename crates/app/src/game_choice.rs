use mancala_rules::{Board, Position, Rules, Setup, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::settings::Seeds;

/// A game as players choose it: all of its set-up but who opens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "game", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GameChoice {
    Classic { seeds: Seeds, empty_captures: bool },
    Rivals { board: Board },
}

impl GameChoice {
    /// The variants that can be chosen.
    pub(crate) const VARIANTS: &[Variant] = &[
        Variant::Kalah(Rules::Kalah),
        Variant::Kalah(Rules::KalahEmpty),
        Variant::Kalah(Rules::Rivals),
    ];

    /// The choice that gives `setup`, if any does.
    pub(crate) fn of(setup: &Setup) -> Option<GameChoice> {
        let start = setup.start();
        let choice = match setup.board() {
            Some(board) => GameChoice::Rivals { board },
            None => GameChoice::Classic {
                seeds: i64::from(start.row(Side::South)[0]).try_into().ok()?,
                empty_captures: setup.variant() == Rules::KalahEmpty.into(),
            },
        };
        (choice.setup(start.turn()?) == *setup).then_some(choice)
    }

    pub(crate) fn setup(self, first: Side) -> Setup {
        match self {
            GameChoice::Classic { seeds, empty_captures } => {
                let rules = if empty_captures { Rules::KalahEmpty } else { Rules::Kalah };
                let start = Position::start(&[seeds.into(); 6], first);
                let start = start.expect("six pits of five are few enough");
                Setup::new(rules, start).expect("a start is valid under all rules")
            }
            GameChoice::Rivals { board } => Setup::of_board(board, first),
        }
    }
}
