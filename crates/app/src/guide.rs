//! The guide's examples, played through the rules. Their words are the page's messages
//! `example-NAME`, and a test holds those to what happens here.

use mancala_rules::{
    Board, Game, Pit, Place, Position,
    Rules::{self, Kalah, KalahEmpty, Rivals},
    Step,
};
use serde::Serialize;
use ts_rs::TS;

use crate::view::{self, BoardView};

/// Each example's name, rules, start, and the pits sown by whoever is to move.
const SCRIPTS: &[(&str, Rules, &str, &[i64])] = &[
    ("set-up", Kalah, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[]),
    ("sowing", Kalah, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[5]),
    ("lap", Kalah, "1,2,2,3,1,10/2,3,4,2,3,1 7 7 s", &[6]),
    ("free-turn", Kalah, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[3, 6]),
    ("capture", Kalah, "4,2,5,0,4,1/2,4,6,3,1,4 6 6 s", &[2]),
    ("nothing-across", Kalah, "4,2,5,0,4,1/2,4,0,3,1,4 9 9 s", &[2]),
    ("empty-captures", KalahEmpty, "4,2,5,0,4,1/2,4,0,3,1,4 9 9 s", &[2]),
    ("ending", Kalah, "0,0,0,0,0,1/1,0,2,0,1,0 25 18 s", &[6]),
    ("target", Rivals, "2,0,0,1,2,1/1,0,1,3,0,1 21 15 s", &[1]),
    ("lone-pearl", Rivals, "1,0,3,2/2,3,0,4 5 4 s", &[1]),
    ("skip", Rivals, "2,1,0,3/0,2,0,0 8 8 s", &[2, 4]),
    ("tie", Rivals, "0,0,0,1/0,0,0,0 11 12 s", &[4]),
    ("count", Kalah, "3,5,1,2,4,3/4,4,4,4,4,4 3 3 s", &[2]),
    ("nearest-first", Kalah, "2,4,1,3,2,1/4,3,5,2,4,3 7 7 s", &[6, 5, 6, 4, 6]),
    ("look-across", Kalah, "1,0,2,3,0,4/3,8,2,4,1,2 9 9 s", &[3]),
    ("plan", Kalah, "4,2,4,2,5,1/7,3,2,4,3,1 5 5 s", &[6, 4]),
    ("reply", Kalah, "2,3,8,1,4,2/4,1,1,0,4,2 8 8 s", &[1, 3]),
    ("hoard", Kalah, "3,1,0,0,0,4/0,0,0,0,0,1 20 19 s", &[2, 6]),
    ("one-lap", Kalah, "0,2,13,1,2,0/2,3,1,5,2,1 8 8 s", &[3]),
    ("over-a-lap", Kalah, "0,2,14,1,2,0/2,3,1,5,2,1 7 8 s", &[3]),
    ("bad-choices", Kalah, "1,0,0,2,0,3/0,0,0,0,0,5 16 21 s", &[1, 6]),
    ("watch-target", Rivals, "1,4,0,2,1,0/1,0,0,1,0,0 16 22 s", &[5, 4]),
    ("feeding", Kalah, "2,1,3,2,1,7/0,0,1,0,0,0 15 16 s", &[6]),
    ("spoiling", Kalah, "2,4,1,3,2,1/4,3,5,2,4,3 7 7 s", &[4]),
    ("emptying", Kalah, "0,0,0,1,0,1/0,1,0,0,3,5 19 18 s", &[6, 4]),
    ("skipped-store", Kalah, "2,0,3,1,4,10/3,2,4,1,5,2 6 5 s", &[6]),
];

#[derive(Clone, Debug, Serialize, TS)]
pub struct Example {
    name: &'static str,
    rules: Rules,
    layout: Option<Board>,
    start: BoardView,
    moves: Vec<ExampleMove>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ExampleMove {
    from: Place,
    steps: Vec<Step>,
    after: BoardView,
}

pub(crate) fn examples() -> Vec<Example> {
    let play = |&(name, rules, start, pits)| {
        Example::play(name, rules, start, pits).expect("a test plays every example")
    };
    SCRIPTS.iter().map(play).collect()
}

impl Example {
    fn play(name: &'static str, rules: Rules, start: &str, pits: &[i64]) -> Option<Example> {
        let start = Position::parse(start, rules).ok()?;
        let mut position = start;
        let mut moves = Vec::new();
        for &pit in pits {
            let (sowing, steps) = rules.play_steps(&position, Pit::try_from(pit).ok()?).ok()?;
            position = sowing.position;
            let from = Place::Pit(sowing.side, sowing.pit);
            moves.push(ExampleMove { from, steps, after: BoardView::of(rules, &position) });
        }
        let layout = view::layout(&Game::new(rules, start));
        Some(Example { name, rules, layout, start: BoardView::of(rules, &start), moves })
    }
}
