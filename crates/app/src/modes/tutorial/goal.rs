use mancala_rules::{Motion, Pit, Place, VariantGame};

/// What a lesson's move must do.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Any,
    /// End in the rival's row.
    Cross,
    StopInOwnRow,
    MoveAgain,
    Relay,
    Take,
    TakeSeveral,
    /// Make a tuzdyk.
    Claim,
    /// Add to the store in any way.
    Score,
    /// Leave the rival nothing to sow, so that they are skipped.
    Starve,
    WinNow,
}

impl Goal {
    /// Whether `pit` meets it as the first move of `game`.
    pub(super) fn is_met(self, mut game: VariantGame, pit: Pit) -> bool {
        let Ok((made, steps)) = game.play_motions(pit) else { return false };
        let side = made.side;
        match self {
            Goal::Any => true,
            Goal::Cross => made.landing.owner() != side,
            Goal::StopInOwnRow => matches!(made.landing, Place::Pit(row, _) if row == side),
            Goal::MoveAgain => made.free_turn,
            Goal::Relay => steps.iter().any(|step| matches!(step, Motion::Relay { .. })),
            Goal::Take => made.captured > 0,
            Goal::TakeSeveral => made.takes.len() > 1,
            Goal::Claim => steps.iter().any(|step| matches!(step, Motion::Claim { .. })),
            Goal::Score => made.position.store(side) > game.start().store(side),
            Goal::Starve => steps.contains(&Motion::Skip { side: !side }),
            Goal::WinNow => made.end.is_some() && made.position.margin(side) > 0,
        }
    }
}
