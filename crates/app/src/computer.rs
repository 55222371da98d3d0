//! The computer's moves, and the tables that Master keeps between hers.

use mancala_engine::{Level, Player, choose, release_master, warm_master};

use crate::state::State;

/// Whoever plays the side that no person does.
pub(crate) struct Computer {
    pub player: Player,
    pub seed: u64,
}

impl Computer {
    fn is_master(&self) -> bool {
        matches!(self.player, Player::Level(Level::Master))
    }
}

/// Starts the computer's move if it is to move. On a person's turn, Master builds her tables.
pub(crate) fn start(state: &mut State) {
    let computer = state.mode().referee().computer(state);
    let is_master = computer.as_ref().is_some_and(Computer::is_master);
    if !is_master {
        release(state);
    }
    state.master_has_tables = is_master;

    let table = state.table();
    let (rules, position) = (table.game.rules(), *table.game.position());
    let (Some(Computer { player, seed }), Some(side)) = (computer, position.turn()) else { return };
    if !table.people.contains(&side) {
        state.spawn(move |task| {
            let Some(choice) = choose(player, rules, &position, seed, &task.stop) else { return };
            task.change(|state| {
                let sown = state.mode().referee().sow(state, choice.pit);
                debug_assert!(sown.is_ok(), "the engine chose an illegal move: {sown:?}");
            });
        });
    } else if is_master {
        state.spawn(move |task| warm_master(rules, &position, &task.stop));
    }
}

/// Gives Master's memory back, since a phone kills its largest background app first.
pub(crate) fn release(state: &mut State) {
    if std::mem::take(&mut state.master_has_tables) {
        state.spawn(|_| release_master());
    }
}
