//! Analytics. Every event passes through [`track`].

use mancala_protocol::{Activity, ActivityMode, Request};
use mancala_rules::{Outcome, Side};

use crate::{modes::Mode, state::State};

/// Enough of the board to see a game begin or end.
#[derive(Clone, Copy)]
pub(super) struct Glance {
    mode: ActivityMode,
    sowings: usize,
    outcome: Option<Outcome>,
}

/// Sends an event if the player has agreed and is online now. None is ever stored for later.
pub(crate) fn track(state: &mut State, activity: Activity) {
    if has_consent(state) {
        state.online.link.tell(Request::Track { activity });
    }
}

/// Tracks the first and the last sowing of a game played on this device.
pub(super) fn watch(state: &mut State) {
    let now = has_consent(state).then(|| glance(state)).flatten();
    let before = std::mem::replace(&mut state.online.last_board, now);
    let Some((before, Glance { mode, sowings, outcome })) = before.zip(now) else { return };
    if before.mode != mode || sowings != before.sowings + 1 {
        return;
    }
    if sowings == 1 {
        track(state, Activity::GameStarted { mode });
    }
    if let Some(outcome) = outcome {
        track(state, Activity::GameFinished { mode, outcome, sowings: sowings as u16 });
    }
}

fn has_consent(state: &State) -> bool {
    state.online.account().is_some_and(|account| account.social && account.consent.analytics)
}

fn glance(state: &State) -> Option<Glance> {
    let mode = match state.mode() {
        Mode::Classic => ActivityMode::Classic,
        Mode::Rivals => ActivityMode::Rivals,
        Mode::Boss => ActivityMode::Boss,
        Mode::TwoPlayers => ActivityMode::TwoPlayers,
        _ => return None,
    };
    let game = state.table().game;
    let position = game.position();
    let outcome = Outcome::from_margin(position.margin(Side::South));
    let outcome = position.turn().is_none().then_some(outcome);
    Some(Glance { mode, sowings: game.sowings().len(), outcome })
}
