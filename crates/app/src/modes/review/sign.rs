//! The sowing that the board points out in a review.

use mancala_engine::{Fault, MoveReview};
use mancala_rules::{Motion, Pit, Place};
use serde::Serialize;
use ts_rs::TS;

use super::{Study, StudyActivity};

/// A sowing that has yet to be made from the position on the board.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Sign {
    from: Place,
    /// Where each seed falls, in order. It is empty if they go on in a relay.
    path: Vec<Place>,
    /// The other player's pits that it captures.
    takes: Vec<Place>,
}

impl Study {
    /// The next sowing of a line, or the capture that a fault or a wrong try allows.
    pub fn sign(&self) -> Option<Sign> {
        let threat = |judged: &MoveReview| {
            let sign = self.sign_of(judged.fault.as_ref()?.line.pits().nth(1)?)?;
            (sign.from.owner() != judged.side && !sign.takes.is_empty()).then_some(sign)
        };
        // Beside another cause, or none, the capture would seem to be the reason.
        let is_the_cause =
            |judged: &&MoveReview| judged.fault.as_ref().is_some_and(Fault::blames_a_capture);
        match &self.activity {
            StudyActivity::Line { pits, .. } => self.sign_of(*pits.get(self.branch().len())?),
            StudyActivity::Replay => threat(self.judged(self.at).filter(is_the_cause)?),
            StudyActivity::Retry { .. } => threat(self.tried.as_ref()?),
            StudyActivity::Explore | StudyActivity::PlayOn { .. } => None,
        }
    }

    fn sign_of(&self, pit: Pit) -> Option<Sign> {
        let (made, motions) =
            self.on_board.variant().play_motions(self.on_board.position(), pit).ok()?;
        let has_relay = motions.iter().any(|motion| matches!(motion, Motion::Relay { .. }));
        let path = motions.iter().filter(|_| !has_relay).filter_map(|motion| match *motion {
            Motion::Drop { to } | Motion::DropThrough { pit: to, .. } => Some(to),
            _ => None,
        });
        let takes = made.takes.iter().copied().filter(|place| place.owner() != made.side);
        Some(Sign {
            from: Place::Pit(made.side, pit),
            path: path.collect(),
            takes: takes.collect(),
        })
    }
}
