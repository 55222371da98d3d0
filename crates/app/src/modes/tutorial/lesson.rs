use mancala_rules::{Board, Move, Pit, Rules, Setup, Variant, VariantGame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    Sow,
    FreeTurn,
    Capture,
    Win,
}

impl Lesson {
    pub(super) const ALL: [Lesson; 4] =
        [Lesson::Sow, Lesson::FreeTurn, Lesson::Capture, Lesson::Win];

    pub(super) fn game(self) -> VariantGame {
        let start = match self {
            Lesson::Sow => "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s",
            Lesson::FreeTurn => "2,6,1,3,5,3/4,4,4,4,4,4 2 2 s",
            Lesson::Capture => "1,3,5,4,0,5/3,7,2,3,4,1 5 5 s",
            Lesson::Win => "2,0,0,1,2,1/1,0,1,3,0,1 21 15 s",
        };
        let rivals = Variant::from(Rules::Rivals);
        let setup = rivals.parse(start).ok().and_then(|start| Setup::new(rivals, start).ok());
        let setup = setup.and_then(|setup| setup.with_board(Board::Kalaha).ok());
        VariantGame::new(setup.expect("a test plays every lesson"))
    }

    pub(super) fn is_met_by(self, made: &Move) -> bool {
        match self {
            Lesson::Sow => true,
            Lesson::FreeTurn => made.free_turn,
            Lesson::Capture => made.captured > 0,
            Lesson::Win => made.end.is_some() && made.position.margin(made.side) > 0,
        }
    }

    /// A pit that meets it.
    pub(super) fn answer(self) -> Option<Pit> {
        self.game().legal_moves().find(|made| self.is_met_by(made)).map(|made| made.pit)
    }
}
