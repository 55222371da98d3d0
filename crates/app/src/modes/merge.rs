//! Merges a backup's games in play, and what has been earned in each mode, with the device's.

use std::mem::swap;

use super::{Mode, Modes, Referee};
use crate::{contest::Contest, history::Comparison};

/// Chooses between two games for one place.
pub(super) struct Umpire<'a> {
    pub games: &'a Comparison,
    /// Nothing has been played on the device, so it takes even a game that is over or not begun.
    is_blank: bool,
    /// The backup's games in play for which there is no place.
    pub left_out: usize,
}

impl Modes {
    /// Whether there is no game but a Classic that nobody has moved in.
    pub fn is_blank(&self) -> bool {
        let is_unused = |&mode: &Mode| match mode {
            Mode::Classic => !is_under_way(self.referee(mode)),
            _ => !self.has_game(mode),
        };
        Mode::ALL.iter().all(is_unused) && self.online.sign_in().is_none()
    }

    pub fn lacks_review(&self) -> bool {
        !self.has_game(Mode::Review)
    }

    /// Answers with the number of games in play that were left out.
    pub fn merge(&mut self, mut theirs: Modes, games: &Comparison, is_blank: bool) -> usize {
        let mut umpire = Umpire { games, is_blank, left_out: 0 };
        let chosen = if is_blank { theirs.chosen() } else { self.on_board() };
        for (here, there) in self.pepper.slots().into_iter().zip(theirs.pepper.slots()) {
            if umpire.prefers(there, here, false) {
                swap(here, there);
            }
        }
        if umpire.prefers(&theirs.two_players, &self.two_players, self.two_players.has_score()) {
            swap(&mut self.two_players, &mut theirs.two_players);
        }
        if !self.has_game(Mode::Tutorial) {
            swap(&mut self.tutorial, &mut theirs.tutorial);
        }
        if self.lacks_review() {
            swap(&mut self.review, &mut theirs.review);
        }
        self.bosses.merge(theirs.bosses, &mut umpire);
        self.by_message.merge(theirs.by_message, &mut umpire);
        self.puzzles.merge(theirs.puzzles);
        self.practice.merge(theirs.practice);

        for &mode in Mode::ALL {
            let referee = self.referee_mut(mode);
            // Its first ending is in the history now, so another is a later one.
            if let Some(contest) = referee.contest_mut()
                && games.ending_there(contest).is_some()
            {
                contest.count_as_ended();
            }
            if mode != chosen {
                referee.depart();
            }
        }
        self.chosen = chosen;
        umpire.left_out
    }
}

impl Umpire<'_> {
    /// Whether the backup's game takes the place of the device's. `has_score` says that the
    /// device's holds more than its moves.
    pub fn prefers(&mut self, theirs: &dyn Referee, ours: &dyn Referee, has_score: bool) -> bool {
        let Some(there) = theirs.contest().filter(|it| !self.games.has_ended_here(it)) else {
            return false;
        };
        let Some(here) = ours.contest().filter(|_| !self.is_blank) else { return true };
        if here.leads_to(there) || there.leads_to(here) {
            return !there.leads_to(here);
        }
        let ending = self.games.ending_there(here);
        if ending.is_some_and(|it| it.game.moves().starts_with(here.game().moves())) {
            return true;
        }
        let (is_wanted, is_taken) = (is_under_way(theirs), is_under_way(ours) || has_score);
        self.left_out += usize::from(is_wanted && is_taken);
        is_wanted && !is_taken
    }
}

/// Whether to replace the game would cost moves, a match's score or an ending.
fn is_under_way(referee: &dyn Referee) -> bool {
    referee.seating().is_some_and(|seating| seating.in_progress)
        || referee.is_mid_match()
        || referee.contest().is_some_and(Contest::has_unseen_ending)
}
