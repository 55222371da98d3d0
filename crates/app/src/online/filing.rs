//! Finished online games go into the device's history, each under the account that played it.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use mancala_protocol::{
    AddedRequest, Feature, GameEnding, GameId, GameRival, GameState,
    limits::{HISTORY_PAGE, RIVALS_ASKED},
};
use mancala_rules::{Outcome, Side};

use super::{Client, asked::Purpose};
use crate::history::{CutShort, Finished, Owner, Players};

/// The most rivals asked after on one connection, which keeps within the server's limits.
const MOST_RIVALS: usize = 10 * RIVALS_ASKED;

pub(super) fn players(game: &GameState) -> Players {
    Players::Online { rival: game.rival.player.as_ref().map(|player| player.name.clone()) }
}

/// How a game ended, unless it was by the seeds or has no winner.
fn cut_short(game: &GameState) -> Option<CutShort> {
    let result = game.result.as_ref()?;
    let loser = if result.outcome == Some(Outcome::Win) { Side::North } else { Side::South };
    match result.ending {
        GameEnding::Aborted | GameEnding::Played => None,
        GameEnding::Resigned => Some(CutShort::Resigned { loser }),
        GameEnding::Timeout => Some(CutShort::Timeout { loser }),
    }
}

/// Files a game that has a result, once. `ended` is in milliseconds since 1970.
pub(super) fn file(client: &mut Client, online: &GameState, ended: i64) {
    let Some(session) = &mut client.online.session else { return };
    let has_outcome = online.result.as_ref().is_some_and(|result| result.outcome.is_some());
    let (Some(owner), Ok(game)) = (session.owner(), online.replay()) else { return };
    if !has_outcome || session.filed.contains(&online.id) {
        return;
    }
    session.filed.insert(0, online.id);
    session.filed.truncate(2 * HISTORY_PAGE);
    let finished = Finished {
        // Both players' accounts may be used on this device.
        id: format!("online-{}-{}", online.id, owner.account),
        ended,
        players: players(online),
        game,
        cut_short: cut_short(online),
        owner: Some(owner),
        rival_id: rival_id(online),
    };
    client.history.keep(finished);
}

/// Files those of `games`, newest first, that ended while this device was away, and brings the
/// ones that it has up to date.
pub(super) fn file_missed(client: &mut Client, games: &[GameState]) {
    let (mut kept, mut deleted) = (BTreeSet::new(), Deleted::default());
    revise(client, |me, id, finished| {
        let Some(online) = games.iter().find(|online| online.id == id) else { return };
        if finished.owner.is_none() {
            // It is one of the two players' copies, each of which has its owner as South.
            let is_mine = online.replay().is_ok_and(|game| game == finished.game);
            let account = if is_mine { me.account } else { rival_id(online).unwrap_or_default() };
            finished.owner = Some(Owner { account, ..me.clone() });
        }
        if is_owned_by(me, finished) {
            kept.insert(id);
            finished.rival_id = finished.rival_id.or(rival_id(online));
            if online.rival.player.is_none() {
                deleted.add(finished);
            }
        }
    });
    deleted.forget(client);
    for (age, game) in games.iter().enumerate().rev().filter(|(_, it)| !kept.contains(&it.id)) {
        // A server that gives no end gives the start in seconds, which two games can share.
        let started = game.started_at.saturating_add(999 - age as i64);
        file(client, game, game.ended_at.unwrap_or(started));
    }
}

/// Asks whether the rivals named in older games still have accounts, by one game with each.
pub(super) fn ask_after_rivals(client: &mut Client) {
    let online = &mut *client.online;
    if !online.link.features.has(Feature::RivalNames)
        || mem::replace(&mut online.rivals_asked, true)
    {
        return;
    }
    let mut latest = BTreeMap::new();
    revise(client, |me, id, finished| {
        if (finished.owner.is_none() || is_owned_by(me, finished)) && name_in(finished).is_some() {
            latest.insert(finished.rival_id.ok_or(id), (finished.ended, id));
        }
    });
    let newest_first = BTreeSet::from_iter(latest.into_values()).into_iter().rev();
    let games = Vec::from_iter(newest_first.map(|(_, id)| id).take(MOST_RIVALS));
    for games in games.chunks(RIVALS_ASKED) {
        client.online.link.send(AddedRequest::Rivals { games: games.into() }, Purpose::Unheeded);
    }
}

/// Takes the answer, which lists only games that this account played.
pub(super) fn take_rivals(client: &mut Client, rivals: &[GameRival]) {
    let my_name = client.online.account().map(|account| account.profile.player.name.clone());
    let mut deleted = Deleted::default();
    revise(client, |me, id, finished| {
        let Some(rival) = rivals.iter().find(|rival| rival.game == id) else { return };
        if finished.owner.is_none() && name_in(finished) != my_name.as_ref() {
            finished.owner = Some(me.clone());
        }
        if is_owned_by(me, finished) && rival.name.is_none() {
            deleted.add(finished);
        }
    });
    deleted.forget(client);
}

/// The rivals found to have deleted their accounts.
#[derive(Default)]
struct Deleted(BTreeSet<i64>);

impl Deleted {
    fn add(&mut self, met_in: &mut Finished) {
        self.0.extend(met_in.rival_id.take());
        met_in.players = Players::Online { rival: None };
    }

    /// Takes their names out of every other game with them.
    fn forget(self, client: &mut Client) {
        if self.0.is_empty() {
            return;
        }
        revise(client, |me, _, finished| {
            let is_here = finished.owner.as_ref().is_some_and(|owner| owner.server == me.server)
                || is_owned_by(me, finished);
            if finished.rival_id.take_if(|rival| is_here && self.0.contains(rival)).is_some() {
                finished.players = Players::Online { rival: None };
            }
        });
    }
}

/// Runs `change` on each online game in the history, with the account that is signed in.
fn revise(client: &mut Client, mut change: impl FnMut(&Owner, GameId, &mut Finished)) {
    let Some(me) = client.online.owner() else { return };
    // What a failed write leaves undone is done on the next connection.
    let _ = client.history.amend(client.storage, client.may_write, |finished| {
        let number = finished.id.strip_prefix("online-").and_then(|rest| rest.split('-').next());
        if let Some(id) = number.and_then(|number| number.parse().ok()) {
            change(&me, GameId(id), finished);
        }
    });
}

/// By the account's number alone, since a server's address can change.
fn is_owned_by(me: &Owner, finished: &Finished) -> bool {
    finished.owner.as_ref().is_some_and(|owner| owner.account == me.account)
}

fn rival_id(game: &GameState) -> Option<i64> {
    game.rival.player.as_ref().map(|player| player.id.0)
}

fn name_in(finished: &Finished) -> Option<&String> {
    if let Players::Online { rival } = &finished.players { rival.as_ref() } else { None }
}
