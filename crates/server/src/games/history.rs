//! A player's finished games.

use std::collections::{HashMap, hash_map::Entry};

use mancala_protocol::{Features, GameId, GameRival, GameState, PlayerId, Refusal, limits};

use super::{GameRow, ShownGame};
use crate::{
    database::{Link, sql},
    error::{Result, require},
    player::Player,
    ranking::Standing,
};

/// Up to `limit` finished games that had a move, newest first. Only those that `reader` understands
/// are counted, since a page that the filter shortened would look like the last.
pub async fn history(
    link: &mut Link,
    me: PlayerId,
    before: Option<GameId>,
    limit: usize,
    reader: &Features,
) -> Result<Vec<GameState>> {
    let viewer = Player::read_own(link, me).await?;
    let mut last = match before {
        Some(game) => {
            let row = GameRow::read(link, game).await?;
            row.side_of(me)?;
            (row.started_at, row.id)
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
    let mut rows = Vec::new();
    while rows.len() < limit {
        let read = sql!(page, me, last.0, last.1, limit as i64).rows::<GameRow>(link).await?;
        let next = read.get(limit - 1).map(|row| (row.started_at, row.id));
        rows.extend(read.into_iter().filter(|row| reader.understands(&row.terms)));
        let Some(next) = next else { break };
        last = next;
    }
    let mut rivals = HashMap::new();
    let mut standings = HashMap::new();
    let mut games = Vec::new();
    for row in rows.into_iter().take(limit) {
        let rival = match rivals.entry(row.rival_of(me)?) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let rival = Player::read(link, *unknown.key()).await?;
                unknown.insert(rival)
            }
        };
        let is_online = rival.as_ref().is_some_and(|rival| rival.online);
        let variant = row.played.variant();
        for player in rival.iter().chain([&viewer]) {
            if let Entry::Vacant(unknown) = standings.entry((player.id, variant)) {
                unknown.insert(Standing::read(link, player, variant).await?);
            }
        }
        let own = (&viewer, standings[&(me, variant)]);
        let rival = rival.as_ref().map(|rival| (rival, standings[&(rival.id, variant)]));
        games.push(ShownGame::new(&row, own, rival, is_online)?.state(&row));
    }
    Ok(games)
}

/// The present names of the rivals in those of `games` that `me` played.
pub async fn rivals(link: &mut Link, me: PlayerId, games: &[GameId]) -> Result<Vec<GameRival>> {
    let detail = format!("ask about at most {} games", limits::RIVALS_ASKED);
    require(games.len() <= limits::RIVALS_ASKED, Refusal::Malformed { detail })?;
    let named = "SELECT name FROM games LEFT JOIN players ON players.id = south + north - $2
        WHERE games.id = $1 AND $2 IN (south, north)";
    let mut rivals = Vec::new();
    for &game in games {
        let found = sql!(named, game, me).row(link).await?;
        rivals.extend(found.map(|(name,)| GameRival::new(game, name)));
    }
    Ok(rivals)
}
