use mancala_rules::{Game, IllegalMove, Pit, Position, Rules, Side, Step};
use serde::{Deserialize, Serialize};

/// A game that is played for a result: its moves, and what undo must not take back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Contest {
    game: Game,
    /// Fixes the computer's choices, so that undo and restart meet the same replies.
    seed: u32,
    /// Undo or a hint has been used.
    pub aided: bool,
    /// The game has ended before, so no later ending counts.
    counted: bool,
}

/// What a move did.
pub(crate) struct Sown {
    pub steps: Vec<Step>,
    /// The game ended for the first time: its result is to be counted now.
    pub first_ending: bool,
}

impl Contest {
    pub fn new(rules: Rules, start: Position, seed: u32) -> Contest {
        Contest { game: Game::new(rules, start), seed, aided: false, counted: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Tells this game from others.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The seed for the computer's choice in the position now.
    pub fn move_seed(&self) -> u64 {
        (u64::from(self.seed) << 32) | self.game.sowings().len() as u64
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Sown, IllegalMove> {
        let steps = play_with_steps(&mut self.game, pit)?;
        let first_ending = self.game.position().turn().is_none() && !self.counted;
        self.counted |= first_ending;
        Ok(Sown { steps, first_ending })
    }

    /// Takes back the last sowing by one of `people`, and all after it. False if there is none.
    pub fn undo(&mut self, people: &[Side]) -> bool {
        let Some(moves) = self.last_sowing_by(people) else { return false };
        self.game.truncate(moves);
        self.aided = true;
        true
    }

    /// Whether one of `people` has sown.
    pub fn can_undo(&self, people: &[Side]) -> bool {
        self.last_sowing_by(people).is_some()
    }

    /// Whether starting afresh would cost `people` moves of an unfinished game.
    pub fn is_in_progress(&self, people: &[Side]) -> bool {
        self.can_undo(people) && self.game.position().turn().is_some()
    }

    fn last_sowing_by(&self, people: &[Side]) -> Option<usize> {
        self.game.sowings().iter().rposition(|sowing| people.contains(&sowing.side))
    }
}

/// Makes a move in `game`, and returns the steps that show it.
pub(crate) fn play_with_steps(game: &mut Game, pit: Pit) -> Result<Vec<Step>, IllegalMove> {
    let (_, steps) = game.rules().play_steps(game.position(), pit)?;
    game.play(pit)?;
    Ok(steps)
}
