use mancala_rules::{IllegalMove, Motion, Pit, Setup, Side, VariantGame};
use serde::{Deserialize, Serialize};

use crate::digest::digest;

/// A game that is played for a result: its moves, and what undo must not take back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Contest {
    game: VariantGame,
    /// Fixes the computer's choices, so that undo and restart meet the same replies.
    seed: u32,
    /// Undo or a hint has been used.
    pub aided: bool,
    /// An ending of this game has been shown.
    counted: bool,
    /// The ending that the game stands at. A save of version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    close: Option<Close>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Close {
    /// When the last seed was sown, in milliseconds since 1970 began in UTC.
    at: i64,
    /// No earlier ending of the game was shown.
    first: bool,
    seen: bool,
}

impl Contest {
    pub fn new(setup: Setup, seed: u32) -> Contest {
        Contest { game: VariantGame::new(setup), seed, aided: false, counted: false, close: None }
    }

    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// The history's name for the first ending shown.
    pub fn first_id(&self) -> String {
        format!("{:08x}", self.seed)
    }

    /// The history's name for the ending that the game stands at. The same moves give the same one.
    pub fn id(&self) -> String {
        if !self.has_counted_before() {
            return self.first_id();
        }
        ending_id(&self.first_id(), &self.game)
    }

    /// The seed for the computer's choice in the position now.
    pub fn move_seed(&self) -> u64 {
        (u64::from(self.seed) << 32) | self.game.moves().len() as u64
    }

    /// Makes a move at the time `now`, and returns the steps that show it.
    pub fn sow(&mut self, pit: Pit, now: i64) -> Result<Vec<Motion>, IllegalMove> {
        let (_, steps) = self.game.play_motions(pit)?;
        let is_over = self.game.position().turn().is_none();
        self.close = is_over.then_some(Close { at: now, first: !self.counted, seen: false });
        Ok(steps)
    }

    /// Notes that the ending is on screen. The first time, it answers with when the game ended.
    pub fn see_ending(&mut self) -> Option<i64> {
        let close = self.close.as_mut().filter(|close| !close.seen)?;
        (close.seen, self.counted) = (true, true);
        Some(close.at)
    }

    /// Notes that an ending of this game has been shown on another device.
    pub fn count_as_ended(&mut self) {
        self.counted = true;
        self.close.iter_mut().filter(|close| !close.seen).for_each(|close| close.first = false);
    }

    /// Whether `later` is this game, as it stands or as it has gone on.
    pub fn leads_to(&self, later: &Contest) -> bool {
        (self.seed, self.game.setup()) == (later.seed, later.game.setup())
            && later.game.moves().starts_with(self.game.moves())
    }

    pub fn has_unseen_ending(&self) -> bool {
        self.close.is_some_and(|close| !close.seen)
    }

    /// Whether the game stands at an ending, and another was shown before it.
    pub fn has_counted_before(&self) -> bool {
        self.close.is_some_and(|close| !close.first)
    }

    /// Takes back the last sowing by one of `people`, and all after it. False if there is none.
    pub fn undo(&mut self, people: &[Side]) -> bool {
        let Some(moves) = self.last_sowing_by(people) else { return false };
        self.game.truncate(moves);
        self.aided = true;
        self.close = None;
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
        self.game.moves().iter().rposition(|made| people.contains(&made.side))
    }
}

/// The history's name for the ending that `game` reaches, where `first_id` names another.
pub(crate) fn ending_id(first_id: &str, game: &VariantGame) -> String {
    format!("{first_id}-{:08x}", digest(game.moves().iter().map(|made| made.pit.number())))
}
