//! What the page can ask. Nothing is answered: what comes of it is in the view.

use mancala_protocol::InviteAction;
use mancala_rules::Side;
use serde::Deserialize;
use ts_rs::TS;

use super::{Client, series::Series, server::Quit};
use crate::{AppError, game_choice::GameChoice, modes::Mode, online::Address};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FriendRequest {
    /// Makes an invitation, on the player's own server unless another is named. With `watch`, both
    /// seats are left for others.
    Invite {
        game: GameChoice,
        #[ts(optional)]
        server: Option<Address>,
        #[ts(optional)]
        watch: Option<bool>,
    },
    /// Puts one of the list on the board.
    Open {
        id: u32,
    },
    /// The list is kept fresh while it is `open`.
    List {
        open: bool,
    },
    /// This and the next two are about the game on the board, and do nothing once they no longer
    /// fit it.
    TakeBack {
        step: OfferStep,
    },
    Rematch {
        step: OfferStep,
    },
    Resign,
    /// Leaves for good, which resigns a game and withdraws an invitation that nobody has taken. It
    /// also calls off making or joining one.
    Leave {
        id: u32,
    },
    /// Repeats the attempt that failed, and connects now wherever that was being waited for.
    TryAgain,
    /// Forgets the attempt that failed.
    Dismiss,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum OfferStep {
    Ask,
    Accept,
    Decline,
    Withdraw,
}

impl Client<'_> {
    pub fn serve(&mut self, request: FriendRequest) -> Result<(), AppError> {
        use FriendRequest::*;
        match request {
            Invite { game, server, watch } => self.invite(game, server, watch != Some(true)),
            Open { id } => {
                self.friend.series_mut(id).ok_or(AppError::NoGame)?;
                self.open(id);
            }
            List { open: false } => self.friend.is_list_open = false,
            List { open: true } => {
                self.friend.is_list_open = true;
                self.reconnect();
                self.sign_in.into_iter().for_each(|(address, ..)| self.look_at(address));
            }
            TakeBack { step } => self.act(|series| take_back(series, step)),
            Rematch { step } => self.act(|series| rematch(series, step)),
            Resign => self.act(|series| series.can_resign().then_some(InviteAction::Resign)),
            Leave { id } => self.leave(id),
            TryAgain => {
                self.reconnect();
                if let Some((attempt, _)) = &self.friend.failure {
                    let server = attempt.server.clone().or_else(|| self.own_server());
                    self.begin(server, attempt.goal);
                }
            }
            Dismiss => self.friend.failure = None,
        }
        Ok(())
    }

    pub(super) fn open(&mut self, id: u32) {
        (self.friend.kept.attempt, self.friend.failure) = (None, None);
        self.friend.kept.chosen = Some(id);
        self.reconnect();
        self.open_mode(Mode::Friend);
    }

    pub(super) fn leave(&mut self, id: u32) {
        if self.friend.kept.attempt.as_ref().is_some_and(|attempt| attempt.id == id) {
            self.call_off();
        }
        let Some(series) = self.friend.series_mut(id) else { return };
        let (address, code, is_open) =
            (series.server.clone(), series.heard.code, series.closed.is_none());
        let resigns = (series.is_seated() && series.is_running() && series.has_rival())
            .then(|| series.heard.moment());
        self.forget(id);
        if let Some(server) = self.friend.server_mut(&address).filter(|_| is_open) {
            server.quits.push(Quit { code, resigns });
            server.line.try_afresh();
        }
    }

    fn reconnect(&mut self) {
        self.friend.kept.servers.iter_mut().for_each(|server| server.line.try_afresh());
    }

    fn act(&mut self, choose: impl FnOnce(&Series) -> Option<InviteAction>) {
        let is_open = self.mode == Mode::Friend;
        if let Some(series) = self.friend.shown_mut().filter(|it| is_open && it.is_seated())
            && let Some(action) = choose(series)
        {
            series.act(action);
        }
    }
}

fn take_back(series: &Series, step: OfferStep) -> Option<InviteAction> {
    match (step, series.take_back()) {
        (OfferStep::Ask, _) if series.can_take_back() => Some(InviteAction::AskTakeBack),
        (OfferStep::Accept, Some(Side::North)) => Some(InviteAction::AcceptTakeBack),
        (OfferStep::Decline, Some(Side::North)) | (OfferStep::Withdraw, Some(Side::South)) => {
            Some(InviteAction::DeclineTakeBack)
        }
        _ => None,
    }
}

fn rematch(series: &Series, step: OfferStep) -> Option<InviteAction> {
    match (step, series.rematch()) {
        (OfferStep::Ask, _) | (OfferStep::Accept, Some(Side::North)) if series.can_rematch() => {
            Some(InviteAction::Rematch)
        }
        (OfferStep::Decline, Some(Side::North)) | (OfferStep::Withdraw, Some(Side::South)) => {
            Some(InviteAction::DeclineRematch)
        }
        _ => None,
    }
}
