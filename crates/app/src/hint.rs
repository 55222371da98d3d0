use mancala_engine::Reason;
use mancala_rules::{Outcome, Pit};
use serde::Serialize;
use ts_rs::TS;

use crate::state::State;

/// The hint for the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HintState {
    None,
    Searching,
    Found { pit: Pit, reason: Reason, proved: Option<Outcome> },
}

/// Starts the search for a hint, if one is allowed and `revision` is still on the board.
pub(crate) fn ask(state: &mut State, revision: u32) {
    let table = state.table();
    if revision != state.revision() || !table.can_hint() || state.hint != HintState::None {
        return;
    }
    let (rules, position) = (table.game.rules(), *table.game.position());
    state.hint = HintState::Searching;
    state.spawn(move |task| {
        let Some(hint) = mancala_engine::hint(rules, &position, &task.stop) else { return };
        task.change(|state| {
            state.mode().referee().note_hint(state);
            state.hint =
                HintState::Found { pit: hint.pit, reason: hint.reason, proved: hint.proved };
        });
    });
}
