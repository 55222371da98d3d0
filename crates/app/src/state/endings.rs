//! When the end of a game counts: once it has been shown, and not before.
//!
//! The backend is often ahead of the screen. So an ending is saved at once with its game, and waits
//! there until a command says that its revision is on screen. One that is undone or replaced
//! meanwhile leaves no trace. One that is left for another mode, or by a crash, counts when the
//! player comes back to it.

use super::State;
use crate::{contest::Contest, history::Finished, storage::Saved};

impl State {
    /// Takes in what a command says is on screen, before the command changes anything.
    pub(super) fn hear_shown(&mut self, shown: Option<u32>) {
        self.saved.common.watched = shown.is_some();
        if shown.is_none_or(|shown| shown == self.publisher.revision()) {
            self.count_ending();
        }
    }

    /// Counts an ending at once if nobody will say that it was shown.
    pub(super) fn count_unwatched_ending(&mut self) {
        if !self.saved.common.watched {
            self.count_ending();
        }
    }

    /// Counts the ending on the board, if there is one that has not been.
    fn count_ending(&mut self) {
        self.saved.modes.referee_on_board().see();
        let contest = self.saved.modes.referee_on_board().contest_mut();
        let Some(ended) = contest.and_then(Contest::see_ending) else { return };
        let (modes, given) = self.lend();
        modes.referee_on_board().credit(&given);

        let Saved { common, modes } = &mut self.saved;
        let referee = modes.referee_on_board();
        let Some((contest, players)) = referee.contest().zip(referee.players()) else { return };
        if let Some(strength) = referee.counts_against() {
            common.statistics.count(contest, strength);
            common.ratings.count(contest, strength);
        }
        let first = || common.history.on(self.saver.storage()).recent(&contest.first_id());
        let is_repeat =
            contest.has_counted_before() && first().is_some_and(|it| it.game == *contest.game());
        if !is_repeat {
            common.history.keep(Finished::of(contest, players, ended));
        }
    }
}
