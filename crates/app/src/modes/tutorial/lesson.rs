use mancala_rules::{Board, Pit, Rules, Setup, Variant, VariantGame};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use super::goal::Goal;

pub(super) const RIVALS: Variant = Variant::Kalah(Rules::Rivals);
const CLASSIC: Variant = Variant::Kalah(Rules::Kalah);

/// Each game's lessons, in the order that they are taught. Those of Rivals have no prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    Sow,
    FreeTurn,
    Capture,
    Win,
    ClassicSow,
    ClassicFreeTurn,
    ClassicCapture,
    ClassicEnd,
    ClassicWin,
    OwareSow,
    OwareCapture,
    OwareChain,
    OwareFeed,
    OwareSlam,
    ToguzSow,
    ToguzEven,
    ToguzTuzdyk,
    ToguzCollect,
    ToguzAtsyrau,
    MangalaSow,
    MangalaFreeTurn,
    MangalaEven,
    MangalaEmpty,
    MangalaWin,
    AvalancheRelay,
    AvalancheStop,
    AvalancheStore,
    AvalancheWin,
    CongkakRelay,
    CongkakStore,
    CongkakCapture,
    CongkakSkip,
}

impl Lesson {
    /// Its rules, what its move must do, and its position.
    #[rustfmt::skip]
    fn script(self) -> (Variant, Goal, &'static str) {
        use {Goal::*, Lesson::*, Variant::*};
        match self {
            Sow => (RIVALS, Any, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s"),
            FreeTurn => (RIVALS, MoveAgain, "2,6,1,3,5,3/4,4,4,4,4,4 2 2 s"),
            Capture => (RIVALS, Take, "1,3,5,4,0,5/3,7,2,3,4,1 5 5 s"),
            Win => (RIVALS, WinNow, "2,0,0,1,2,1/1,0,1,3,0,1 21 15 s"),
            ClassicSow => (CLASSIC, Any, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s"),
            ClassicFreeTurn => (CLASSIC, MoveAgain, "2,6,1,3,5,3/4,4,4,4,4,4 2 2 s"),
            ClassicCapture => (CLASSIC, Take, "1,3,5,4,0,5/3,7,2,3,4,1 5 5 s"),
            ClassicEnd => (CLASSIC, WinNow, "0,0,0,0,0,1/0,2,0,1,0,2 25 17 s"),
            ClassicWin => (CLASSIC, WinNow, "2,0,0,3,1,4/0,0,0,2,0,0 16 20 s"),
            OwareSow => (Oware, Cross, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s"),
            OwareCapture => (Oware, Take, "2,5,1,4,4,1/4,3,1,5,0,4 7 7 s"),
            OwareChain => (Oware, TakeSeveral, "3,1,5,0,2,4/4,1,2,1,5,3 9 8 s"),
            OwareFeed => (Oware, Cross, "2,1,5,1,1,0/0,0,0,0,0,0 19 19 s"),
            OwareSlam => (Oware, WinNow, "1,0,3,0,2,2/1,2,0,0,0,0 23 14 s"),
            ToguzSow => (Toguz, Any, "4,7,5,3,6,8,4,5,3/10,8,12,6,10,4,8,12,10 18 19 s"),
            ToguzEven => (Toguz, Take, "4,3,6,2,0,5,1,5,2/10,8,11,6,12,4,8,13,10 26 26 s"),
            ToguzTuzdyk => (Toguz, Claim, "5,1,4,3,0,2,6,3,10/10,8,2,6,12,4,8,12,2 32 32 s"),
            ToguzCollect => (Toguz, Score, "5,1,4,3,0,2,1,3,6/10,8,x,6,12,4,8,12,3 38 36 s"),
            ToguzAtsyrau => (Toguz, WinNow, "3,0,4,1,2,0,2,1,2/3,0,0,0,0,0,0,0,0 70 74 s"),
            MangalaSow => (Mangala, Any, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s"),
            MangalaFreeTurn => (Mangala, MoveAgain, "2,3,1,4,2,3/4,4,6,2,4,4 5 4 s"),
            MangalaEven => (Mangala, Take, "2,3,1,2,5,3/4,5,6,2,4,3 4 4 s"),
            MangalaEmpty => (Mangala, Take, "2,3,3,0,2,3/4,4,6,2,4,4 6 5 s"),
            MangalaWin => (Mangala, WinNow, "0,0,0,0,0,1/3,0,2,4,0,1 17 20 s"),
            AvalancheRelay => (Avalanche, Relay, "1,0,2,0,3,0/0,4,0,5,3,4 13 13 s"),
            AvalancheStop => (Avalanche, StopInOwnRow, "2,5,0,0,2,1/3,0,2,6,1,4 11 11 s"),
            AvalancheStore => (Avalanche, MoveAgain, "1,0,2,0,1,0/3,0,2,6,1,4 14 14 s"),
            AvalancheWin => (Avalanche, WinNow, "0,0,0,0,1,1/0,2,0,1,0,2 24 17 s"),
            CongkakRelay => (Congkak, Relay, "1,0,2,0,4,0,0/0,4,6,5,7,0,0 35 34 s"),
            CongkakStore => (Congkak, MoveAgain, "1,0,2,0,2,0,0/0,4,6,5,7,0,8 32 31 s"),
            CongkakCapture => (Congkak, Take, "2,0,1,0,0,0,3/5,0,9,0,7,4,8 30 29 s"),
            CongkakSkip => (Congkak, Starve, "1,0,0,2,0,0,3/0,4,0,0,0,0,0 45 43 s"),
        }
    }

    /// The lessons that teach `variant`. Those of Classic serve both of its rules for captures.
    pub(super) fn course(variant: Variant) -> Vec<Lesson> {
        let taught = if variant.kalah() == Some(Rules::KalahEmpty) { CLASSIC } else { variant };
        Lesson::VARIANTS.iter().copied().filter(|lesson| lesson.variant() == taught).collect()
    }

    pub(super) fn variant(self) -> Variant {
        self.script().0
    }

    /// Which of its course it is, from 1.
    pub(super) fn number(self) -> usize {
        Lesson::course(self.variant()).iter().take_while(|&&lesson| lesson != self).count() + 1
    }

    pub(super) fn next(self) -> Option<Lesson> {
        Lesson::course(self.variant()).get(self.number()).copied()
    }

    pub(super) fn game(self) -> VariantGame {
        let (variant, _, start) = self.script();
        let setup = variant.parse(start).ok().and_then(|start| Setup::new(variant, start).ok());
        let setup = match variant {
            RIVALS => setup.and_then(|setup| setup.with_board(Board::Kalaha).ok()),
            _ => setup,
        };
        VariantGame::new(setup.expect("a test plays every lesson"))
    }

    pub(super) fn is_met_by(self, pit: Pit) -> bool {
        self.script().1.is_met(self.game(), pit)
    }

    /// A pit that meets it.
    pub(super) fn answer(self) -> Option<Pit> {
        self.game().legal_moves().map(|made| made.pit).find(|&pit| self.is_met_by(pit))
    }
}
