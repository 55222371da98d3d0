use mancala_rules::{Board, Position, Rules, Setup, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::settings::Seeds;

/// A game as players choose it: all of its set-up but who opens, and how a deal falls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "game", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GameChoice {
    Classic { seeds: Seeds, empty_captures: bool },
    Rivals { board: Board },
    Oware,
    Toguz,
    Mangala,
    Avalanche { deal: bool },
    Congkak,
}

impl GameChoice {
    /// The variants that can be chosen.
    pub(crate) const VARIANTS: &[Variant] = &[
        Variant::Kalah(Rules::Kalah),
        Variant::Kalah(Rules::KalahEmpty),
        Variant::Kalah(Rules::Rivals),
        Variant::Mangala,
        Variant::Oware,
        Variant::Toguz,
        Variant::Avalanche,
        Variant::Congkak,
    ];

    /// The choice that can give `setup`, if any can.
    pub(crate) fn of(setup: &Setup) -> Option<GameChoice> {
        let start = setup.start();
        let choice = match setup.variant() {
            Variant::Kalah(Rules::Rivals) => GameChoice::Rivals { board: setup.board()? },
            Variant::Kalah(rules) => GameChoice::Classic {
                seeds: i64::from(start.row(Side::South)[0]).try_into().ok()?,
                empty_captures: rules == Rules::KalahEmpty,
            },
            Variant::Oware => GameChoice::Oware,
            Variant::Toguz => GameChoice::Toguz,
            Variant::Mangala => GameChoice::Mangala,
            Variant::Avalanche if setup.is_deal() => {
                return Some(GameChoice::Avalanche { deal: true });
            }
            Variant::Avalanche => GameChoice::Avalanche { deal: false },
            Variant::Congkak => GameChoice::Congkak,
            _ => return None,
        };
        (choice.setup(start.turn()?, 0) == *setup).then_some(choice)
    }

    /// `seed` picks the deal, if there is one.
    pub(crate) fn setup(self, first: Side, seed: u32) -> Setup {
        match self {
            GameChoice::Classic { seeds, empty_captures } => {
                let rules = if empty_captures { Rules::KalahEmpty } else { Rules::Kalah };
                let start = Position::start(&[seeds.into(); 6], first);
                let start = start.expect("six pits of five are few enough");
                Setup::new(rules, start).expect("a start is valid under all rules")
            }
            GameChoice::Rivals { board } => Setup::of_board(board, first),
            GameChoice::Oware => Setup::usual(Variant::Oware, first),
            GameChoice::Toguz => Setup::usual(Variant::Toguz, first),
            GameChoice::Mangala => Setup::usual(Variant::Mangala, first),
            GameChoice::Avalanche { deal: true } => Setup::deal(seed.into(), first),
            GameChoice::Avalanche { deal: false } => Setup::usual(Variant::Avalanche, first),
            GameChoice::Congkak => Setup::usual(Variant::Congkak, first),
        }
    }
}
