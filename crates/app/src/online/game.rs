use mancala_protocol::{GameId, OnlineGame, Presence};
use mancala_rules::{Game, IllegalMove, Pit, Side, Step};
use serde::{Deserialize, Serialize};

use crate::contest::play_with_steps;

/// An online game as the player sees it: the server's sowings, then the player's own that the
/// server has yet to confirm. Those are stored too, so a restart sends them again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Match {
    /// The server's last word.
    pub confirmed: OnlineGame,
    /// When that came, in milliseconds since 1970. Its clocks count from then, by the wall clock,
    /// which unlike a monotonic one goes on through a suspension and a restart.
    pub heard_at: i64,
    /// Whether the result has been on the board.
    pub result_seen: bool,
    shown: Game,
}

/// What news of a game did to the board.
#[derive(Debug, PartialEq)]
pub(super) enum Change {
    /// Play these steps, of which there may be none.
    Sown(Vec<Step>),
    /// Sowings that had been shown were not the server's.
    Replaced,
}

impl Match {
    pub fn new(confirmed: OnlineGame, heard_at: i64) -> Result<Match, IllegalMove> {
        Ok(Match { shown: confirmed.replay()?, confirmed, heard_at, result_seen: false })
    }

    pub fn id(&self) -> GameId {
        self.confirmed.id
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn is_running(&self) -> bool {
        self.confirmed.result.is_none()
    }

    /// Whose clock the server is running.
    pub fn on_the_clock(&self) -> Option<Side> {
        let has_begun = self.is_running() && !self.confirmed.pits.is_empty();
        self.shown.position_after(self.confirmed.pits.len()).turn().filter(|_| has_begun)
    }

    /// The first move that the server has yet to confirm, after its ply.
    pub fn unconfirmed(&self) -> Option<(u32, Pit)> {
        let ply = self.confirmed.pits.len();
        Some((ply as u32, self.shown.sowings().get(ply)?.pit))
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Vec<Step>, IllegalMove> {
        play_with_steps(&mut self.shown, pit)
    }

    /// Takes back the moves that the server has not confirmed.
    pub fn take_back(&mut self) {
        self.shown.truncate(self.confirmed.pits.len());
    }

    /// The server no longer seats the player here, so there will be no rematch.
    pub fn close(&mut self) {
        self.confirmed.you.presence = Presence::Left;
        self.confirmed.you.wants_rematch = false;
        self.confirmed.rival.wants_rematch = false;
    }

    /// Takes the server's latest word on this game.
    pub fn follow(&mut self, latest: OnlineGame, heard_at: i64) -> Result<Change, IllegalMove> {
        let replayed = latest.replay()?;
        let (theirs, ours) = (replayed.sowings(), self.shown.sowings());
        let is_only_behind = latest.result.is_none()
            && theirs.len() >= self.confirmed.pits.len()
            && ours.starts_with(theirs);
        let change = if let Some(new) = theirs.strip_prefix(ours) {
            let steps = new.iter().map(|sowing| self.sow(sowing.pit));
            Change::Sown(steps.collect::<Result<Vec<_>, _>>()?.concat())
        } else if is_only_behind {
            Change::Sown(Vec::new())
        } else {
            self.shown = replayed;
            Change::Replaced
        };
        (self.confirmed, self.heard_at) = (latest, heard_at);
        Ok(change)
    }
}
