use std::mem;

use mancala_protocol::{GameId, GameState, Presence, ReplayError};
use mancala_rules::{IllegalMove, Motion, Pit, Side, VariantGame};
use serde::{Deserialize, Serialize};

use crate::modes::BoardChange;

/// An online game as the player sees it: the server's sowings, then the player's own that the
/// server has yet to confirm. Those are stored too, so a restart sends them again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Match {
    /// The server's last word.
    pub confirmed: GameState,
    /// When that came, in milliseconds since 1970. Its clocks count from then, by the wall clock,
    /// which unlike a monotonic one goes on through a suspension and a restart.
    pub heard_at: i64,
    /// Whether the result has been on the board.
    pub result_seen: bool,
    shown: VariantGame,
    /// False while the app cannot tell whether the server's clocks run.
    #[serde(skip)]
    pub clocks_known: bool,
    /// The player's offer of a rematch has outlived the connection that it was made on.
    #[serde(skip)]
    stale_offer: bool,
}

impl Match {
    pub fn new(confirmed: GameState, heard_at: i64) -> Result<Match, ReplayError> {
        Ok(Match {
            shown: confirmed.replay()?,
            confirmed,
            heard_at,
            result_seen: false,
            clocks_known: true,
            stale_offer: false,
        })
    }

    pub fn id(&self) -> GameId {
        self.confirmed.id
    }

    pub fn shown(&self) -> &VariantGame {
        &self.shown
    }

    pub fn is_running(&self) -> bool {
        self.confirmed.result.is_none()
    }

    /// Whose clock the server is running, as far as the app can tell.
    pub fn on_the_clock(&self) -> Option<Side> {
        let runs = self.clocks_known && self.is_running() && !self.confirmed.pits.is_empty();
        self.shown.position_after(self.confirmed.pits.len()).turn().filter(|_| runs)
    }

    /// Stops the clocks as they stand `now`, until the server's next word. In an outage of its own
    /// the server stops them too, so counting on would show time lost that then came back.
    pub fn hold_clocks(&mut self, now: i64) {
        if !self.clocks_known {
            return;
        }
        let passed = u32::try_from((now - self.heard_at).max(0)).unwrap_or(u32::MAX);
        let (mover, game) = (self.on_the_clock(), &mut self.confirmed);
        if let Some(side) = mover {
            let seat = if side == Side::South { &mut game.you } else { &mut game.rival };
            let used = passed.saturating_sub(game.clock_delay_millis);
            seat.clock_millis = seat.clock_millis.saturating_sub(used);
        }
        game.abort_in_millis = game.abort_in_millis.map(|left| left.saturating_sub(passed));
        (self.heard_at, self.clocks_known) = (now, false);
    }

    /// The connection is gone, or the app has been restarted. No offer outlasts that.
    pub fn lose_touch(&mut self, now: i64) {
        self.hold_clocks(now);
        self.stale_offer |= self.confirmed.you.wants_rematch;
    }

    /// The game, if the server still holds an offer that the player made before that.
    pub fn take_stale_offer(&mut self) -> Option<GameId> {
        (mem::take(&mut self.stale_offer) && self.confirmed.you.wants_rematch).then(|| self.id())
    }

    /// The first move that the server has yet to confirm, after its ply.
    pub fn unconfirmed(&self) -> Option<(u32, Pit)> {
        let ply = self.confirmed.pits.len();
        Some((ply as u32, self.shown.moves().get(ply)?.pit))
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Vec<Motion>, IllegalMove> {
        Ok(self.shown.play_motions(pit)?.1)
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

    /// Takes the server's latest word on this game. What it has sown may be no step at all.
    pub fn follow(&mut self, latest: GameState, heard_at: i64) -> Result<BoardChange, ReplayError> {
        let replayed = latest.replay()?;
        let (theirs, ours) = (replayed.moves(), self.shown.moves());
        let is_only_behind = latest.result.is_none()
            && theirs.len() >= self.confirmed.pits.len()
            && ours.starts_with(theirs);
        let change = if let Some(new) = theirs.strip_prefix(ours) {
            let steps = new.iter().map(|made| self.sow(made.pit));
            BoardChange::Sown(steps.collect::<Result<Vec<_>, _>>()?.concat())
        } else if is_only_behind {
            BoardChange::Sown(Vec::new())
        } else {
            self.shown = replayed;
            BoardChange::Jumped
        };
        (self.confirmed, self.heard_at, self.clocks_known) = (latest, heard_at, true);
        Ok(change)
    }
}
