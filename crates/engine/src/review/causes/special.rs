use mancala_rules::{Pit, any_pit};
use serde::{Deserialize, Serialize};

/// Why a move was a fault, where the closed `Cause` has no word for it or a less exact one. A `run`
/// lists the pits sown, in order, and `otherwise` is the same count in the better line. A
/// turn is the move and, after a free turn, the best play that follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum SpecialCause {
    /// The move brings a position back, which ends the game.
    Repeats,
    /// The rival's next move brings a position back, which ends the game.
    AllowsRepetition {
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The better move ends the game by repetition, with a tie or a win.
    MissesRepetition {
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The move is a grand slam and takes nothing, where the better move captures.
    GrandSlam,
    /// Within the line, the rival makes a tuzdyk of the mover's `pit`.
    AllowsTuzdyk {
        #[serde(deserialize_with = "any_pit::deserialize")]
        pit: Pit,
    },
    /// Within the better line, the mover makes a tuzdyk of the rival's `pit`.
    MissesTuzdyk {
        #[serde(deserialize_with = "any_pit::deserialize")]
        pit: Pit,
    },
    /// The rival's row empties within the line, and the rival takes the mover's `seeds`: Mangala's
    /// ending.
    RivalRunsOut { seeds: u8 },
    /// In a game of relays, the turn banks `seeds`.
    BanksFewer { seeds: u8, otherwise: u8 },
    /// The move captures `seeds`, and the rival's answer captures the greater number `lost`.
    GreedyCapture { seeds: u8, lost: u8 },
    /// The rival's `pit` was already aimed at a capture, and still takes `seeds`.
    IgnoresThreat {
        seeds: u8,
        #[serde(deserialize_with = "any_pit::deserialize")]
        pit: Pit,
    },
    /// The turn earns `turns` free turns. The better `run` takes the same one later, and earns more.
    WrongOrder {
        turns: u8,
        otherwise: u8,
        #[serde(deserialize_with = "any_pit::list::deserialize")]
        run: Vec<Pit>,
    },
    /// The move overfills the mover's `pit`, which would have earned a free turn.
    SpoilsFreeTurn {
        #[serde(deserialize_with = "any_pit::deserialize")]
        pit: Pit,
    },
    /// The turn sows `seeds` into the rival's row.
    FeedsRival { seeds: u8, otherwise: u8 },
    /// The same, where the mover had twice the rival's seeds in play and could have kept them all.
    BreaksHoard { seeds: u8 },
    /// The mover's row is empty sooner than it need be, and the rival keeps the `seeds` left.
    EmptiesRow { seeds: u8 },
    /// Over the whole line, the rival captures `seeds`.
    LosesSeeds { seeds: u8, otherwise: u8 },
    /// Over the whole line, the mover captures only `seeds`.
    CapturesFewer { seeds: u8, otherwise: u8 },
    /// Over the whole line, the mover earns only `turns` free turns.
    EarnsFewerTurns { turns: u8, otherwise: u8 },
    /// Over the whole line, the rival earns `turns` free turns.
    GivesFreeTurns { turns: u8, otherwise: u8 },
    /// Over the whole line, the mover sows `seeds` into the rival's row.
    FeedsLater { seeds: u8, otherwise: u8 },
    /// Over the whole line, the rival need sow only `seeds` into the mover's row.
    LetsRivalHoard { seeds: u8, otherwise: u8 },
}

impl SpecialCause {
    /// Whether it is something that the better line has and the move's lacks. To name it may give
    /// the better move away.
    pub fn is_missed_chance(&self) -> bool {
        use SpecialCause::*;
        matches!(
            self,
            MissesRepetition { .. }
                | MissesTuzdyk { .. }
                | BanksFewer { .. }
                | WrongOrder { .. }
                | SpoilsFreeTurn { .. }
                | CapturesFewer { .. }
                | EarnsFewerTurns { .. }
                | LetsRivalHoard { .. }
        )
    }

    /// Whether its count is of the mover's whole turn.
    pub(in crate::review) fn counts_a_turn(&self) -> bool {
        use SpecialCause::*;
        matches!(
            self,
            FeedsRival { .. } | BreaksHoard { .. } | BanksFewer { .. } | WrongOrder { .. }
        )
    }

    /// Whether it hangs on the positions that came before.
    pub(in crate::review) fn needs_the_past(&self) -> bool {
        use SpecialCause::*;
        matches!(self, Repeats | AllowsRepetition { .. } | MissesRepetition { .. })
    }

    /// Whether it takes more than a turn and its answer to show.
    pub(in crate::review) fn comes_later(&self) -> bool {
        use SpecialCause::*;
        matches!(
            self,
            AllowsTuzdyk { .. }
                | MissesTuzdyk { .. }
                | RivalRunsOut { .. }
                | EmptiesRow { .. }
                | LosesSeeds { .. }
                | CapturesFewer { .. }
                | EarnsFewerTurns { .. }
                | GivesFreeTurns { .. }
                | FeedsLater { .. }
                | LetsRivalHoard { .. }
        )
    }
}
