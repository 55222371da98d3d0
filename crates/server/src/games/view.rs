//! A game as one of its players sees it.

use std::collections::{HashMap, hash_map::Entry};

use mancala_protocol::{GameId, GameResult, GameSeat, OnlineGame, PlayerId, Presence};
use mancala_rules::Side;

use super::Table;
use crate::{
    database::{Link, sql},
    error::Result,
    player::Player,
    time::{SECOND, narrow},
};

/// What a connection last showed of a game. A move changes no seat, so with this it can be shown
/// without reading the players again.
pub struct Scene {
    pub game: GameId,
    side: Side,
    /// The viewer's, then the rival's.
    seats: [GameSeat; 2],
    sowings: usize,
    over: bool,
}

impl Scene {
    /// The game that `viewer` is at.
    pub async fn read(link: &mut Link, viewer: &Player) -> Result<Option<(Scene, OnlineGame)>> {
        let Some(game) = viewer.game else { return Ok(None) };
        let table = Table::read(link, game).await?;
        let side = table.side_of(viewer.id)?;
        let rival = Player::read(link, table.players[(!side).index()]).await?;
        let scene = Scene::new(&table, side, viewer, rival.as_ref());
        let view = scene.view(&table);
        Ok(Some((scene, view)))
    }

    fn new(table: &Table, side: Side, viewer: &Player, rival: Option<&Player>) -> Scene {
        let seat = |player: Option<&Player>| {
            let seated = player.filter(|player| player.game == Some(table.id));
            GameSeat {
                player: player.map(Player::card),
                clock_millis: 0,
                presence: match seated {
                    Some(player) if player.online => Presence::Here,
                    Some(_) => Presence::Away,
                    None => Presence::Left,
                },
                wants_rematch: seated.is_some_and(|player| player.wants_rematch),
            }
        };
        let seats = [seat(Some(viewer)), seat(rival)];
        Scene {
            game: table.id,
            side,
            seats,
            sowings: table.pits.len(),
            over: table.ended.is_some(),
        }
    }

    /// Which game, and whether it is over.
    pub fn stage(&self) -> (GameId, bool) {
        (self.game, self.over)
    }

    /// The view after a move, unless as much has been shown already. An ending is left to the
    /// notice that comes with it, which has the seats read again.
    pub fn advance(&mut self, table: &Table) -> Option<OnlineGame> {
        let running = !self.over && table.ended.is_none();
        (running && table.id == self.game && table.pits.len() > self.sowings).then(|| {
            self.sowings = table.pits.len();
            self.view(table)
        })
    }

    fn view(&self, table: &Table) -> OnlineGame {
        let seat = |seat: &GameSeat, side| GameSeat {
            clock_millis: narrow(table.time_left(side)),
            ..seat.clone()
        };
        let until_deadline = table.deadline - table.now;
        let delay = table.timed_side().map_or(0, |side| until_deadline - table.time_left(side));
        let unopened = table.pits.is_empty() && table.ended.is_none();
        OnlineGame {
            id: table.id,
            terms: table.terms,
            // South starts, so a viewer who is stored as North sees the rival, North, start.
            first: self.side,
            pits: table.pits.clone(),
            you: seat(&self.seats[0], self.side),
            rival: seat(&self.seats[1], !self.side),
            clock_delay_millis: narrow(delay),
            abort_in_millis: unopened.then(|| narrow(until_deadline)),
            started_at: table.started_at / SECOND,
            result: table.ended.as_ref().map(|ended| GameResult {
                ending: ended.ending,
                outcome: ended.outcome(self.side),
                rewards: ended.rewards[self.side.index()].clone(),
            }),
        }
    }
}

/// Up to `limit` finished games that had a move, newest first.
pub async fn history(
    link: &mut Link,
    me: PlayerId,
    before: Option<GameId>,
    limit: usize,
) -> Result<Vec<OnlineGame>> {
    let viewer = Player::read_own(link, me).await?;
    let (started_at, id) = match before {
        Some(game) => {
            let last = Table::read(link, game).await?;
            last.side_of(me)?;
            (last.started_at, last.id)
        }
        None => (i64::MAX, GameId(0)),
    };
    let page = concat!(
        "SELECT ",
        include_str!("columns.sql"),
        "FROM games WHERE (south = $1 OR north = $1) AND ended IS NOT NULL AND pits <> ''
            AND (started_at < $2 OR (started_at = $2 AND id < $3))
         ORDER BY started_at DESC, id DESC LIMIT $4"
    );
    let limit = i64::try_from(limit).unwrap_or(i64::MAX);
    let mut rivals = HashMap::new();
    let mut games = Vec::new();
    for table in sql!(page, me, started_at, id, limit).rows::<Table>(link).await? {
        let side = table.side_of(me)?;
        let other = table.players[(!side).index()];
        let rival = match rivals.entry(other) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(Player::read(link, other).await?),
        };
        games.push(Scene::new(&table, side, &viewer, rival.as_ref()).view(&table));
    }
    Ok(games)
}
