use super::{EndReason, Step};
use crate::{IllegalMove, Motion, Move, Pit, Place, Position, Rules, Side, turn};

/// One move under [`Rules`], and what came of it. [`Move`] serves every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sowing {
    /// Who moved.
    pub side: Side,
    /// The pit lifted.
    pub pit: Pit,
    /// Where the last seed fell.
    pub landing: Place,
    /// The last seed fell in the store, and the mover moves again.
    pub free_turn: bool,
    /// The seeds captured, the landing seed included; 0 without a capture.
    pub captured: u8,
    /// Why this move ended the game, if it did.
    pub end: Option<EndReason>,
    /// The position afterwards.
    pub position: Position,
}

impl Sowing {
    #[inline]
    pub(super) fn of(made: Move) -> Sowing {
        let Move { side, pit, landing, free_turn, captured, end, position, .. } = made;
        Sowing { side, pit, landing, free_turn, captured, end: end.map(EndReason::of), position }
    }
}

impl Rules {
    /// Sows the mover's `pit`.
    pub fn play(self, position: &Position, pit: Pit) -> Result<Sowing, IllegalMove> {
        self.sowing(position, pit, None)
    }

    /// As [`Rules::play`], with the steps that show the move.
    pub fn play_steps(
        self,
        position: &Position,
        pit: Pit,
    ) -> Result<(Sowing, Vec<Step>), IllegalMove> {
        let mut motions = Vec::with_capacity(16);
        let sowing = self.sowing(position, pit, Some(&mut motions))?;
        Ok((sowing, motions.into_iter().map(Step::of).collect()))
    }

    /// Every legal move, in rising order of pit.
    pub fn sowings(self, position: &Position) -> impl DoubleEndedIterator<Item = Sowing> + use<> {
        let position = *position;
        position.legal_pits().filter_map(move |pit| self.play(&position, pit).ok())
    }

    #[inline(always)]
    fn sowing(
        self,
        position: &Position,
        pit: Pit,
        motions: Option<&mut Vec<Motion>>,
    ) -> Result<Sowing, IllegalMove> {
        turn::play(&self, position, pit, |_| false, motions).map(Sowing::of)
    }
}

/// Counts the sequences of exactly `depth` sowings from `position`, to compare move makers.
pub fn perft(rules: Rules, position: &Position, depth: u32) -> u64 {
    turn::perft(&rules, position, depth)
}
