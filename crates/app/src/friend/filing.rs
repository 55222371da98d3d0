//! The player's finished games go into the history, whether or not they were on the board.

use mancala_protocol::{Alias, GameEnding, Invitation, limits::INVITATIONS};
use mancala_rules::{Outcome, Side, VariantGame};

use super::Client;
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
fn finished(heard: &Invitation, game: &VariantGame) -> Option<Finished> {
    let result = heard.result.filter(|_| heard.seated)?;
    let loser = if result.outcome? == Outcome::Win { Side::North } else { Side::South };
    // The code itself would let whoever reads a backup watch the series.
    let code = digest(heard.code.number().to_le_bytes()) as u16;
    Some(Finished {
        id: format!("friend-{code:04x}-{}-{}", heard.game, heard.started_at),
        ended: heard.changed_at,
        players: players(heard),
        game: game.clone(),
        cut_short: (result.ending == GameEnding::Resigned).then_some(CutShort::Resigned { loser }),
        owner: None,
        rival_id: None,
    })
}

impl Client<'_> {
    /// Files `game`, the present one of `heard`, once. Its series may be one that is being left.
    pub(super) fn file(&mut self, address: &Address, heard: &Invitation, game: &VariantGame) {
        let Some(finished) = finished(heard, game) else { return };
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
