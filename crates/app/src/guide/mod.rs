//! The guide's examples, played through the rules. Their words are the page's messages
//! `example-NAME`, and a test holds those to what happens here.

mod family;

use mancala_rules::{
    Board::{self, Kalaha, Sprint},
    Motion, Place,
    Rules::{self, Kalah, KalahEmpty, Rivals},
    Setup, Variant, VariantGame,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{released, view::BoardView};

type Played = (Rules, Option<Board>);

const CLASSIC: Played = (Kalah, None);
const EMPTY_CAPTURES: Played = (KalahEmpty, None);
const KALAHA: Played = (Rivals, Some(Kalaha));
const SPRINT: Played = (Rivals, Some(Sprint));

/// Each example's name, game, start, and the pits sown by whoever is to move.
const SCRIPTS: &[(&str, Played, &str, &[i64])] = &[
    ("set-up", CLASSIC, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[]),
    ("sowing", CLASSIC, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[5]),
    ("lap", CLASSIC, "1,2,2,3,1,10/2,3,4,2,3,1 7 7 s", &[6]),
    ("free-turn", CLASSIC, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", &[3, 6]),
    ("capture", CLASSIC, "4,2,5,0,4,1/2,4,6,3,1,4 6 6 s", &[2]),
    ("nothing-across", CLASSIC, "4,2,5,0,4,1/2,4,0,3,1,4 9 9 s", &[2]),
    ("empty-captures", EMPTY_CAPTURES, "4,2,5,0,4,1/2,4,0,3,1,4 9 9 s", &[2]),
    ("ending", CLASSIC, "0,0,0,0,0,1/1,0,2,0,1,0 25 18 s", &[6]),
    ("target", KALAHA, "2,0,0,1,2,1/1,0,1,3,0,1 21 15 s", &[1]),
    ("lone-pearl", SPRINT, "1,0,3,2/2,3,0,4 5 4 s", &[1]),
    ("skip", SPRINT, "2,1,0,3/0,2,0,0 8 8 s", &[2, 4]),
    ("tie", SPRINT, "0,0,0,1/0,0,0,0 11 12 s", &[4]),
    ("count", CLASSIC, "3,5,1,2,4,3/4,4,4,4,4,4 3 3 s", &[2]),
    ("nearest-first", CLASSIC, "2,4,1,3,2,1/4,3,5,2,4,3 7 7 s", &[6, 5, 6, 4, 6]),
    ("look-across", CLASSIC, "1,0,2,3,0,4/3,8,2,4,1,2 9 9 s", &[3]),
    ("plan", CLASSIC, "4,2,4,2,5,1/7,3,2,4,3,1 5 5 s", &[6, 4]),
    ("reply", CLASSIC, "2,3,8,1,4,2/4,1,1,0,4,2 8 8 s", &[1, 3]),
    ("hoard", CLASSIC, "3,1,0,0,0,4/0,0,0,0,0,1 20 19 s", &[2, 6]),
    ("one-lap", CLASSIC, "0,2,13,1,2,0/2,3,1,5,2,1 8 8 s", &[3]),
    ("over-a-lap", CLASSIC, "0,2,14,1,2,0/2,3,1,5,2,1 7 8 s", &[3]),
    ("bad-choices", CLASSIC, "1,0,0,2,0,3/0,0,0,0,0,5 16 21 s", &[1, 6]),
    ("watch-target", KALAHA, "1,4,0,2,1,0/1,0,0,1,0,0 16 22 s", &[5, 4]),
    ("feeding", CLASSIC, "2,1,3,2,1,7/0,0,1,0,0,0 15 16 s", &[6]),
    ("spoiling", CLASSIC, "2,4,1,3,2,1/4,3,5,2,4,3 7 7 s", &[4]),
    ("emptying", CLASSIC, "0,0,0,1,0,1/0,1,0,0,3,5 19 18 s", &[6, 4]),
    ("skipped-store", CLASSIC, "2,0,3,1,4,10/3,2,4,1,5,2 6 5 s", &[6]),
];

#[derive(Clone, Debug, Serialize, TS)]
pub struct Example {
    name: &'static str,
    rules: Variant,
    #[serde(rename = "layout")]
    board: Option<Board>,
    start: BoardView,
    moves: Vec<ExampleMove>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ExampleMove {
    from: Place,
    #[serde(serialize_with = "released::write_steps")]
    #[ts(as = "Vec<Motion>")]
    steps: Vec<Motion>,
    after: BoardView,
}

/// The examples of one game's chapter. With no game, or one of the Kalah family, those of the rest.
pub(crate) fn examples(variant: Option<Variant>) -> Vec<Example> {
    let examples: Option<_> = match variant.filter(|variant| variant.kalah().is_none()) {
        Some(rules) => family::scripts(rules)
            .iter()
            .map(|&(name, start, pits)| Example::play(name, rules, None, start, pits))
            .collect(),
        None => SCRIPTS
            .iter()
            .map(|&(name, (rules, board), start, pits)| {
                Example::play(name, rules.into(), board, start, pits)
            })
            .collect(),
    };
    examples.expect("a test plays every example")
}

impl Example {
    fn play(
        name: &'static str,
        rules: Variant,
        board: Option<Board>,
        start: &str,
        pits: &[i64],
    ) -> Option<Example> {
        let setup = Setup::new(rules, rules.parse(start).ok()?).ok()?;
        let setup = board.into_iter().try_fold(setup, Setup::with_board).ok()?;
        let mut game = VariantGame::new(setup);
        let mut moves = Vec::new();
        for &pit in pits {
            let (made, steps) = game.play_motions(rules.pit(pit).ok()?).ok()?;
            let from = Place::Pit(made.side, made.pit);
            moves.push(ExampleMove { from, steps, after: BoardView::of(&game) });
        }
        Some(Example { name, rules, board, start: BoardView::at_start(setup), moves })
    }
}
