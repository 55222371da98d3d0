use crate::{EndReason, Pit, Place, Position, Rules, Side, Step};

/// One move, and what came of it.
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

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("there is no pit {pit} on a board of {pits} pits a side")]
    NoSuchPit { pit: Pit, pits: usize },
    #[error("{side}'s pit {pit} is empty")]
    EmptyPit { side: Side, pit: Pit },
}

impl Rules {
    /// Sows the mover's `pit`.
    pub fn play(self, position: &Position, pit: Pit) -> Result<Sowing, IllegalMove> {
        self.sow(position, pit, &mut |_| {})
    }

    /// As [`Rules::play`], with the steps that show the move.
    pub fn play_steps(
        self,
        position: &Position,
        pit: Pit,
    ) -> Result<(Sowing, Vec<Step>), IllegalMove> {
        let mut steps = Vec::new();
        let sowing = self.sow(position, pit, &mut |step| steps.push(step))?;
        Ok((sowing, steps))
    }

    /// Every legal move, in rising order of pit.
    pub fn sowings(self, position: &Position) -> impl DoubleEndedIterator<Item = Sowing> + use<> {
        let position = *position;
        position.legal_pits().filter_map(move |pit| self.play(&position, pit).ok())
    }

    fn sow(
        self,
        before: &Position,
        pit: Pit,
        show: &mut impl FnMut(Step),
    ) -> Result<Sowing, IllegalMove> {
        let side = before.turn().ok_or(IllegalMove::GameOver)?;
        let pits = before.pits();
        if pit.index() >= pits {
            return Err(IllegalMove::NoSuchPit { pit, pits });
        }
        let mut position = *before;
        let mut landing = Place::Pit(side, pit);
        let seeds = std::mem::take(position.seeds_mut(landing));
        if seeds == 0 {
            return Err(IllegalMove::EmptyPit { side, pit });
        }
        show(Step::Lift { side, from: landing, seeds });
        for _ in 0..seeds {
            landing = landing.next(side, pits);
            *position.seeds_mut(landing) += 1;
            show(Step::Drop { to: landing });
        }
        let captured = self.capture(&mut position, side, landing, show);

        let end = match self.end_reason(&position) {
            Some(EndReason::RowEmpty { .. }) if position.row_seeds(side) == 0 => {
                Some(EndReason::RowEmpty { side })
            }
            other => other,
        };
        let in_store = landing == Place::Store(side);
        if let Some(reason) = end {
            self.sweep(&mut position, show);
            position.turn = None;
            show(Step::End { reason });
        } else {
            let mut next = if in_store { side } else { !side };
            if position.row_seeds(next) == 0 {
                show(Step::Skip { side: next });
                next = !next;
            } else if in_store {
                show(Step::FreeTurn { side });
            }
            position.turn = Some(next);
        }
        let free_turn = in_store && position.turn == Some(side);
        Ok(Sowing { side, pit, landing, free_turn, captured, end, position })
    }

    fn capture(
        self,
        position: &mut Position,
        side: Side,
        landing: Place,
        show: &mut impl FnMut(Step),
    ) -> u8 {
        let Place::Pit(owner, pit) = landing else { return 0 };
        let across = Place::Pit(!side, position.across(pit));
        let was_own_empty_pit = owner == side && position.seeds(landing) == 1;
        if !was_own_empty_pit || (position.seeds(across) == 0 && !self.captures_empty()) {
            return 0;
        }
        *position.seeds_mut(landing) = 0;
        let seeds = 1 + std::mem::take(position.seeds_mut(across));
        *position.seeds_mut(Place::Store(side)) += seeds;
        show(Step::Capture { side, landing, across, seeds });
        seeds
    }

    /// Ends a Classic game: each row goes to its owner. A race leaves its pearls where they lie.
    pub(crate) fn sweep(self, position: &mut Position, show: &mut impl FnMut(Step)) {
        if self.is_race() {
            return;
        }
        for side in Side::BOTH {
            let seeds = position.row_seeds(side);
            if seeds > 0 {
                for index in 0..position.pits() {
                    *position.seeds_mut(Place::Pit(side, Pit::from_index(index))) = 0;
                }
                *position.seeds_mut(Place::Store(side)) += seeds;
                show(Step::Sweep { side, seeds });
            }
        }
    }
}
