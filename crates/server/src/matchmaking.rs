//! Quick match: by game and board, within a range of ratings that widens with the wait.

use std::collections::HashSet;

use mancala_protocol::{
    Features, GameId, GameSearch, PlayerId, Refusal, Score, Terms, TimeControl,
};

use crate::{
    database::{Database, Link, sql},
    error::{Error, Result, require},
    friends,
    games::{self, Pairing},
    hub::Topic,
    offers::{Why, end_rematches},
    player::Player,
    random,
    ranking::{self, Pool, Standing},
    time::{SECOND, narrow},
};

const FIRST_RANGE: i64 = 100;
const WIDENING_A_SECOND: i64 = 25;
const ANYONE_AFTER: i64 = 30 * SECOND;
const NOBODY_THERE_AFTER: i64 = 5 * SECOND;
/// Bounds the work of one round. The longest waiting come first.
const SEARCHES_A_ROUND: u32 = 1000;

fn range(waited: i64) -> Option<i64> {
    (waited < ANYONE_AFTER).then_some(FIRST_RANGE + WIDENING_A_SECOND * (waited / SECOND))
}

pub async fn search(database: &Database, me: PlayerId, connection: i64, pool: Pool) -> Result {
    let mut transaction = database.begin().await?;
    let player = Player::lock(&mut transaction, me).await?;
    require(!player.playing, Refusal::StillPlaying)?;
    end_rematches!(&mut transaction, Why::By(me), "offerer = $1 OR asked = $1", me).await?;
    let upsert = "INSERT INTO searches VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (player) DO UPDATE SET connection = $2, board = $3,
            since = CASE WHEN searches.board = $3 THEN searches.since ELSE $5 END";
    let standing = Standing::read(&mut transaction, &player, pool.variant()).await?;
    let rating = i64::from(standing.shown_rating());
    sql!(upsert, me, connection, pool.name(), rating, player.now).run(&mut transaction).await?;
    transaction.tell(me, Topic::Search);
    transaction.commit().await
}

pub async fn cancel(database: &Database, me: PlayerId) -> Result {
    let mut transaction = database.begin().await?;
    sql!("DELETE FROM searches WHERE player = $1", me).run(&mut transaction).await?;
    transaction.tell(me, Topic::Search);
    transaction.commit().await
}

/// Ends a search made through `connection`, if its app with `features` could not show it.
pub async fn end_unseen(link: &mut Link, connection: i64, features: &Features) -> Result {
    let is_unseen =
        |pool: &Pool| matches!(*pool, Pool::Game(it) if !ranking::is_listed(features, it));
    for pool in Pool::all().filter(is_unseen) {
        let end = "DELETE FROM searches WHERE connection = $1 AND board = $2";
        sql!(end, connection, pool.name()).run(link).await?;
    }
    Ok(())
}

pub async fn view(link: &mut Link, me: PlayerId) -> Result<Option<GameSearch>> {
    let own = sql!("SELECT board, wall - since FROM searches, wall_clock WHERE player = $1", me);
    let Some((name, waited)) = own.row::<(String, i64)>(link).await? else { return Ok(None) };
    let Some(pool) = Pool::named(&name) else { return Ok(None) };
    let busy = "SELECT DISTINCT board FROM searches WHERE player <> $1 AND NOT EXISTS (
        SELECT 1 FROM relations WHERE kind = 'blocked'
            AND ((owner = $1 AND other = player) OR (owner = player AND other = $1)))";
    let busy: Vec<(String,)> = sql!(busy, me).rows(link).await?;
    let is_busy = |pool: Pool| busy.iter().any(|(name,)| name == pool.name());
    let mut search = GameSearch::new(pool.variant(), pool.board());
    search.waited_seconds = narrow(waited / SECOND);
    search.range = range(waited).map(narrow);
    search.nobody_there = waited >= NOBODY_THERE_AFTER && !is_busy(pool);
    for other in Pool::all().filter(|&other| other != pool && is_busy(other)) {
        match other {
            Pool::Rivals(board) => search.other_boards.push(board),
            Pool::Game(variant) => search.other_games.push(variant),
        }
    }
    Ok(Some(search))
}

struct Waiting {
    player: PlayerId,
    pool: Pool,
    rating: i64,
    waited: i64,
}

pub async fn match_all(database: &Database) -> Result {
    let mut link = database.read().await?;
    let oldest = "SELECT player, board, rating, wall - since FROM searches, wall_clock
        ORDER BY since LIMIT $1";
    let mut queue = Vec::new();
    let oldest: Vec<(i64, String, i64, i64)> =
        sql!(oldest, SEARCHES_A_ROUND).rows(&mut link).await?;
    for (player, name, rating, waited) in oldest {
        let Some(pool) = Pool::named(&name) else { continue };
        queue.push(Waiting { player: PlayerId(player), pool, rating, waited });
    }
    if queue.len() < 2 {
        return Ok(());
    }
    let blocks = "SELECT owner, other FROM searches JOIN relations ON owner = player
        WHERE kind = 'blocked' AND other IN (SELECT player FROM searches)";
    let blocks = sql!(blocks).rows(&mut link).await?.into_iter().collect();
    drop(link);
    for (players, pool) in pairs(queue, &blocks) {
        match seat(database, players, pool).await {
            // Another node seated one of them first, or one has just gone.
            Ok(()) | Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Gives each player, longest waiting first, the nearest rating within that player's range.
fn pairs(mut queue: Vec<Waiting>, blocks: &HashSet<(i64, i64)>) -> Vec<([PlayerId; 2], Pool)> {
    let mut pairs = Vec::new();
    while !queue.is_empty() {
        let first = queue.remove(0);
        let gap = |other: &Waiting| (first.rating - other.rating).abs();
        let suits = |other: &Waiting| {
            let (one, two) = (first.player.0, other.player.0);
            other.pool == first.pool
                && range(first.waited).is_none_or(|range| gap(other) <= range)
                && !blocks.contains(&(one, two))
                && !blocks.contains(&(two, one))
        };
        let suitable = (0..queue.len()).filter(|&index| suits(&queue[index]));
        if let Some(nearest) = suitable.min_by_key(|&index| gap(&queue[index])) {
            pairs.push(([first.player, queue.remove(nearest).player], first.pool));
        }
    }
    pairs
}

async fn seat(database: &Database, ids: [PlayerId; 2], pool: Pool) -> Result {
    let mut transaction = database.begin().await?;
    let players = Player::lock_both(&mut transaction, ids).await?;
    let claim = "DELETE FROM searches WHERE player IN ($1, $2) AND board = $3";
    let claimed = sql!(claim, ids[0], ids[1], pool.name()).run(&mut transaction).await?;
    let free = claimed == 2 && !friends::blocked(&mut transaction, ids[0], ids[1]).await?;
    require(free, Refusal::RivalUnavailable)?;
    let terms = Terms::new(pool.setup(), TimeControl::Standard, 0);
    let ready = games::require_ready(&mut transaction, &players[0], &players[1], &terms).await;
    ready.map_err(|unready| unready.error)?;
    let (game, seats) = (GameId(random::id()), games::draw_seats(players));
    games::start(&mut transaction, game, seats, &terms, Pairing::Drawn, Score::default()).await?;
    transaction.commit().await
}

#[cfg(test)]
mod tests {
    use mancala_rules::Board;

    use super::*;

    /// Players are numbered by their place in `queue`, which gives ratings and seconds waited.
    fn paired(queue: &[(i64, i64)], blocks: &[(i64, i64)]) -> Vec<[i64; 2]> {
        let waiting = |(id, &(rating, seconds))| Waiting {
            player: PlayerId(id),
            pool: Pool::Rivals(Board::Kalaha),
            rating,
            waited: seconds * SECOND,
        };
        let found =
            pairs((0..).zip(queue).map(waiting).collect(), &blocks.iter().copied().collect());
        found.into_iter().map(|(players, _)| players.map(|player| player.0)).collect()
    }

    #[test]
    fn the_longest_waiting_gets_the_nearest_rating() {
        assert_eq!(paired(&[(1500, 9), (1700, 3), (1480, 2), (1650, 0)], &[]), [[0, 2], [1, 3]]);
    }

    #[test]
    fn the_range_widens_until_anyone_will_do() {
        assert!(paired(&[(1500, 7), (1800, 0)], &[]).is_empty());
        assert_eq!(paired(&[(1500, 8), (1800, 0)], &[]), [[0, 1]]);
        assert!(paired(&[(900, 29), (2400, 0)], &[]).is_empty());
        assert_eq!(paired(&[(900, 30), (2400, 0)], &[]), [[0, 1]]);
    }

    #[test]
    fn a_block_by_either_gives_the_seat_to_the_next_best() {
        for block in [(0, 1), (1, 0)] {
            assert_eq!(paired(&[(1500, 2), (1500, 1), (1590, 0)], &[block]), [[0, 2]]);
        }
    }
}
