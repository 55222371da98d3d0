//! What a seated player's action does to a series. One that has already worked changes nothing.

use std::mem;

use mancala_protocol::{
    Ask, GameEnding, InviteAction, Moment, PastGame, Refusal, RefusalCause, limits,
};
use mancala_rules::{Outcome, Side, VariantGame};

use super::{
    refused,
    series::{Series, seen_by},
};
use crate::error::{Explained, require};

type Done = Result<(), Explained>;

/// An action's sender, and when they sent it.
#[derive(Clone, Copy)]
pub struct Actor {
    pub side: Side,
    pub at: Moment,
    pub now: i64,
}

impl Series {
    pub fn act(&mut self, actor: Actor, action: InviteAction) -> Done {
        match action {
            InviteAction::Move { pit } => self.sow(actor, pit),
            InviteAction::AskTakeBack => self.ask_take_back(actor),
            InviteAction::AcceptTakeBack => self.accept_take_back(actor),
            InviteAction::DeclineTakeBack => {
                if actor.at == self.moment() {
                    decline(&mut self.take_back, actor.side);
                }
                Ok(())
            }
            InviteAction::Resign => self.give_up(actor),
            InviteAction::Rematch => self.ask_rematch(actor),
            InviteAction::DeclineRematch => {
                if actor.at == self.moment() && decline(&mut self.rematch, actor.side) {
                    self.epoch += 1;
                }
                Ok(())
            }
            _ => Err(Refusal::Malformed { detail: "this server lacks that action".into() }.into()),
        }
    }

    fn sow(&mut self, Actor { side, at, now }: Actor, pit: u8) -> Done {
        let mut game = self.replay()?;
        let earlier = game.moves().get(at.ply as usize).filter(|_| at.game == self.game);
        if earlier.is_some_and(|made| made.side == side && self.pits[at.ply as usize] == pit) {
            return Ok(());
        }
        self.require_running_at(at)?;
        require(game.position().turn() == Some(side), Refusal::NotYourTurn)?;
        require(self.pits.len() < limits::MOVES, Refusal::IllegalMove)?;
        let sown = game.variant().pit(pit.into()).map_err(|_| Refusal::IllegalMove)?;
        let after = game.play(sown).map_err(|_| Refusal::IllegalMove)?.position;
        self.pits.push(pit);
        self.take_back = None;
        if after.turn().is_none() {
            self.finish(GameEnding::Played, after.outcome(Side::South), now);
        }
        Ok(())
    }

    fn ask_take_back(&mut self, Actor { side, at, .. }: Actor) -> Done {
        if self.has_gone_back_since(at) {
            return Ok(());
        }
        self.require_running_at(at)?;
        let start = last_turn(&self.replay()?, side)
            .ok_or_else(|| refused(Refusal::IllegalMove, RefusalCause::NothingToTakeBack))?;
        match self.take_back {
            _ if self.has_free_seat() => self.go_back(start),
            Some(ask) if ask.by == side => {}
            // The sender has yet to see the other's request, which must be answered first.
            Some(ask) if !ask.declined => return Err(Refusal::StaleMove.into()),
            _ => self.take_back = Some(Ask::new(side, false)),
        }
        Ok(())
    }

    fn accept_take_back(&mut self, Actor { side, at, .. }: Actor) -> Done {
        if self.has_gone_back_since(at) {
            return Ok(());
        }
        self.require_running_at(at)?;
        require(self.take_back == Some(Ask::new(!side, false)), Refusal::StaleMove)?;
        self.go_back(last_turn(&self.replay()?, !side).ok_or(Refusal::StaleMove)?);
        Ok(())
    }

    fn has_gone_back_since(&self, at: Moment) -> bool {
        at.game == self.game && at.epoch < self.epoch && self.result.is_none()
    }

    fn go_back(&mut self, moves: usize) {
        self.pits.truncate(moves);
        self.take_back = None;
        self.epoch += 1;
    }

    fn give_up(&mut self, Actor { side, at, now }: Actor) -> Done {
        require(at.game == self.game, Refusal::StaleMove)?;
        require(!self.has_free_seat(), Refusal::RivalUnavailable)?;
        let Some(result) = self.result else {
            self.resign(side, now);
            return Ok(());
        };
        let has_won = result.outcome == Some(seen_by(side, Outcome::Win));
        Ok(require(result.ending != GameEnding::Played && !has_won, Refusal::GameOver)?)
    }

    fn ask_rematch(&mut self, Actor { side, at, now }: Actor) -> Done {
        if at.game < self.game {
            return Ok(());
        }
        let result = self.result.ok_or(Refusal::StillPlaying)?;
        require(self.is_held(!side), Refusal::RivalUnavailable)?;
        require(at == self.moment(), Refusal::StaleMove)?;
        if self.rematch != Some(Ask::new(!side, false)) {
            self.rematch = Some(Ask::new(side, false));
            return Ok(());
        }
        let pits = mem::take(&mut self.pits);
        self.previous = Some(PastGame::new(self.first(), pits, result, self.started_at));
        (self.result, self.rematch, self.started_at) = (None, None, now);
        self.game += 1;
        self.epoch += 1;
        Ok(())
    }

    fn require_running_at(&self, at: Moment) -> Done {
        require(self.result.is_none() || at.game != self.game, Refusal::GameOver)?;
        Ok(require(at == self.moment(), Refusal::StaleMove)?)
    }
}

/// Has `side` withdraw or decline what is asked, and says whether anything was.
fn decline(asked: &mut Option<Ask>, side: Side) -> bool {
    let Some(ask) = asked.filter(|ask| !ask.declined) else { return false };
    *asked = (ask.by != side).then_some(Ask::new(ask.by, true));
    true
}

/// The number of moves before the last run of moves by `side`.
fn last_turn(game: &VariantGame, side: Side) -> Option<usize> {
    let last = game.moves().iter().rposition(|made| made.side == side)?;
    Some(game.moves()[..last].iter().rposition(|made| made.side != side).map_or(0, |it| it + 1))
}
