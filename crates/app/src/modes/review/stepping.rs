//! Moving about in a study: along the game, along a line, or off on the player's own.

use mancala_engine::{Fault, MoveReview};
use mancala_rules::{IllegalMove, Pit, Side};

use super::{Study, StudyActivity};
use crate::{AppError, BadInput, modes::Change};

impl Study {
    pub fn go(&mut self, to: usize, animate: bool) -> Result<Change, AppError> {
        let is_next = self.activity == StudyActivity::Replay && to == self.at + 1;
        if let Some(next) = self.game.moves().get(self.at).filter(|_| is_next && animate) {
            self.at = to;
            return self.sow(next.pit);
        }
        self.replay(to);
        Ok(Change::jumped())
    }

    /// What was wrong with the move in hand.
    pub fn fault(&self) -> Result<&Fault, BadInput> {
        self.judged(self.at).and_then(|judged| judged.fault.as_ref()).ok_or(BadInput::NoLine)
    }

    pub fn take_line(&mut self, better: bool, pits: Vec<Pit>) -> Result<Change, AppError> {
        self.begin(self.at, StudyActivity::Line { better, pits });
        Ok(Change::jumped())
    }

    /// Takes up as much of a line as shows what was wrong with the game's move `at`.
    pub fn teach(&mut self, at: usize) -> Result<Change, AppError> {
        let fault = self.judged(at).and_then(|judged| judged.fault.as_ref());
        let fault = fault.ok_or(BadInput::NoLine)?;
        let (better, pits) = (fault.is_shown_by_better(), fault.showing().collect());
        self.begin(at, StudyActivity::Line { better, pits });
        Ok(Change::jumped())
    }

    pub fn follow(&mut self, to: usize, animate: bool) -> Result<Change, AppError> {
        // A step that was on its way when the line was left is dropped, like a stale tap.
        let StudyActivity::Line { pits, .. } = &self.activity else { return Ok(Change::none()) };
        let made = self.branch().len();
        if let Some(&pit) = pits.get(made).filter(|_| to == made + 1 && animate) {
            return self.sow(pit);
        }
        let mut line = self.on_board.clone();
        line.truncate(self.fork());
        pits.iter().take(to).try_for_each(|&pit| line.play(pit).map(drop))?;
        self.on_board = line;
        Ok(Change::jumped())
    }

    /// Takes in the verdict on a try that the review did not know to be good.
    pub fn judge_try(&mut self, judged: MoveReview) {
        let mends = self.judged(self.at).is_some_and(|fault| judged.mends(fault.proved));
        match &mut self.activity {
            StudyActivity::Retry { sound, .. } if mends => sound.push(judged.pit),
            _ => self.tried = Some(judged),
        }
    }

    /// Takes up the line that refutes a wrong try, from after the try.
    pub fn refute_try(&mut self) -> Result<Change, AppError> {
        let fault = self.tried.as_ref().and_then(|judged| judged.fault.as_ref());
        let pits = fault.ok_or(BadInput::NoLine)?.line.pits().collect();
        self.activity = StudyActivity::Line { better: false, pits };
        Ok(Change::jumped())
    }

    pub fn retry(&mut self, at: usize) -> Result<Change, AppError> {
        let judged = self.judged(at).filter(|judged| !judged.mending_pits().is_empty());
        let judged = judged.ok_or(BadInput::NoMistake)?;
        self.begin(
            at,
            StudyActivity::Retry { side: judged.side, sound: judged.mending_pits().to_vec() },
        );
        Ok(Change::jumped())
    }

    /// Changes the activity, and keeps the position on the board.
    pub fn branch_out(
        &mut self,
        activity: impl Fn(Side) -> StudyActivity,
    ) -> Result<Change, AppError> {
        let mover = self.on_board.position().turn().ok_or(IllegalMove::GameOver)?;
        self.at = self.fork();
        self.activity = activity(mover);
        self.forget_position();
        Ok(Change::jumped())
    }
}
