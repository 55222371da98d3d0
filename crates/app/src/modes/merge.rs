//! Merges a backup's games in play, and what has been earned in each mode, with the device's.

use std::mem::swap;

use super::{Mode, Modes, Referee};
use crate::{contest::Contest, history::Comparison};

/// Chooses between two games for one place.
pub(super) struct Umpire<'a> {
    pub games: &'a mut Comparison,
    /// Nothing has been played on the device, so it takes even a game that is over or not begun.
    is_blank: bool,
    /// The backup's games in play for which there is no place.
    left_out: usize,
}

impl Modes {
    /// Whether there is no game but a Classic that nobody has moved in.
    pub fn is_blank(&self) -> bool {
        let is_unused = |&mode: &Mode| match mode {
            Mode::Classic => !would_be_missed(self.referee(mode)),
            _ => !self.has_game(mode),
        };
        Mode::ALL.iter().all(is_unused) && self.online.sign_in().is_none()
    }

    pub fn lacks_review(&self) -> bool {
        !self.has_game(Mode::Review)
    }

    /// Answers with the number of games in play that were left out.
    pub fn merge(&mut self, mut theirs: Modes, games: &mut Comparison, is_blank: bool) -> usize {
        let mut umpire = Umpire { games, is_blank, left_out: 0 };
        let chosen = if is_blank { theirs.chosen() } else { self.on_board() };
        for (here, there) in self.pepper.slots().into_iter().zip(theirs.pepper.slots()) {
            if umpire.prefers(there, here) {
                swap(here, there);
            }
        }
        if umpire.prefers(&theirs.two_players, &self.two_players) {
            swap(&mut self.two_players, &mut theirs.two_players);
        }
        self.tutorial.merge(theirs.tutorial);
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
                && umpire.games.ending_there(contest).is_some()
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
    /// Whether the backup's game takes the place of the device's.
    pub fn prefers(&mut self, theirs: &dyn Referee, ours: &dyn Referee) -> bool {
        let Some(there) = theirs.contest().filter(|it| !self.games.has_ended_here(it)) else {
            return false;
        };
        // The backup may have had that ending from this device, and have given up the match.
        let is_between_games =
            |here| self.games.has_ended_here(here) && ours.has_score() && !theirs.has_score();
        let takes_its_place = match ours.contest().filter(|_| !self.is_blank) {
            None => true,
            Some(here) if here.leads_to(there) || there.leads_to(here) => !there.leads_to(here),
            Some(here) if self.was_finished_there(here) && !is_between_games(here) => true,
            Some(_) if would_be_missed(theirs) && would_be_missed(ours) => {
                self.leave_out(there);
                false
            }
            Some(_) => would_be_missed(theirs),
        };
        if takes_its_place {
            self.games.take_over(there);
        }
        takes_its_place
    }

    pub fn leave_out(&mut self, contest: &Contest) {
        self.left_out += 1;
        self.games.leave_out(contest);
    }

    fn was_finished_there(&self, here: &Contest) -> bool {
        let ending = self.games.ending_there(here);
        ending.is_some_and(|it| it.game.moves().starts_with(here.game().moves()))
    }
}

/// Whether to replace the game would cost moves, a score or an ending.
fn would_be_missed(referee: &dyn Referee) -> bool {
    referee.is_under_way() || referee.has_score()
}
