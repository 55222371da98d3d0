//! The player's finished games go into the history, whether or not they were on the board.

use mancala_protocol::{Alias, GameEnding, Invitation, PastGame, limits::INVITATIONS};
use mancala_rules::{Outcome, Side};

use super::{Client, series};
use crate::{
    digest::digest,
    history::{CutShort, Finished, Players},
    online::Address,
    view::Pair,
};

/// An account's name is not kept with a game, where it would outlive the account.
pub(super) fn players(heard: &Invitation) -> Players {
    let rival = heard.north.as_ref().map_or(Alias::Unknown, |seat| seat.alias);
    let unnamed = Players::Named { names: Pair { s: None, n: None } };
    if heard.seated { Players::Friend { rival } } else { unnamed }
}

/// The present game of `heard`, if it is the player's and has a result.
fn finished(heard: &Invitation, now: i64) -> Option<Finished> {
    let result = heard.result.filter(|_| heard.seated)?;
    let loser = if result.outcome? == Outcome::Win { Side::North } else { Side::South };
    // The code itself would let whoever reads a backup watch the series.
    let code = digest(heard.code.number().to_le_bytes()) as u16;
    Some(Finished {
        id: format!("friend-{code:04x}-{}-{}", heard.game, heard.started_at),
        ended: result.ended_at.min(now).max(0),
        players: players(heard),
        game: series::replay(heard)?,
        cut_short: (result.ending == GameEnding::Resigned).then_some(CutShort::Resigned { loser }),
        owner: None,
        rival_id: None,
    })
}

impl Client<'_> {
    /// Files the present game of `heard` and the `past` one before it, if they have results. Its
    /// series may be one that is being left.
    pub(super) fn file(&mut self, address: &Address, heard: &Invitation, past: Option<PastGame>) {
        if let Some(PastGame { first, pits, result, started_at, .. }) = past {
            let mut earlier = heard.clone();
            (earlier.game, earlier.first, earlier.pits) =
                (heard.game.saturating_sub(1), first, pits);
            (earlier.result, earlier.started_at) = (Some(result), started_at);
            self.file_once(address, &earlier);
        }
        self.file_once(address, heard);
    }

    fn file_once(&mut self, address: &Address, heard: &Invitation) {
        let Some(finished) = finished(heard, self.now) else { return };
        if let Some(series) = self.friend.series_at(address, heard.code) {
            if series.filed >= heard.game {
                return;
            }
            series.filed = heard.game;
        }
        // A server could otherwise fill the disk with games that nobody played.
        let server = self.friend.server_mut(address);
        if let Some(server) = server.filter(|server| server.filed_unplayed < 2 * INVITATIONS) {
            server.filed_unplayed += 1;
            self.history.keep(finished);
        }
    }
}
