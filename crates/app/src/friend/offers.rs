//! What the two players have asked of each other, with the steps that the server has yet to confirm.

use mancala_protocol::InviteAction;
use mancala_rules::Side;

use super::series::Series;

impl Series {
    /// Who waits for an answer about a take-back.
    pub fn take_back(&self) -> Option<Side> {
        let heard = self.heard.take_back.filter(|ask| !ask.declined).map(|ask| ask.by);
        let asker = self.steps.iter().fold(heard, |asker, step| match step.action {
            InviteAction::AskTakeBack => self.heard.north.as_ref().map(|_| Side::South),
            InviteAction::Rematch | InviteAction::DeclineRematch => asker,
            _ => None,
        });
        asker.filter(|_| self.is_running())
    }

    /// Who waits for a rematch to begin.
    pub fn rematch(&self) -> Option<Side> {
        let heard = self.heard.rematch.filter(|ask| !ask.declined).map(|ask| ask.by);
        let asker = self.steps.iter().fold(heard, |asker, step| match step.action {
            InviteAction::Rematch => Some(Side::South),
            InviteAction::DeclineRematch => None,
            _ => asker,
        });
        asker.filter(|_| self.closed.is_none() && self.heard.result.is_some())
    }

    pub fn can_take_back(&self) -> bool {
        let was_asked_here = self.heard.take_back.is_some_and(|ask| ask.by == Side::South)
            && self.shown().moves().len() == self.heard.pits.len();
        let has_moved = self.shown().moves().iter().any(|made| made.side == Side::South);
        self.is_in_play() && has_moved && self.take_back().is_none() && !was_asked_here
    }

    pub fn can_resign(&self) -> bool {
        self.is_in_play() && self.has_rival()
    }

    pub fn can_rematch(&self) -> bool {
        let is_over = self.heard.result.is_some();
        self.is_seated() && is_over && self.has_rival() && self.rematch() != Some(Side::South)
    }
}
