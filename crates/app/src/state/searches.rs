//! Which searches the board calls for, and what is done with their findings.

use std::mem::replace;

use mancala_engine::{Hint, Level};

use super::State;
use crate::{
    Finding, Job,
    modes::Computer,
    notice::Notice,
    tasks::{Failed, Scope, Task},
    view::HintState,
};

impl State {
    /// Starts those that have not been: once for each position, and once for each game.
    pub(super) fn start_searches(&mut self) {
        let referee = self.saved.modes.referee(self.saved.modes.on_board());
        if self.tasks.begin(Scope::Game)
            && let Some(job) = referee.job_for_game()
        {
            self.tasks.start(Scope::Game, job);
        }
        if self.tasks.begin(Scope::Position) {
            let (computer, own) = (referee.computer(), referee.job_for_position());
            for job in self.job_of(computer).into_iter().chain(own) {
                self.tasks.start(Scope::Position, job);
            }
        }
    }

    /// The computer's move if it is to move. On a person's turn, Master builds her tables.
    fn job_of(&mut self, computer: Option<Computer>) -> Option<Job> {
        let is_master = computer.is_some_and(|it| it.player.level() == Some(Level::Master));
        self.keep_masters_tables(is_master);
        let (Computer { player, seed }, seating) = (computer?, self.saved.modes.seating());
        if !seating.people.contains(&seating.game.position().turn()?) {
            return Some(Job::Choose { player, game: seating.game.clone(), seed });
        }
        is_master.then(|| Job::WarmMaster { game: seating.game.clone() })
    }

    fn keep_masters_tables(&mut self, keep: bool) {
        if replace(&mut self.master_has_tables, keep) && !keep {
            self.tasks.start(Scope::App, Job::ReleaseMaster);
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        let seating = self.saved.modes.seating();
        if seating.can_hint() && self.hint == HintState::None {
            self.hint = HintState::Searching;
            self.tasks.start(Scope::Position, Job::Hint { game: seating.game.clone() });
        }
    }

    /// Stops every search until the app returns, and gives Master's memory back, since a phone
    /// kills its largest background app first.
    pub(super) fn pause(&mut self) {
        self.paused = true;
        self.tasks.stop(Scope::Position);
        self.tasks.stop(Scope::Game);
        self.keep_masters_tables(false);
        if self.hint == HintState::Searching {
            self.hint = HintState::None;
        }
    }

    pub(super) fn take_finding(&mut self, finding: Finding) {
        let change = match finding {
            Finding::Hint { hint } => return self.show_hint(hint),
            Finding::Move { pit } => self.sow(pit),
            finding => {
                let (modes, given) = self.lend();
                modes.referee_on_board().take(finding, &given)
            }
        };
        debug_assert!(change.is_ok(), "a search found an illegal move: {:?}", change.err());
        if let Ok(change) = change {
            self.apply(change);
        }
    }

    pub(super) fn take_failure(&mut self, failed: Failed) {
        match failed.task.job {
            // Nobody waits for these. If the fault lasts, Master's move will meet it.
            Job::WarmMaster { .. } | Job::ReleaseMaster => return,
            Job::Hint { .. } => self.hint = HintState::None,
            _ => {}
        }
        self.tasks.note(failed);
    }

    pub(super) fn retry_searches(&mut self) {
        for Task { scope, job } in self.tasks.take_failed() {
            match job {
                Job::Hint { .. } => self.ask_for_hint(),
                job => self.tasks.start(scope, job),
            }
        }
    }

    /// The saver's notices, and then any about a search.
    pub(super) fn notices(&self) -> Vec<Notice> {
        let failed = self.tasks.failure().map(|failure| Notice::SearchFailed { failure });
        self.saver.notices().iter().cloned().chain(failed).collect()
    }

    fn show_hint(&mut self, Hint { pit, reason, proved, .. }: Hint) {
        self.hint = HintState::Found { pit, reason, proved };
        if let Some(contest) = self.saved.modes.referee_on_board().contest_mut() {
            contest.aided = true;
        }
    }
}
